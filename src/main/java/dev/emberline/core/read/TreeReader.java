package dev.emberline.core.read;

import dev.emberline.core.mesh.Model;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.EffectLimits;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Problem;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.param.Slot;
import dev.emberline.modules.Modules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads an effect from a plain tree: maps with text keys, lists, numbers, booleans, text and nulls, as JSON has them. */
public final class TreeReader {
    public static final String FORMAT = "emberline-effect";
    public static final int VERSION = 2;
    public static final int DEEPEST = 1000;

    /** A tree takes many times the memory of its text, so a file's size alone is not limit enough. */
    public static final int MOST_VALUES = 500_000 + Model.MOST_NUMBERS;

    public static final String TOO_DEEP = "is nested deeper than the limit of " + DEEPEST;
    public static final String TOO_MANY = "has more values than the limit of " + MOST_VALUES;

    private TreeReader() {}

    /**
     * Reads an effect, or fails with all the errors that the report has by then.
     *
     * @param check finds the problems of the effect as a whole, some of which only compiling shows
     */
    public static Effect read(@Nullable Object tree, ReadReport report, Function<Effect, List<Problem>> check)
            throws EffectFileException {
        try {
            count(tree, 1, 0);
            TreeValue root = new TreeValue(tree, null, "");
            checkHeader(root);
            Effect effect = effect(root, new SettingsReader(report));
            check.apply(effect).forEach(report::error);
            if (report.errors.isEmpty()) {
                return effect;
            }
        } catch (InvalidValueException invalid) {
            invalid.problems.forEach(report::error);
        }
        throw report.failure();
    }

    /** Reads the value of one parameter. */
    public static <M, T> T read(Param<M, T> param, @Nullable Object tree, ReadReport report)
            throws EffectFileException {
        Slot<T> value = Slot.holding(param.defaultValue());
        report.attempt(() -> value.set(new SettingsReader(report).value(param, new TreeValue(tree, null, ""))));
        if (!report.errors.isEmpty()) {
            throw report.failure();
        }
        return value.get();
    }

    /** Adds a tree's values to those counted so far, and refuses it past either limit, as it does one that holds itself. */
    private static int count(@Nullable Object tree, int depth, int before) {
        int counted = before + 1;
        Object children = tree instanceof Map<?, ?> object ? object.values() : tree;
        if (counted > MOST_VALUES || (depth > DEEPEST && children instanceof Collection)) {
            throw new InvalidValueException("", counted > MOST_VALUES ? TOO_MANY : TOO_DEEP);
        }
        if (children instanceof Collection<?> all) {
            for (Object child : all) {
                counted = count(child, depth + 1, counted);
            }
        }
        return counted;
    }

    private static void checkHeader(TreeValue root) {
        if (!FORMAT.equalsIgnoreCase(root.get("format").word())) {
            throw root.invalid("is not an Emberline effect: it lacks \"format\": \"" + FORMAT + "\"");
        }
        int version = root.get("version").whole(new Limits(1, Limits.LARGEST, false));
        if (version > VERSION) {
            throw root.get("version")
                    .invalid("the file has format version " + version + ", but this Emberline reads up to version "
                            + VERSION + "; use a newer Emberline");
        }
    }

    private static Effect effect(TreeValue root, SettingsReader reader) {
        Settings<Effect> settings =
                reader.read(Effect.SECTION, root, List.of("$schema", "format", "version", "stage", "emitters"));
        if (root.has("$schema")) {
            Map<String, String> kept = new LinkedHashMap<>(settings.unknown());
            kept.put("$schema", root.get("$schema").json());
            settings = settings.withUnknown(kept);
        }
        List<Emitter> emitters = new ArrayList<>();
        if (root.has("emitters")) {
            reader.report.attempt(() -> root.get("emitters")
                    .items("emitters", EffectLimits.MOST_EMITTERS)
                    .forEach(node -> emitters.add(emitter(node, emitters.size(), reader))));
        }
        return new Effect(settings, stage(root, reader), emitters);
    }

    /** Games ignore the stage, so nothing in it can make a file invalid. */
    private static Settings<StageSettings> stage(TreeValue root, SettingsReader reader) {
        ReadReport own = new ReadReport(reader.report.file);
        Settings<StageSettings> stage = root.has("stage")
                ? new SettingsReader(own).read(StageSettings.SECTION, root.get("stage"), List.of())
                : StageSettings.SECTION.defaults();
        for (Problem problem : own.errors) {
            reader.report.warn(() -> new Problem(problem.place(), problem.cause() + "; the default is used"));
            reader.report.defaulted.add(problem.place());
        }
        own.warnings.forEach(warning -> reader.report.warn(() -> warning));

        return stage;
    }

    private static Emitter emitter(TreeValue node, int index, SettingsReader reader) {
        Settings<Emitter> settings = reader.read(
                Emitter.SECTION, node, Modules.ALL.stream().map(ModuleType::key).collect(Lists.immutable()));
        ModuleSet modules = ModuleSet.MINIMAL;
        for (ModuleType<?> type : Modules.ALL) {
            modules = with(modules, type, node.get(type.key()), reader);
        }
        Emitter emitter = new Emitter(settings, modules);
        emitter = node.get("name").value() instanceof String
                ? emitter
                : emitter.with(Emitter.NAME, "emitter " + (index + 1));
        return node.has("seed") ? emitter : emitter.with(Emitter.SEED, index);
    }

    private static <M> ModuleSet with(ModuleSet modules, ModuleType<M> type, TreeValue node, SettingsReader reader) {
        return node.isPresent() ? modules.with(type, reader.read(type.section(), node, List.of())) : modules;
    }
}
