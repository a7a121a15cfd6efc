package dev.emberline.format;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.emberline.model.Effect;
import dev.emberline.model.Emitter;
import dev.emberline.model.Links;
import dev.emberline.model.Problem;
import dev.emberline.model.Staging;
import dev.emberline.modules.ModuleSet;
import dev.emberline.modules.ModuleType;
import dev.emberline.modules.Modules;
import dev.emberline.param.Limits;
import dev.emberline.param.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads effect files. It accepts what people save (comments, trailing commas, any Unicode encoding) and refuses what is ambiguous. */
public final class EffectReader {
    static final String FORMAT = "emberline-effect";
    static final int VERSION = 1;

    private static final int MOST_BYTES = 32 << 20;
    private static final int MOST_EMITTERS = 256;

    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    /** An effect, and what was odd but harmless in its file. */
    public record Result(Effect effect, List<Problem> warnings) {}

    private EffectReader() {}

    public static Result read(Path file) throws EffectFileException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (EffectFileException invalid) {
            throw invalid;
        } catch (IOException failure) {
            throw refusal(file.toString(), "", "cannot be read: " + Failures.describe(failure));
        }
    }

    /**
     * Reads a stream, and leaves it open.
     *
     * @param name what to call it in errors
     */
    public static Result read(InputStream in, String name) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw refusal(name, "", "is larger than the limit of " + (MOST_BYTES >> 20) + " MB");
        }
        Node root = new Node(parse(bytes, name), "");
        SettingsReader reader = new SettingsReader();
        reader.attempt(() -> checkHeader(root));
        if (reader.errors.isEmpty()) {
            Effect effect = effect(root, reader);
            reader.errors.addAll(Links.check(effect));
            if (reader.errors.isEmpty()) {
                return new Result(effect, List.copyOf(reader.warnings));
            }
        }
        throw new EffectFileException(name, reader.errors);
    }

    private static JsonNode parse(byte[] bytes, String name) throws EffectFileException {
        try {
            JsonNode root = JSON.readTree(bytes);
            if (!root.isMissingNode()) {
                return root;
            }
        } catch (JsonProcessingException broken) {
            JsonLocation at = broken.getLocation();
            String place = at == null ? "" : "line " + at.getLineNr() + ", column " + at.getColumnNr();
            throw refusal(name, place, "is not valid JSON: " + plainly(broken));
        } catch (IOException undecodable) {
            throw refusal(name, "", "is not text: " + undecodable.getMessage());
        }
        throw refusal(name, "", "is empty");
    }

    /** Jackson's message, less its advice to programmers. */
    private static String plainly(JsonProcessingException broken) {
        String message = broken.getOriginalMessage().lines().findFirst().orElse("");
        if (message.startsWith("Trailing token")) {
            return "there is more after the end of the effect";
        }
        return message.startsWith("Unexpected end-of-input")
                ? "the file ends too early"
                : message.replaceAll("\\s*(\\(for \\w+ starting at|\\(start marker|: enable `|, from `).*", "")
                        .replaceAll("\\p{Cntrl}", "?");
    }

    private static void checkHeader(Node root) {
        if (!FORMAT.equals(root.json().path("format").asText())) {
            throw root.refusal("is not an Emberline effect: it lacks \"format\": \"" + FORMAT + "\"");
        }
        int version = root.get("version").whole(new Limits(1, Limits.LARGEST, false));
        if (version > VERSION) {
            throw root.get("version")
                    .refusal("the file has format version " + version + ", but this Emberline reads up to version "
                            + VERSION + "; use a newer Emberline");
        }
    }

    private static Effect effect(Node root, SettingsReader reader) {
        Settings<Effect> settings =
                reader.read(Effect.SECTION, root, List.of("$schema", "format", "version", "stage", "emitters"));
        if (root.has("$schema")) {
            Map<String, String> kept = new LinkedHashMap<>(settings.unknown());
            kept.put("$schema", root.get("$schema").json().toString());
            settings = settings.withUnknown(kept);
        }
        List<Emitter> emitters = new ArrayList<>();
        reader.attempt(() -> {
            List<Node> nodes = root.has("emitters") ? root.get("emitters").items() : List.of();
            if (nodes.size() > MOST_EMITTERS) {
                throw root.get("emitters").refusal("has " + nodes.size() + " emitters; the limit is " + MOST_EMITTERS);
            }
            nodes.forEach(node -> emitters.add(emitter(node, emitters.size(), reader)));
        });
        return new Effect(settings, stage(root, reader), emitters);
    }

    /** Games ignore the stage, so nothing in it can make a file invalid. */
    private static Settings<Staging> stage(Node root, SettingsReader reader) {
        SettingsReader own = new SettingsReader();
        Settings<Staging> stage = root.has("stage")
                ? own.read(Staging.SECTION, root.get("stage"), List.of())
                : Staging.SECTION.defaults();
        own.errors.forEach(problem ->
                reader.warnings.add(new Problem(problem.place(), problem.cause() + "; the default is used")));
        reader.warnings.addAll(own.warnings);
        return stage;
    }

    private static Emitter emitter(Node node, int index, SettingsReader reader) {
        Settings<Emitter> settings = reader.read(
                Emitter.SECTION, node, Modules.ALL.stream().map(ModuleType::key).toList());
        ModuleSet modules = ModuleSet.MINIMAL;
        for (ModuleType<?> type : Modules.ALL) {
            modules = node.json().has(type.key()) ? withModule(modules, type, node.get(type.key()), reader) : modules;
        }
        Emitter emitter = new Emitter(settings, modules);
        emitter = node.has("name") && node.get("name").json().isTextual()
                ? emitter
                : emitter.with(Emitter.NAME, "emitter " + (index + 1));
        return node.has("seed") ? emitter : emitter.with(Emitter.SEED, index);
    }

    private static <M> ModuleSet withModule(ModuleSet modules, ModuleType<M> type, Node node, SettingsReader reader) {
        return modules.with(type, reader.read(type.section(), node, List.of()));
    }

    private static EffectFileException refusal(String name, String place, String cause) {
        return new EffectFileException(name, List.of(new Problem(place, cause)));
    }
}
