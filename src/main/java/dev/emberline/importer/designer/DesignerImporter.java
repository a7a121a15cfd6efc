package dev.emberline.importer.designer;

import dev.emberline.format.EffectFileException;
import dev.emberline.format.TextFile;
import dev.emberline.importer.draft.EffectDraft;
import dev.emberline.importer.draft.EmitterDraft;
import dev.emberline.importer.draft.ImageFiles;
import dev.emberline.importer.draft.ImportOptions;
import dev.emberline.importer.draft.Notes;
import dev.emberline.importer.draft.SourceImage;
import dev.emberline.importer.draft.Unreadable;
import dev.emberline.modules.Renderer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.w3c.dom.Document;

/** Makes one emitter of a plist or pex file, as cocos2d-x plays it. */
public final class DesignerImporter {
    private static final int MOST_BYTES = 8 << 20;
    private static final int MOST_NAMED = 12;

    /** Keys that only the editor reads, and those of whichever mode is not in use. */
    private static final Pattern IDLE = Pattern.compile(
            "(?i)sourcePosition(Variance)?[xy]|absolutePosition|spriteFrameUuid|textureUuid"
                    + "|(speed|maxRadius|minRadius|rotatePerSecond)(Variance)?|gravity[xy]|(radial|tangential)Accel(eration|Variance)|rotationIsDir");

    private DesignerImporter() {}

    public static boolean isBinary(byte[] bytes) {
        return new String(bytes, 0, Math.min(6, bytes.length), StandardCharsets.ISO_8859_1).equals("bplist");
    }

    public static void read(Path path, byte[] bytes, ImportOptions options, EffectDraft effect)
            throws EffectFileException {
        if (bytes.length > MOST_BYTES) {
            throw new Unreadable("", "is larger than the limit of " + (MOST_BYTES >> 20) + " MB");
        }
        Config config;
        boolean pex = false;
        if (isBinary(bytes)) {
            config = Containers.binaryPlist(bytes);
        } else {
            Document document = Containers.xml(TextFile.decode(bytes, path.toString()));
            pex = document.getDocumentElement().getTagName().equalsIgnoreCase(Containers.PEX_ROOT);
            config = pex ? Containers.pex(document) : Containers.plist(document);
        }
        String name = config.text("configName");
        EmitterDraft emitter =
                effect.addEmitter(name.isEmpty() ? effect.effect().name() : name);
        int flipped = (int) config.number("yCoordFlipped");
        boolean down = options.yAxis() == ImportOptions.YAxis.AUTO
                ? pex && flipped != 1
                : options.yAxis() == ImportOptions.YAxis.DOWN;
        if (pex && flipped == 0 && options.yAxis() == ImportOptions.YAxis.AUTO) {
            effect.approximated(
                    "Y axis",
                    "the file does not say, so Y points down as in Starling; if the effect is upside down, import it with Y up");
        }
        new EmitterMapping(config, emitter, 1 / options.pixelsPerUnit(), down, !pex && flipped == -1).apply();
        texture(path, config, emitter, effect);
        List<String> unknown = config.unread().stream()
                .filter(IDLE.asMatchPredicate().negate())
                .toList();
        unknown.stream().limit(MOST_NAMED).forEach(key -> emitter.dropped(Notes.quoted(key), "this key is unknown"));
        if (unknown.size() > MOST_NAMED) {
            emitter.dropped("Unknown keys", (unknown.size() - MOST_NAMED) + " more");
        }
    }

    /** Prefers the embedded image, which is the one that the designer saw: files beside it often share a default name. */
    private static void texture(Path path, Config config, EmitterDraft emitter, EffectDraft effect) {
        String name = config.text("textureFileName"), data = config.text("textureImageData");
        IOException failure = null;
        for (boolean embedded : data.isEmpty() ? List.of(false) : List.of(true, false)) {
            try {
                SourceImage image = embedded ? EmbeddedImage.decode(data) : ImageFiles.beside(path, name);
                emitter.set(Renderer.TEXTURE, effect.addImage(name, image));
                if (failure != null) {
                    emitter.approximated("Texture", failure.getMessage() + "; the file of its name is used");
                }
                if (image.width() != image.height()) {
                    emitter.approximated(
                            "Texture", "it is drawn square as in cocos2d; Starling would keep its proportions");
                }
                return;
            } catch (IOException unusable) {
                failure = failure == null ? unusable : failure;
            }
        }
        ImageFiles.noteMissing(emitter, name, Objects.requireNonNull(failure));
    }
}
