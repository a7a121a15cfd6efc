package dev.emberline.tools.importer;

import com.dd.plist.BinaryPropertyListWriter;
import com.dd.plist.NSDictionary;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;

/** Writes the small Particle Designer files that tests import. Settings are words such as {@code speed=100}. */
public final class DesignerFiles {
    private static final String USUAL =
            "maxParticles=100 particleLifespan=2 duration=-1 startParticleSize=32 finishParticleSize=-1"
                    + " startColorRed=1 startColorAlpha=1 finishColorRed=1 finishColorAlpha=1 blendFuncSource=770 blendFuncDestination=1";

    static final String EVERYTHING =
            "particleLifespanVariance=0.5 speed=100 speedVariance=20 angle=70 angleVariance=30 gravityx=5 gravityy=-40"
                    + " sourcePositionVariancex=10 radialAcceleration=30 tangentialAccelVariance=20 finishParticleSize=8 finishParticleSizeVariance=10"
                    + " startColorVarianceGreen=0.5 rotationEnd=90 rotationStartVariance=45 maxRadius=80 minRadiusVariance=5 rotatePerSecond=120";

    private DesignerFiles() {}

    static Map<String, String> settings(String words) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (String word : (USUAL + " " + words).strip().split(" +", -1)) {
            settings.put(word.substring(0, word.indexOf('=')), word.substring(word.indexOf('=') + 1));
        }
        return settings;
    }

    public static String plist(String words) {
        return settings(words).entrySet().stream()
                .map(entry -> "<key>%s</key>\n<%s>%s</%2$s>\n"
                        .formatted(entry.getKey(), isNumber(entry.getValue()) ? "real" : "string", entry.getValue()))
                .collect(Collectors.joining(
                        "",
                        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" \"absent.dtd\">\n<plist version=\"1.0\">\n<dict>\n",
                        "</dict>\n</plist>\n"));
    }

    static String json(String words) {
        return settings(words).entrySet().stream()
                .map(entry -> "\"" + entry.getKey() + "\": "
                        + (isNumber(entry.getValue()) ? "%s" : "\"%s\"").formatted(entry.getValue()))
                .collect(Collectors.joining(",\n", "{\n", "\n}"));
    }

    static byte[] binary(String words) throws IOException {
        NSDictionary dictionary = new NSDictionary();
        settings(words)
                .forEach((key, value) -> dictionary.put(key, isNumber(value) ? (Object) Double.valueOf(value) : value));
        return BinaryPropertyListWriter.writeToArray(dictionary);
    }

    public static String pex(String words) {
        Map<String, String> tags = new LinkedHashMap<>();
        settings(words).forEach((key, value) -> {
            Matcher part = Pattern.compile(
                            "(gravity|sourcePosition.*|texture|.*Color.*)(x|y|Red|Green|Blue|Alpha|FileName|ImageData)")
                    .matcher(key);
            String attribute = part.matches()
                    ? part.group(2).replaceFirst("File|Image", "").toLowerCase(Locale.ROOT)
                    : "value";
            tags.merge(part.matches() ? part.group(1) : key, " " + attribute + "=\"" + value + "\"", String::concat);
        });
        return tags.entrySet().stream()
                .map(tag ->
                        "<" + tag.getKey().replace("particleLifespan", "particleLifeSpan") + tag.getValue() + "/>\n")
                .collect(Collectors.joining("", "<particleEmitterConfig>\n", "</particleEmitterConfig>\n"));
    }

    /** The setting that embeds some bytes as a texture. */
    public static String embedding(byte[] image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(image);
        }
        return " textureImageData=" + Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private static boolean isNumber(String value) {
        return value.matches("-?[\\d.]+");
    }
}
