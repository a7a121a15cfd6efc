package dev.emberline.core.model;

import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.value.Gradient;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** How much an effect may hold. The reader and the editor both keep to it, so whatever is saved opens again. */
public final class EffectLimits {
    /** Each of these two holds for a file, and for an effect with all that it nests. */
    public static final int MOST_EMITTERS = 256, MOST_GROUPS = 256;

    /** Files within files, below the outermost. */
    public static final int DEEPEST_FILE = 8;

    /** In any one list: a curve's keys, a gradient's stops, bursts, colliders and so on. */
    public static final int MOST_ITEMS = 4096;

    /** In all pools together. Their sizes are known only once the effect is compiled, so that is where this is checked. */
    public static final int MOST_PARTICLES = 100_000_000;

    /** Generations of sub-emitters and followers below an emitter that plays by itself; and groups within groups. */
    public static final int DEEPEST = 32;

    /** In a name or a path. */
    static final int MOST_LETTERS = 4096;

    private EffectLimits() {}

    /** Each limit that an effect is past. */
    public static List<Problem> check(Effect effect) {
        List<Emitter> emitters = effect.emitters();
        if (emitters.size() > MOST_EMITTERS) {
            return List.of(new Problem("/emitters", past(emitters.size(), "emitters", MOST_EMITTERS)));
        }
        if (effect.groups().size() > MOST_GROUPS) {
            return List.of(new Problem("/groups", past(effect.groups().size(), "groups", MOST_GROUPS)));
        }
        List<Problem> problems = new ArrayList<>();
        check(effect.settings(), "", problems);

        for (int i = 0; i < emitters.size(); i++) {
            Emitter emitter = emitters.get(i);
            check(emitter.settings(), "/emitters/" + i, problems);
            for (ModuleType<?> type : emitter.modules().types()) {
                check(emitter.modules().get(type), "/emitters/" + i + "/" + type.key(), problems);
            }
        }
        SubEmitterGraph graph = effect.graph();
        int[] depths = new int[emitters.size()];
        IntStream.range(0, emitters.size())
                .filter(i -> depth(graph, i, depths) - 1 > DEEPEST)
                .limit(1)
                .forEach(i -> problems.add(new Problem(
                        "/emitters/" + i + "/subEmitters",
                        past(depths[i] - 1L, "generations of sub-emitters", DEEPEST))));
        return problems;
    }

    /** The words for a count that is past its limit. */
    public static String past(long count, String things, int limit) {
        return "has " + count + " " + things + "; the limit is " + limit;
    }

    /** The longest chain from an emitter, itself included. A cycle, which {@link EmitterLinks} reports, ends where it closes. */
    private static int depth(SubEmitterGraph graph, int emitter, int[] known) {
        if (known[emitter] == 0) {
            known[emitter] = 1;
            int below = graph.childrenOf(emitter).stream()
                    .mapToInt(child -> depth(graph, child, known))
                    .max()
                    .orElse(0);
            known[emitter] = 1 + below;
        }
        return known[emitter];
    }

    private static <M> void check(Settings<M> settings, String place, List<Problem> problems) {
        for (Param<M, ?> param : settings.section().params()) {
            if (!settings.isDefault(param)) {
                checkValue(settings.get(param), place + "/" + param.key(), problems);
            }
        }
    }

    private static void checkValue(Object value, String place, List<Problem> problems) {
        if (value instanceof Optional<?> maybe) {
            maybe.ifPresent(present -> checkValue(present, place, problems));
        } else if (value instanceof Settings<?> item) {
            check(item, place, problems);
        } else if (value instanceof String text && text.length() > MOST_LETTERS) {
            problems.add(new Problem(place, past(text.length(), "letters", MOST_LETTERS)));
        } else if (items(value) > MOST_ITEMS) {
            problems.add(new Problem(place, past(items(value), "items", MOST_ITEMS)));
        } else if (value instanceof List<?> list) {
            IntStream.range(0, list.size()).forEach(i -> checkValue(list.get(i), place + "/" + i, problems));
        }
    }

    private static int items(Object value) {
        if (value instanceof Scalar scalar && scalar.isCurved()) {
            return Math.max(items(scalar.low().keys()), items(scalar.high().keys()));
        }
        if (value instanceof Tint tint) {
            return Math.max(items(tint.low()), items(tint.high()));
        }
        if (value instanceof Gradient gradient) {
            return Math.max(items(gradient.colors()), items(gradient.alphas()));
        }
        return value instanceof List<?> list ? list.size() : 0;
    }
}
