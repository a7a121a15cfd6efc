package dev.emberline.tools.importer;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Problem;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.jvm.Message;
import dev.emberline.jvm.TextFile;
import dev.emberline.tools.importer.designer.DesignerImporter;
import dev.emberline.tools.importer.draft.EffectDraft;
import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.ImportOptions;
import dev.emberline.tools.importer.libgdx.GdxImporter;
import dev.emberline.tools.importer.unity.UnityImporter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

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

    public Imported read(Path file) throws EffectFileException {
        return read(file, nameOf(file));
    }

    /** Reads a file as an effect that is to have another name. */
    public Imported read(Path file, String name) throws EffectFileException {
        return read(file, TextFile.bytes(file), name);
    }

    /** Reads the bytes of a file, beside which it looks for images. */
    Imported read(Path file, byte[] bytes, String name) throws EffectFileException {
        return read(file, bytes, name, false);
    }

    /** Reads a file only to look at it, so a Unity prefab or scene with no system of its own gives no emitters. */
    public Imported readForCheck(Path file) throws EffectFileException {
        return read(file, TextFile.bytes(file), nameOf(file), true);
    }

    private Imported read(Path file, byte[] bytes, String name, boolean mayBeEmpty) throws EffectFileException {
        EffectDraft draft = new EffectDraft(name);
        SourceTool tool;
        try {
            tool = toolOf(file, bytes);
            switch (tool) {
                case UNITY -> unity.read(file, bytes, mayBeEmpty, draft);
                case LIBGDX -> GdxImporter.read(file, bytes, options, draft);
                case PARTICLE_DESIGNER -> DesignerImporter.read(file, bytes, options, draft);
            }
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
        SourceTool tool = SourceTool.of(file, bytes)
                .orElseThrow(() -> new ImportException(
                        "", "is not a Unity prefab or scene, a libGDX effect or a Particle Designer file"));
        if (bytes.length == 0) {
            throw new ImportException("", "is empty");
        }
        if (new String(bytes, 0, Math.min(24, bytes.length), StandardCharsets.ISO_8859_1)
                .equals("version https://git-lfs.")) {
            throw new ImportException("", "is a Git LFS pointer; fetch the file with git lfs pull");
        }
        return tool;
    }
}
