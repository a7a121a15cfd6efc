package dev.emberline.tools.editor;

import dev.emberline.core.model.Problem;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.jvm.Message;
import dev.emberline.jvm.TextFile;
import dev.emberline.tools.file.EffectReader;
import java.nio.file.Path;
import java.util.Optional;

/** Keeps a document in step with what other programs do to its file: it reloads, or else leaves a question to answer. */
public final class OutsideChanges {
    /** What stands in the way of simply reloading. */
    public enum Kind {
        /** The document has unsaved changes too. */
        BOTH_CHANGED,
        INVALID,
        MISSING
    }

    /** A question for the designer. */
    public record Conflict(Kind kind, String message) {}

    private final Document document;

    /** The content that the last conflict was about. */
    private ContentHash seen = ContentHash.ABSENT;

    public OutsideChanges(Document document) {
        this.document = document;
    }

    /** Looks at the file, and reloads it if that loses nothing. */
    public Optional<Conflict> check() {
        return document.file().flatMap(file -> follow(file, !document.hasEdits()));
    }

    /** Takes the file's version in place of the document's, as a step that can be undone. */
    public Optional<Conflict> reload() {
        return document.file().flatMap(file -> follow(file, true));
    }

    /** Keeps the document's version, and lets the next save replace the one that the conflict was about. */
    public void keep() {
        document.rebase(Optional.empty(), seen);
    }

    private Optional<Conflict> follow(Path file, boolean mayReplace) {
        Optional<Conflict> conflict = compare(file, mayReplace);
        document.setLost(seen.equals(ContentHash.ABSENT)
                || conflict.filter(found -> found.kind() == Kind.INVALID).isPresent());
        return conflict;
    }

    private Optional<Conflict> compare(Path file, boolean mayReplace) {
        seen = ContentHash.of(file);
        if (seen.equals(document.contentHash())) {
            return Optional.empty();
        }
        if (seen.equals(ContentHash.ABSENT)) {
            return conflict(
                    Kind.MISSING,
                    " has been deleted or moved, or its drive is gone. Save it again, there or elsewhere.");
        }
        try {
            byte[] bytes = TextFile.bytes(file);
            seen = ContentHash.of(bytes);
            EffectReader.Result result = EffectReader.read(bytes, Message.of(file));
            boolean differs = !result.effect().equals(document.effect());
            if (differs && !mayReplace) {
                return conflict(Kind.BOTH_CHANGED, " was changed by another program, and you have unsaved changes.");
            }
            document.editExactly("Reload", old -> result.effect());
            document.rebase(Optional.of(result.effect()), seen);
            if (differs) {
                document.showNotice(("Reloaded " + document.title() + ", which another program changed.\n"
                                + Problem.brief(result.warnings()))
                        .strip());
            }
            return Optional.empty();
        } catch (EffectFileException invalid) {
            Problem first = invalid.problems().get(0);
            return conflict(
                    Kind.INVALID,
                    " was changed by another program, and cannot be reloaded: "
                            + (first.place().isEmpty() ? "it " : "") + first);
        }
    }

    private Optional<Conflict> conflict(Kind kind, String afterName) {
        return Optional.of(new Conflict(kind, document.title() + afterName));
    }
}
