package dev.emberline.tools.editor;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.emberline.core.model.Effect;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.jvm.Message;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.file.EffectWriter;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * An unsaved document as it is autosaved: an ordinary effect file, which can be opened by hand, with one more key.
 *
 * @param file where the document is saved, unless it is untitled
 * @param base what that file held when the document was last in step with it
 */
record Draft(Effect effect, Optional<Path> file, ContentHash base) {
    private static final String KEY = "emberline-draft";
    private static final int VERSION = 1;

    static Draft of(Document document) {
        return new Draft(document.effect(), document.file(), document.contentHash());
    }

    byte[] bytes() {
        ObjectNode note = JsonNodeFactory.instance.objectNode().put("version", VERSION);
        // A URI holds any name in any locale.
        file.ifPresent(path -> note.put("file", path.toUri().toString()).put("sha256", base.text()));
        Map<String, String> keys = new LinkedHashMap<>(effect.settings().unknown());
        keys.put(KEY, note.toString());
        return EffectWriter.bytes(withUnknown(effect, keys));
    }

    static Draft read(Path stored) throws IOException {
        Effect effect = EffectReader.read(stored).effect();
        Map<String, String> keys = new LinkedHashMap<>(effect.settings().unknown());
        JsonNode note = new ObjectMapper().readTree(Objects.requireNonNullElse(keys.remove(KEY), "{}"));
        if (note.path("version").asInt(VERSION) > VERSION) {
            throw new EffectFileException(
                    Message.of(stored),
                    "",
                    "is a draft of version " + note.path("version") + ", but this Emberline reads up to version "
                            + VERSION);
        }
        return new Draft(
                withUnknown(effect, keys),
                fileOf(note),
                new ContentHash(note.path("sha256").asText()));
    }

    /** Without a usable path the work still comes back, as an untitled document. */
    private static Optional<Path> fileOf(JsonNode note) {
        String uri = note.path("file").asText();
        try {
            return uri.startsWith("file:") ? Optional.of(Path.of(URI.create(uri))) : Optional.empty();
        } catch (IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    /** An unsaved document. If its file is as it was, undo leads back to that. */
    Document document() {
        Optional<Effect> saved =
                file.filter(path -> ContentHash.of(path).equals(base)).flatMap(Draft::effectIn);
        Document document = new Document(saved.orElse(effect), file);
        document.editExactly("Recover unsaved changes", old -> effect);
        document.rebase(saved, base);
        return document;
    }

    private static Optional<Effect> effectIn(Path file) {
        try {
            return Optional.of(EffectReader.read(file).effect());
        } catch (EffectFileException invalid) {
            return Optional.empty();
        }
    }

    private static Effect withUnknown(Effect effect, Map<String, String> keys) {
        return new Effect(effect.settings().withUnknown(keys), effect.stage(), effect.emitters());
    }
}
