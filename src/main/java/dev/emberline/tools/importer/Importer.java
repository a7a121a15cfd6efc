package dev.emberline.tools.importer;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Problem;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.jvm.LfsPointer;
import dev.emberline.jvm.Message;
import dev.emberline.jvm.TextFile;
import dev.emberline.tools.importer.designer.DesignerImporter;
import dev.emberline.tools.importer.draft.EffectDraft;
import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.ImportOptions;
import dev.emberline.tools.importer.libgdx.GdxImporter;
import dev.emberline.tools.importer.unity.UnityImporter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Reads other tools' files. One importer serves a batch, so that a Unity project is scanned once. */
public final class Importer {
    private final ImportOptions options;
    private final UnityImporter unity = new UnityImporter();

    public Importer(ImportOptions options) {
        this.options = options;
    }

    /** A file's name, less its extension. */
    public static String nameOf(Path file) {
        return String.valueOf(file.getFileName())
                .replaceFirst("(?s)(?<=.)\\.[^.]*$", "")
                .replace('\\', '-');
    }

    /** One of the effects that a file makes, which is not made until it is named. */
    public interface Part {
        Imported named(String name) throws EffectFileException;
    }

    /** The effects that a file makes, by the names that suit them. A Unity scene makes one for each root system. */
    public Map<String, Part> parts(Path file) throws EffectFileException {
        return parts(file, TextFile.bytes(file), true, false);
    }

    /** Reads a file as one effect. */
    public Imported read(Path file) throws EffectFileException {
        return read(file, TextFile.bytes(file), nameOf(file));
    }

    /** Reads the bytes of a file, beside which it looks for images. */
    Imported read(Path file, byte[] bytes, String name) throws EffectFileException {
        return parts(file, bytes, false, false).values().iterator().next().named(name);
    }

    /** Reads a file only to look at it, so a Unity prefab or scene with no system gives no emitters. */
    public Imported readForCheck(Path file) throws EffectFileException {
        return parts(file, TextFile.bytes(file), false, true)
                .values()
                .iterator()
                .next()
                .named(nameOf(file));
    }

    private Map<String, Part> parts(Path file, byte[] bytes, boolean splitsScenes, boolean mayBeEmpty)
            throws EffectFileException {
        try {
            SourceTool tool = toolOf(file, bytes);
            List<Map.Entry<String, Consumer<EffectDraft>>> fillings = switch (tool) {
                case UNITY -> unity.read(file, bytes, splitsScenes, mayBeEmpty);
                case LIBGDX -> List.of(Map.entry("", draft -> GdxImporter.read(file, bytes, options, draft)));
                case PARTICLE_DESIGNER ->
                    List.of(Map.entry("", draft -> DesignerImporter.read(file, bytes, options, draft)));
            };
            Map<String, Part> parts = new LinkedHashMap<>();
            for (Map.Entry<String, Consumer<EffectDraft>> filling : fillings) {
                String words = EffectDraft.words(filling.getKey());
                parts.put(
                        EffectDraft.unique(
                                nameOf(file) + (words.isEmpty() ? "" : "-" + words), "-", parts::containsKey),
                        name -> make(file, tool, name, filling.getValue()));
            }
            return parts;
        } catch (ImportException refusal) {
            throw new EffectFileException(Message.of(file), List.of(refusal.problem()));
        }
    }

    private Imported make(Path file, SourceTool tool, String name, Consumer<EffectDraft> filling)
            throws EffectFileException {
        EffectDraft draft = new EffectDraft(name);
        try {
            filling.accept(draft);
        } catch (ImportException refusal) {
            throw new EffectFileException(Message.of(file), List.of(refusal.problem()));
        }
        Effect effect = draft.effect();
        List<Problem> problems = effect.emitters().isEmpty() ? List.of() : CompiledEffect.problems(effect);
        if (!problems.isEmpty()) {
            throw new EffectFileException(Message.of(file), problems);
        }
        List<Report.EmitterNotes> parts = draft.emitters().stream()
                .map(emitter -> new Report.EmitterNotes(emitter.name(), emitter.notes()))
                .toList();
        return new Imported(name, effect, draft.images(), new Report(tool, options, draft.notes(), parts));
    }

    private static SourceTool toolOf(Path file, byte[] bytes) {
        UnsupportedTool.of(file, bytes).ifPresent(other -> {
            throw new ImportException(
                    "",
                    "is " + other.description
                            + ", which cannot be imported; Emberline imports Unity, libGDX 2D and Particle Designer files");
        });
        SourceTool tool = SourceTool.of(file, bytes)
                .orElseThrow(() -> new ImportException(
                        "", "is not a Unity prefab or scene, a libGDX effect or a Particle Designer file"));
        if (bytes.length == 0) {
            throw new ImportException("", "is empty");
        }
        if (LfsPointer.isOne(bytes)) {
            throw new ImportException("", LfsPointer.CAUSE);
        }
        return tool;
    }
}
