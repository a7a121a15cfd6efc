package dev.emberline.core.read;

import dev.emberline.core.mesh.Model;
import dev.emberline.core.model.EffectLimits;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.NumberList;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.core.param.Slot;
import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import dev.emberline.value.Mask;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads an object by its descriptors, and collects every problem in it. */
final class SettingsReader {
    final ReadReport report;
    private final ValueReader values;

    SettingsReader(ReadReport report) {
        this.report = report;
        values = new ValueReader(report);
    }

    /**
     * Reads an object.
     *
     * @param elsewhere keys of the object that the caller reads
     */
    <M> Settings<M> read(Section<M> section, TreeValue node, Collection<String> elsewhere) {
        Slot<Settings<M>> settings = Slot.holding(section.defaults());
        Map<String, String> unknown = new LinkedHashMap<>();
        report.attempt(() -> {
            for (String key : node.keys()) {
                Optional<Param<M, ?>> param = section.find(key);
                if (param.isPresent()) {
                    report.attempt(() -> read(param.get(), node.get(key), settings));
                } else if (!elsewhere.contains(key)) {
                    report.warnOfUnknown(
                            node,
                            key,
                            () -> Stream.concat(section.params().stream().map(Param::key), elsewhere.stream())
                                    .collect(Lists.immutable()));
                    unknown.put(key, node.get(key).json());
                }
            }
        });
        return settings.get().withUnknown(unknown);
    }

    private <M, T> void read(Param<M, T> param, TreeValue node, Slot<Settings<M>> settings) {
        T value = value(param, node);
        settings.update(all -> all.with(param, value));
    }

    <M, T> T value(Param<M, T> param, TreeValue node) {
        Slot<T> value = Slot.holding(param.defaultValue());
        param.kind().accept(new KindReader(node, param.limits()), value).run();
        param.problem(value.get()).ifPresent(problem -> {
            throw node.invalid(problem);
        });
        return value.get();
    }

    /** A built-in texture is a choice, and is read as leniently as one. A path is kept but for its backslashes. */
    private static String texture(TreeValue node) {
        String word = node.word().toLowerCase(Locale.ROOT);
        return word.startsWith("builtin:") ? word.replace(" ", "") : node.text().replace('\\', '/');
    }

    private static InputValue inputValue(TreeValue node) {
        if (node.value() instanceof List) {
            double[] point = node.numbers(3);
            return new InputValue.Point(new Vec3(point[0], point[1], point[2]));
        }
        return node.word().startsWith("#")
                ? new InputValue.Color(ValueReader.color(node))
                : new InputValue.Amount(node.number());
    }

    private final class KindReader implements Kind.Visitor<Runnable> {
        private final TreeValue node;
        private final Limits limits;

        KindReader(TreeValue node, Limits limits) {
            this.node = node;
            this.limits = limits;
        }

        @Override
        public Runnable decimal(Slot<Double> slot) {
            return () -> slot.set(node.number());
        }

        @Override
        public Runnable whole(Slot<Integer> slot) {
            return () -> slot.set(node.whole(limits));
        }

        @Override
        public Runnable flag(Slot<Boolean> slot) {
            return () -> slot.set(node.flag());
        }

        @Override
        public Runnable text(Kind.Text.Role role, Slot<String> slot) {
            return () -> slot.set(
                    switch (role) {
                        case TEXTURE, MODEL_FILE, EFFECT_FILE -> texture(node);
                        case PLAIN, EMITTER, PARAMETER, MODEL, GROUP -> node.text();
                    });
        }

        @Override
        public Runnable pair(Slot<Vec2> slot) {
            return () -> slot.set(new Vec2(node.numbers(2)[0], node.numbers(2)[1]));
        }

        @Override
        public Runnable vector(Slot<Vec3> slot) {
            return () -> slot.set(new Vec3(node.numbers(3)[0], node.numbers(3)[1], node.numbers(3)[2]));
        }

        @Override
        public Runnable color(Slot<Rgba> slot) {
            return () -> slot.set(ValueReader.color(node));
        }

        @Override
        public Runnable scalar(Kind.Varying kind, Slot<Scalar> slot) {
            return () -> slot.set(kind.random() ? values.scalar(node) : values.scalarOrCurve(node));
        }

        @Override
        public Runnable tint(Kind.Tinted kind, Slot<Tint> slot) {
            return () -> slot.set(kind.random() ? values.tint(node) : values.tintOrGradient(node));
        }

        @Override
        public Runnable numbers(Slot<NumberList> slot) {
            return () -> slot.set(new NumberList(node.items("numbers", Model.MOST_NUMBERS).stream()
                    .mapToDouble(item -> item.number(limits))
                    .toArray()));
        }

        @Override
        public Runnable input(Slot<InputValue> slot) {
            return () -> slot.set(inputValue(node));
        }

        @Override
        public Runnable inputs(Slot<Map<String, InputValue>> slot) {
            return () -> {
                if (node.keys().size() > EffectLimits.MOST_ITEMS) {
                    throw node.invalid(EffectLimits.past(node.keys().size(), "items", EffectLimits.MOST_ITEMS));
                }
                slot.set(Map.copyOf(node.keys().stream()
                        .collect(Collectors.toMap(name -> name, name -> inputValue(node.get(name))))));
            };
        }

        @Override
        public Runnable mask(Slot<Mask> slot) {
            return () -> slot.set(node.build(
                    () -> new Mask(node.items().stream().map(TreeValue::text).collect(Lists.immutable()))));
        }

        @Override
        public <E extends Enum<E>> Runnable choice(List<E> options, Slot<E> slot) {
            return () -> slot.set(node.choice(options));
        }

        @Override
        public <E extends Enum<E>> Runnable choices(List<E> options, Slot<Set<E>> slot) {
            return () -> slot.set(Set.copyOf(InvalidValueException.each(node.items(), item -> item.choice(options))));
        }

        @Override
        public <M> Runnable list(Section<M> item, Slot<List<Settings<M>>> slot) {
            return () -> slot.set(node.items().stream()
                    .map(element -> read(item, element, List.of()))
                    .collect(Lists.immutable()));
        }

        @Override
        public <M> Runnable group(Section<M> section, Slot<Settings<M>> slot) {
            return () -> slot.set(read(section, node, List.of()));
        }

        @Override
        public <V> Runnable optional(Kind.Maybe<V> kind, Slot<Optional<V>> slot) {
            return node.value() == null
                    ? () -> slot.set(Optional.empty())
                    : kind.inner().accept(this, kind.inside(slot));
        }
    }
}
