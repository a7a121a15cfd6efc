package dev.emberline.tools.importer.libgdx;

import dev.emberline.tools.importer.draft.EffectDraft;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.ImportOptions;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;

/** Makes one emitter of each of a libGDX file's own, in order. */
public final class GdxImporter {
    /** No effect that is measured in pixels has only particles smaller than this. */
    private static final double SMALLEST_IN_PIXELS = 1.5;

    private static final Set<String> OPTIONS =
            Set.of("attached", "continuous", "aligned", "additive", "behind", "premultipliedalpha", "spritemode");

    private GdxImporter() {}

    public static void read(Path path, byte[] bytes, ImportOptions options, EffectDraft effect) {
        double unit = 1 / options.pixelsPerUnit(), largest = 0;
        for (EmitterText text : EmitterText.parse(text(bytes, effect))) {
            EmitterDraft emitter = effect.addEmitter(text.name());
            EmitterTiming timing = EmitterTiming.of(text, emitter);
            new BirthMapping(text, emitter, timing).apply();
            new MotionMapping(text, emitter, timing, unit).apply();
            new LookMapping(text, emitter, unit).apply(SpriteTexture.apply(path, text, emitter, effect));
            Stream.concat(
                            text.unread().stream(),
                            text.block("Options").keys().stream()
                                    .filter(key -> !OPTIONS.contains(key))
                                    .sorted())
                    .limit(12)
                    .forEach(name -> emitter.dropped(Notes.quoted(name), "libGDX itself has no such setting"));
            Scalar size = ScaledValue.of(text.block("X Scale", "Scale")).scalar();
            largest = Math.max(largest, Math.max(Scalars.max(size), -Scalars.min(size)));
        }
        if (largest < SMALLEST_IN_PIXELS && options.pixelsPerUnit() > 1) {
            effect.approximated(
                    "Scale",
                    "no particle is wider than " + Notes.text(largest)
                            + ", so the file may be in world units; if so, import it at 1 pixel per unit");
        }
    }

    /** Only names can hold letters beyond ASCII, so a file that libGDX saved in a legacy encoding loses only those. */
    private static String text(byte[] bytes, EffectDraft effect) {
        String text = new String(bytes, StandardCharsets.UTF_8).replace("\uFEFF", "");
        if (text.contains("\0")) {
            throw new ImportException("", "is not UTF-8 text; save the file as UTF-8");
        }
        if (text.contains("\uFFFD")) {
            effect.approximated(
                    "Names", "some letters are not UTF-8, and are replaced; save the file as UTF-8 to keep them");
        }
        return text;
    }
}
