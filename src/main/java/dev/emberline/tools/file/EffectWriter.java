package dev.emberline.tools.file;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.NumberList;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.core.param.Slot;
import dev.emberline.core.read.JsonText;
import dev.emberline.core.read.TreeReader;
import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import dev.emberline.value.Curve;
import dev.emberline.value.Gradient;
import dev.emberline.value.Mask;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Writes effect files. The same effect gives the same bytes in any locale, and each value, curve key and gradient stop
 * has a line of its own, so that one edit changes one line.
 */
public final class EffectWriter {
    /** Half of a surrogate pair, which UTF-8 cannot hold, so that it is written as an escape. */
    private static final Pattern HALF_LETTER = Pattern.compile("\\p{Cs}");

    private EffectWriter() {}

    public static byte[] bytes(Effect effect) {
        return text(effect).getBytes(StandardCharsets.UTF_8);
    }

    public static String text(Effect effect) {
        List<String> members = new ArrayList<>(List.of(
                member("format", quote(TreeReader.FORMAT)), member("version", String.valueOf(TreeReader.VERSION))));
        members.addAll(members(effect.settings(), true));
        members.add(member("stage", block("{", members(effect.stage(), true), "}")));
        members.add(member(
                "emitters",
                block("[", effect.emitters().stream().map(EffectWriter::emitter).toList(), "]")));
        return HALF_LETTER
                .matcher(AnnotatedText.of(block("{", members, "}") + "\n", Annotations.of(effect)))
                .replaceAll(half -> "\\\\u" + Integer.toHexString(half.group().charAt(0)));
    }

    /** A value as it stands in a file, or nothing if it is absent. */
    public static <T> String value(Kind<T> kind, T value) {
        return kind.accept(new KindWriter(), Slot.holding(value));
    }

    private static String emitter(Emitter emitter) {
        List<String> members = members(emitter.settings(), true);
        for (ModuleType<?> type : emitter.modules().types()) {
            members.add(member(type.key(), block("{", members(emitter.modules().get(type), true), "}")));
        }
        return block("{", members, "}");
    }

    /** A list item leaves out the untouched keys of its other variants; a module writes them all. */
    private static <M> List<String> members(Settings<M> settings, boolean all) {
        List<String> members = new ArrayList<>();
        for (Param<M, ?> param : settings.section().params()) {
            String value = value(settings, param);
            if (!value.isEmpty() && (all || param.appliesTo(settings) || !settings.isDefault(param))) {
                members.add(member(param.key(), value));
            }
        }
        settings.unknown().forEach((key, json) -> members.add(member(key, json)));
        return members;
    }

    static <M, T> String value(Settings<M> settings, Param<M, T> param) {
        return value(param.kind(), settings.get(param));
    }

    static String member(String key, String value) {
        return quote(key) + ": " + value;
    }

    private static String block(String open, List<String> lines, String close) {
        return lines.isEmpty()
                ? open + close
                : open + "\n  " + String.join(",\n", lines).replace("\n", "\n  ") + "\n" + close;
    }

    private static String inline(String... members) {
        return Stream.of(members).filter(member -> !member.isEmpty()).collect(Collectors.joining(", ", "{", "}"));
    }

    private static String numbers(double... values) {
        return DoubleStream.of(values).mapToObj(Numbers::text).collect(Collectors.joining(", ", "[", "]"));
    }

    private static String number(String key, double value) {
        return member(key, Numbers.text(value));
    }

    private static String quote(Object text) {
        return JsonText.of(text.toString());
    }

    private static String curve(Curve curve) {
        return block(
                "[",
                curve.keys().stream()
                        .map(key -> inline(
                                number("time", key.time()),
                                number("value", key.value()),
                                key.in().isPresent() ? number("in", key.in().getAsDouble()) : "",
                                key.out().isPresent() ? number("out", key.out().getAsDouble()) : "",
                                key.step() ? member("step", "true") : ""))
                        .toList(),
                "]");
    }

    private static String gradient(Gradient gradient) {
        List<String> colors = gradient.colors().stream()
                .map(stop -> inline(
                        number("time", stop.time()),
                        member("color", quote(stop.color().toString().substring(0, 7)))))
                .toList();
        List<String> alphas = gradient.alphas().stream()
                .map(stop -> inline(number("time", stop.time()), number("alpha", stop.alpha())))
                .toList();
        return block(
                "{",
                List.of(
                        member("colors", block("[", colors, "]")),
                        member("alphas", block("[", alphas, "]")),
                        member("step", String.valueOf(gradient.step()))),
                "}");
    }

    private static final class KindWriter implements Kind.Visitor<String> {
        @Override
        public String decimal(Slot<Double> slot) {
            return Numbers.text(slot.get());
        }

        @Override
        public String whole(Slot<Integer> slot) {
            return slot.get().toString();
        }

        @Override
        public String flag(Slot<Boolean> slot) {
            return slot.get().toString();
        }

        @Override
        public String text(Kind.Text.Role role, Slot<String> slot) {
            return quote(slot.get());
        }

        @Override
        public String pair(Slot<Vec2> slot) {
            return EffectWriter.numbers(slot.get().x(), slot.get().y());
        }

        @Override
        public String vector(Slot<Vec3> slot) {
            return EffectWriter.numbers(
                    slot.get().x(), slot.get().y(), slot.get().z());
        }

        @Override
        public String color(Slot<Rgba> slot) {
            return quote(slot.get());
        }

        @Override
        public String scalar(Kind.Varying kind, Slot<Scalar> slot) {
            Scalar scalar = slot.get();
            if (scalar instanceof Scalar.Constant constant) {
                return Numbers.text(constant.value());
            }
            if (scalar instanceof Scalar.Between range) {
                return inline(number("min", range.min()), number("max", range.max()));
            }
            return scalar.isRandom()
                    ? inline(member("minCurve", curve(scalar.low())), member("maxCurve", curve(scalar.high())))
                    : inline(member("curve", curve(scalar.low())));
        }

        @Override
        public String tint(Kind.Tinted kind, Slot<Tint> slot) {
            Tint tint = slot.get();
            if (tint instanceof Tint.Constant constant) {
                return quote(constant.color());
            }
            if (tint instanceof Tint.Between range) {
                return inline(member("min", quote(range.min())), member("max", quote(range.max())));
            }
            return tint instanceof Tint.BetweenGradients
                    ? inline(member("minGradient", gradient(tint.low())), member("maxGradient", gradient(tint.high())))
                    : inline(member(tint instanceof Tint.RandomFrom ? "randomFrom" : "gradient", gradient(tint.low())));
        }

        @Override
        public String numbers(Slot<NumberList> slot) {
            return slot.get().size() == 0
                    ? ""
                    : EffectWriter.numbers(slot.get().stream().toArray());
        }

        @Override
        public String input(Slot<InputValue> slot) {
            InputValue value = slot.get();
            return value instanceof InputValue.Color color
                    ? quote(color.value())
                    : value instanceof InputValue.Point point
                            ? vector(Slot.holding(point.value()))
                            : Numbers.text(value.get(0));
        }

        @Override
        public String inputs(Slot<Map<String, InputValue>> slot) {
            return block(
                    "{",
                    new TreeMap<>(slot.get())
                            .entrySet().stream()
                                    .map(each -> member(each.getKey(), input(Slot.holding(each.getValue()))))
                                    .toList(),
                    "}");
        }

        @Override
        public String mask(Slot<Mask> slot) {
            return block(
                    "[", slot.get().rows().stream().map(EffectWriter::quote).toList(), "]");
        }

        @Override
        public <E extends Enum<E>> String choice(List<E> options, Slot<E> slot) {
            return quote(Names.key(slot.get()));
        }

        @Override
        public <E extends Enum<E>> String choices(List<E> options, Slot<Set<E>> slot) {
            return options.stream()
                    .filter(slot.get()::contains)
                    .map(option -> quote(Names.key(option)))
                    .collect(Collectors.joining(", ", "[", "]"));
        }

        @Override
        public <M> String list(Section<M> item, Slot<List<Settings<M>>> slot) {
            return block(
                    "[",
                    slot.get().stream()
                            .map(settings -> block("{", members(settings, false), "}"))
                            .toList(),
                    "]");
        }

        @Override
        public <M> String group(Section<M> section, Slot<Settings<M>> slot) {
            return block("{", members(slot.get(), false), "}");
        }

        @Override
        public <V> String optional(Kind.Maybe<V> kind, Slot<Optional<V>> slot) {
            return slot.get().isPresent() ? kind.inner().accept(this, kind.inside(slot)) : "";
        }
    }
}
