package dev.emberline.format;

import com.fasterxml.jackson.databind.JsonNode;
import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.EffectLimits;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Problem;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Modules;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads effect files. It accepts what people save (comments, trailing commas, any Unicode encoding) and refuses what is ambiguous. */
public final class EffectReader {
    static final String FORMAT = "emberline-effect";
    static final int VERSION = 1;

    /** An effect, and what was odd but harmless in its file. */
    public record Result(Effect effect, List<Problem> warnings) {}

    private EffectReader() {}

    public static Result read(Path file) throws EffectFileException {
        return read(TextFile.bytes(file), PathText.of(file));
    }

    /**
     * Reads a stream, and leaves it open.
     *
     * @param name what to call it in errors
     */
    public static Result read(InputStream in, String name) throws IOException {
        return read(TextFile.bytes(in, name), name);
    }

    /** As {@link #read(InputStream, String)}, from a file's bytes. */
    public static Result read(byte[] bytes, String name) throws EffectFileException {
        String text = TextFile.decode(bytes, name);
        Findings findings = new Findings();
        try {
            Node root = Node.root(JsonText.parse(text, findings));
            checkHeader(root);
            Effect effect = effect(root, new SettingsReader(findings));
            CompiledEffect.problems(effect).forEach(findings::error);
            if (findings.errors.isEmpty()) {
                if (text.contains("//") || text.contains("/*")) {
                    findings.kept.addAll(new JsonOutline(text).comments);
                }
                return new Result(Annotations.attach(effect, findings.kept), List.copyOf(findings.warnings));
            }
        } catch (Refusal refusal) {
            refusal.problems.forEach(findings::error);
        }
        throw new EffectFileException(name, findings.errors, findings.warnings);
    }

    private static void checkHeader(Node root) {
        if (!FORMAT.equalsIgnoreCase(root.get("format").word())) {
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
        if (root.has("emitters")) {
            reader.findings.attempt(() -> root.get("emitters")
                    .items("emitters", EffectLimits.MOST_EMITTERS)
                    .forEach(node -> emitters.add(emitter(node, emitters.size(), reader))));
        }
        return new Effect(settings, stage(root, reader), emitters);
    }

    /** Games ignore the stage, so nothing in it can make a file invalid. */
    private static Settings<StageSettings> stage(Node root, SettingsReader reader) {
        Findings own = new Findings();
        Settings<StageSettings> stage = root.has("stage")
                ? new SettingsReader(own).read(StageSettings.SECTION, root.get("stage"), List.of())
                : StageSettings.SECTION.defaults();
        own.errors.forEach(problem ->
                reader.findings.warn(() -> new Problem(problem.place(), problem.cause() + "; the default is used")));
        own.warnings.forEach(warning -> reader.findings.warn(() -> warning));
        reader.findings.kept.addAll(own.kept);
        for (Problem problem : own.errors) {
            JsonNode refused = root.json().at(problem.place());
            if (!refused.isMissingNode()) {
                reader.findings.kept.add(Annotation.comment(problem.place(), "was " + JsonText.of(refused)));
            }
        }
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
}
