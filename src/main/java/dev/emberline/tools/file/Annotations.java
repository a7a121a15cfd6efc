package dev.emberline.tools.file;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives each annotation of a file to the innermost settings that hold it: the effect, an emitter, a module or a list's
 * item. It then goes wherever an edit takes those.
 */
final class Annotations {
    /** A place in one of a curve's keys or a gradient's stops: the list, the index and the rest. */
    private static final Pattern IN_POINT =
            Pattern.compile("(?s)(/\\w+/(?:curve|minCurve|maxCurve|\\w+/colors|\\w+/alphas))/(\\d{1,9})(/.*|)");

    /** Returns settings of the section that it was given. */
    private interface Change extends BiFunction<String, Settings<?>, Settings<?>> {}

    private Annotations() {}

    static Effect attach(Effect effect, List<Annotation> annotations) {
        if (annotations.isEmpty()) {
            return effect;
        }
        Map<String, List<Annotation>> owned = new HashMap<>();
        forEach(effect, (place, settings) -> owned.put(place, new ArrayList<>()));
        for (Annotation annotation : annotations) {
            String owner = annotation.place();
            while (!owned.containsKey(owner)) {
                owner = Annotation.parent(owner);
            }
            Objects.requireNonNull(owned.get(owner)).add(annotation);
        }
        return map(effect, (place, settings) -> attach(settings, place, owned.getOrDefault(place, List.of())));
    }

    private static <M> Settings<M> attach(Settings<M> settings, String place, List<Annotation> annotations) {
        Map<String, List<String>> texts = new LinkedHashMap<>();
        for (Annotation annotation : annotations) {
            texts.computeIfAbsent(annotation.key(place), key -> new ArrayList<>())
                    .add(annotation.text());
            Matcher point = IN_POINT.matcher(annotation.place().substring(place.length()));
            if (point.matches()) {
                texts.computeIfAbsent(pointsKey(point), key -> List.of(points(settings, point.group(1))));
            }
        }
        Map<String, String> joined = new LinkedHashMap<>();
        texts.forEach((key, parts) -> joined.put(key, String.join("\n", parts)));
        return settings.withAnnotations(joined);
    }

    /** An effect's annotations, at the places that they have in its file now. Those of a deleted point go with it. */
    static List<Annotation> of(Effect effect) {
        List<Annotation> all = new ArrayList<>();
        forEach(effect, (place, settings) -> {
            Map<String, int[]> moves = new HashMap<>();
            settings.annotations().forEach((key, text) -> {
                Annotation kept = Annotation.of("", key, text);
                Matcher point = IN_POINT.matcher(kept.place());
                String now = kept.place();
                if (point.matches()) {
                    int[] indices = moves.computeIfAbsent(
                            point.group(1),
                            list -> PointMatching.of(
                                    settings.annotations().getOrDefault(pointsKey(point), "[]"),
                                    points(settings, list)));
                    int old = Integer.parseInt(point.group(2)), index = old < indices.length ? indices[old] : old;
                    if (index < 0) {
                        return;
                    }
                    now = point.group(1) + "/" + index + point.group(3);
                }
                if (kept.role() != Annotation.Role.POINTS) {
                    all.add(new Annotation(kept.role(), place + now, text));
                }
            });
        });
        return all;
    }

    private static String pointsKey(Matcher point) {
        return new Annotation(Annotation.Role.POINTS, point.group(1), "").key("");
    }

    /** The list at a place within some settings, as JSON text; an empty one if the value has another form. */
    private static <M> String points(Settings<M> settings, String place) {
        int split = place.indexOf('/', 1);
        return settings.section()
                .find(place.substring(1, split))
                .map(param -> EffectWriter.value(settings, param))
                .filter(json -> !json.isEmpty())
                .flatMap(json -> JsonTrees.textAt(JsonTrees.parse(json), place.substring(split)))
                .orElse("[]");
    }

    private static void forEach(Effect effect, BiConsumer<String, Settings<?>> action) {
        map(effect, (place, settings) -> {
            action.accept(place, settings);
            return settings;
        });
    }

    private static Effect map(Effect effect, Change change) {
        List<Emitter> emitters = new ArrayList<>();
        for (Emitter emitter : effect.emitters()) {
            String place = "/emitters/" + emitters.size();
            ModuleSet modules = emitter.modules();
            for (ModuleType<?> type : modules.types()) {
                modules = map(modules, type, place + "/" + type.key(), change);
            }
            emitters.add(new Emitter(map(emitter.settings(), place, change), modules));
        }
        return new Effect(map(effect.settings(), "", change), map(effect.stage(), "/stage", change), emitters);
    }

    private static <M> ModuleSet map(ModuleSet modules, ModuleType<M> type, String place, Change change) {
        return modules.with(type, map(modules.get(type), place, change));
    }

    /** A group, such as the export's settings, counts as a value of the settings that hold it. */
    @SuppressWarnings("unchecked") // a change keeps the section, and a list kind holds a list of settings
    private static <M> Settings<M> map(Settings<M> settings, String place, Change change) {
        Settings<M> mapped = (Settings<M>) change.apply(place, settings);
        for (Param<M, ?> param : settings.section().params()) {
            if (param.kind() instanceof Kind.Items<?>) {
                Param<M, List<Settings<?>>> list = (Param<M, List<Settings<?>>>) param;
                List<Settings<?>> items = new ArrayList<>();
                for (Settings<?> item : settings.get(list)) {
                    items.add(map(item, place + "/" + param.key() + "/" + items.size(), change));
                }
                mapped = mapped.with(list, List.copyOf(items));
            }
        }
        return mapped;
    }
}
