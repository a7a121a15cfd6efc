package dev.emberline.tools.importer.designer;

import com.dd.plist.BinaryPropertyListParser;
import com.dd.plist.NSData;
import com.dd.plist.NSDictionary;
import com.dd.plist.NSNumber;
import com.dd.plist.NSObject;
import com.dd.plist.NSString;
import com.dd.plist.PropertyListFormatException;
import com.dd.plist.XMLPropertyListParser;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.core.read.JsonReader;
import dev.emberline.core.read.ReadReport;
import dev.emberline.jvm.TextFile;
import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.NumberParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UnsupportedEncodingException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads the settings of an XML plist, a binary plist or a pex file. Nothing outside the file is ever loaded. */
final class SettingsParser {
    static final String PEX_ROOT = "particleEmitterConfig";

    private static final int MOST_TAGS = 2000;
    private static final int DEEPEST = 16;
    private static final String NO_EFFECT =
            "is not a particle effect, as it has no maxParticles; it may be a sprite sheet";

    private SettingsParser() {}

    static DesignerSettings binaryPlist(byte[] bytes) {
        try {
            requireOneContainer(bytes);
            return flattened(BinaryPropertyListParser.parse(bytes));
        } catch (ImportException refusal) {
            throw refusal;
        } catch (PropertyListFormatException | IOException | RuntimeException | OutOfMemoryError damaged) {
            // Objects that overlap can claim far more memory than the file holds.
            throw new ImportException("", "is a damaged binary property list");
        }
    }

    /**
     * The library takes exponential time over containers that share their children. A file's last 32 bytes lead to the
     * table of its objects, whose first byte is 0xA0 or more for a container.
     */
    private static void requireOneContainer(byte[] bytes) {
        ByteBuffer trailer = ByteBuffer.wrap(bytes).slice(bytes.length - 32, 32);
        int width = trailer.get(6), objects = trailer.getInt(12), table = trailer.getInt(28);
        long containers = IntStream.range(0, Math.min(objects, MOST_TAGS))
                .map(i -> (int)
                        BinaryPropertyListParser.parseUnsignedInt(bytes, table + i * width, table + (i + 1) * width))
                .filter(offset -> (bytes[offset] & 0xFF) >= 0xA0)
                .count();
        if (objects > MOST_TAGS || containers > 1) {
            throw new ImportException(
                    "", "is not a particle effect, which is one flat list of settings; it may be a sprite sheet");
        }
    }

    /** Parses XML, with no DTD and no entities. */
    static Document xml(byte[] bytes) {
        // Each letter stands for one byte. The parser finds the encoding.
        String raw = new String(bytes, StandardCharsets.ISO_8859_1);
        if (raw.chars().filter(letter -> letter == '<').count() > MOST_TAGS) {
            throw new ImportException(
                    "", raw.contains("maxParticles") ? "has more than the limit of " + MOST_TAGS + " tags" : NO_EFFECT);
        }
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            factory.setAttribute("jdk.xml.entityExpansionLimit", DEEPEST);
            factory.setAttribute("jdk.xml.totalEntitySizeLimit", 1 << 20);
            factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            factory.setAttribute("jdk.xml.maxElementDepth", DEEPEST);
            factory.setAttribute("jdk.xml.elementAttributeLimit", DEEPEST);
            factory.setIgnoringComments(true);
            factory.setCoalescing(true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            // Space before the XML declaration is an error, so it moves behind it, which keeps the lines' numbers.
            Document document = builder.parse(new ByteArrayInputStream(
                    raw.replaceFirst("^(\\s++)(<\\?xml[^>]{0,200}>)", "$2$1").getBytes(StandardCharsets.ISO_8859_1)));
            if (document.getDoctype() != null
                    && document.getDoctype().getEntities().getLength() > 0) {
                throw new ImportException("", "declares XML entities, which no particle file needs");
            }
            return document;
        } catch (SAXParseException broken) {
            throw new ImportException(
                    "line " + broken.getLineNumber(),
                    "is not valid XML: " + String.valueOf(broken.getMessage()).replaceFirst("^JAXP\\d+:\\s*", ""));
        } catch (UnsupportedEncodingException unknown) {
            throw new ImportException("line 1", "declares an encoding that is unknown; save the file as UTF-8");
        } catch (SAXException | IOException broken) {
            throw new ImportException("", "is not valid XML");
        } catch (ParserConfigurationException unsupported) {
            throw new IllegalStateException("the JDK's parser has these features", unsupported);
        }
    }

    static DesignerSettings json(byte[] bytes) {
        DesignerSettings settings = new DesignerSettings();
        try {
            if (JsonReader.read(TextFile.decode(bytes, ""), new ReadReport("")) instanceof Map<?, ?> members) {
                members.forEach((key, value) -> settings.put(key.toString(), Objects.toString(value, "")));
            }
        } catch (EffectFileException broken) {
            throw new ImportException(
                    broken.problems().get(0).place(), broken.problems().get(0).cause());
        }
        return effect(settings);
    }

    static DesignerSettings plist(Document document) {
        Element root = document.getDocumentElement();
        if (!root.getTagName().equals("plist") && !root.getTagName().equals("dict")) {
            throw new ImportException(
                    "", "is neither a property list nor a pex file: its root is " + Notes.quoted(root.getTagName()));
        }
        // The library keeps the last of two equal keys, and does not say which number it cannot read.
        DesignerSettings checked = new DesignerSettings();
        String key = "";
        for (Element entry : children(
                root.getTagName().equals("dict")
                        ? root
                        : children(root).stream().findFirst().orElse(root))) {
            String text = entry.getTextContent();
            if (entry.getTagName().equals("key")) {
                key = text;
            } else if (entry.getTagName().matches("real|integer")) {
                String place = Notes.quoted(key),
                        number = Double.toString(text.isBlank() ? 0 : NumberParser.parse(text, () -> place));
                checked.put(key, number);
                document.renameNode(entry, null, "real").setTextContent(number);
            } else {
                checked.put(key, text);
            }
        }
        try {
            return flattened(XMLPropertyListParser.parse(document));
        } catch (ImportException refusal) {
            throw refusal;
        } catch (PropertyListFormatException | IOException | RuntimeException damaged) {
            throw new ImportException("", "is a damaged property list: each key must be followed by one value");
        }
    }

    private static DesignerSettings flattened(@Nullable NSObject top) {
        DesignerSettings settings = new DesignerSettings();
        if (top instanceof NSDictionary dictionary) {
            // Many keys can share one large object, which is then turned into text only once.
            IdentityHashMap<NSObject, String> texts = new IdentityHashMap<>();
            dictionary.forEach((key, value) -> settings.put(key, texts.computeIfAbsent(value, SettingsParser::text)));
        }
        return effect(settings);
    }

    private static String text(@Nullable NSObject value) {
        if (value instanceof NSNumber number) {
            return Double.toString(number.doubleValue());
        }
        if (value instanceof NSData data) {
            return data.getBase64EncodedData();
        }
        return value instanceof NSString string ? string.getContent() : "a list";
    }

    /** Gives each attribute its plist name: {@code <startColor red="1">} is {@code startColorRed}. */
    static DesignerSettings pex(Document document) {
        DesignerSettings settings = new DesignerSettings();
        for (Element setting : children(document.getDocumentElement())) {
            NamedNodeMap attributes = setting.getAttributes();
            for (int i = 0; i < attributes.getLength(); i++) {
                String tag = setting.getTagName(), part = attributes.item(i).getNodeName();
                String key = switch ((tag + " " + part).toLowerCase(Locale.ROOT)) {
                    case "texture name" -> "textureFileName";
                    case "texture data" -> "textureImageData";
                    default -> part.equalsIgnoreCase("value") ? tag : tag + part;
                };
                settings.put(key, attributes.item(i).getNodeValue());
            }
        }
        return effect(settings);
    }

    private static DesignerSettings effect(DesignerSettings settings) {
        if (!settings.has("maxParticles")) {
            throw new ImportException("", NO_EFFECT);
        }
        return settings;
    }

    private static List<Element> children(Element parent) {
        List<Element> elements = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
            if (child instanceof Element element) {
                elements.add(element);
            }
        }
        return elements;
    }
}
