package dev.emberline.tools.importer.designer;

import dev.emberline.modules.Renderer;
import dev.emberline.modules.SizeOverLifetime;
import dev.emberline.tools.importer.draft.EffectDraft;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.ImageFiles;
import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.ImportOptions;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.SourceImage;
import dev.emberline.value.Scalar;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.w3c.dom.Document;

/** Makes one emitter of a plist file as cocos2d-x plays it, of a pex file as Starling does, or of a JSON file as Solar2D does. */
public final class DesignerImporter {
    public static final int MOST_BYTES = 8 << 20;
    private static final int MOST_NAMED = 12;

    /** Keys that only the editor reads, and those of whichever mode is not in use. */
    private static final Pattern IDLE = Pattern.compile(
            "(?i)sourcePosition(Variance)?[xy]|absolutePosition|spriteFrameUuid|textureUuid"
                    + "|(speed|maxRadius|minRadius|rotatePerSecond)(Variance)?|gravity[xy]|(radial|tangential)Accel(eration|Variance)|rotationIsDir");

    private static final Pattern JSON = Pattern.compile("[\\s\\x00\\x80-\\xFF]*+\\{");

    private DesignerImporter() {}

    public static boolean isBinary(byte[] bytes) {
        return new String(bytes, 0, Math.min(6, bytes.length), StandardCharsets.ISO_8859_1).equals("bplist");
    }

    public static void read(Path path, byte[] bytes, ImportOptions options, EffectDraft effect) {
        if (bytes.length > MOST_BYTES) {
            throw new ImportException("", "is larger than the limit of " + (MOST_BYTES >> 20) + " MB");
        }
        DesignerSettings settings;
        boolean pex = false,
                json =
                        JSON.matcher(new String(bytes, StandardCharsets.ISO_8859_1))
                                .lookingAt();
        if (isBinary(bytes)) {
            settings = SettingsParser.binaryPlist(bytes);
        } else if (json) {
            settings = SettingsParser.json(bytes);
        } else {
            Document document = SettingsParser.xml(bytes);
            pex = document.getDocumentElement().getTagName().equalsIgnoreCase(SettingsParser.PEX_ROOT);
            settings = pex ? SettingsParser.pex(document) : SettingsParser.plist(document);
        }
        String name = settings.text("configName");
        EmitterDraft emitter =
                effect.addEmitter(name.isEmpty() ? effect.effect().name() : name);
        int flipped = (int) settings.number("yCoordFlipped");
        boolean down = options.yAxis() == ImportOptions.YAxis.AUTO
                ? json || (pex && flipped != 1)
                : options.yAxis() == ImportOptions.YAxis.DOWN;
        if (pex && flipped == 0 && options.yAxis() == ImportOptions.YAxis.AUTO) {
            effect.approximated(
                    "Y axis",
                    "the file does not say, so Y points down as in Starling; if the effect is upside down, import it with Y up");
        }
        BlendMapping blend = BlendMapping.of(settings, !pex && !json, emitter);
        new EmitterMapping(settings, emitter, blend, 1 / options.pixelsPerUnit(), down, blend.cocos() && flipped == -1)
                .apply();
        texture(path, settings, blend, pex, emitter, effect);
        List<String> unknown = settings.unread().stream()
                .filter(IDLE.asMatchPredicate().negate())
                .toList();
        unknown.stream().limit(MOST_NAMED).forEach(key -> emitter.dropped(Notes.quoted(key), "this key is unknown"));
        if (unknown.size() > MOST_NAMED) {
            emitter.dropped("Unknown keys", (unknown.size() - MOST_NAMED) + " more");
        }
    }

    /** cocos2d-x tries the named file before the embedded image. A pex has the embedded one first, as its designer saw it. */
    private static void texture(
            Path path,
            DesignerSettings settings,
            BlendMapping blend,
            boolean pex,
            EmitterDraft emitter,
            EffectDraft effect) {
        String name = settings.text("textureFileName"), data = settings.text("textureImageData");
        IOException failure = null;
        for (boolean embedded : data.isEmpty() ? List.of(false) : List.of(!blend.cocos(), blend.cocos())) {
            try {
                SourceImage image = embedded ? EmbeddedImage.decode(data) : ImageFiles.beside(path, name);
                emitter.set(Renderer.TEXTURE, effect.addImage(name, blend.texture(image)));
                if (failure != null && !embedded) {
                    emitter.approximated("Texture", failure.getMessage() + "; the file of its name is used");
                }
                if (pex) {
                    // Starling keeps an image's proportions, where the others draw it square.
                    emitter.setIfUsed(SizeOverLifetime.Y, Scalar.of((double) image.height() / image.width()));
                }
                return;
            } catch (IOException unusable) {
                failure = failure == null || embedded ? unusable : failure;
            }
        }
        ImageFiles.noteMissing(emitter, name, Objects.requireNonNull(failure));
    }
}
