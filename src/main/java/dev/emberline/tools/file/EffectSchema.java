package dev.emberline.tools.file;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.mesh.Model;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.EffectLimits;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.NumberList;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.core.param.Slot;
import dev.emberline.core.read.TreeReader;
import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Modules;
import dev.emberline.value.Mask;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The JSON Schema of effect files, made from the descriptors. It is draft 7, which text editors support best.
 *
 * <p>It describes files as they are saved. The reader forgives more, such as a number in quotes or an unknown key, and
 * refuses what a schema cannot say, such as a link to no emitter.
 */
public final class EffectSchema {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Limits UNIT = new Limits(0, 1, false);

    /** The shapes that many parameters share, by name. */
    private final Map<String, ObjectNode> definitions = new TreeMap<>();

    private EffectSchema() {}

    public static String text() {
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        try {
            return JSON.writer(printer).writeValueAsString(new EffectSchema().effect()) + "\n";
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private ObjectNode effect() {
        ObjectNode root =
                node().put("$schema", "http://json-schema.org/draft-07/schema#").put("title", "Emberline effect");
        Map<String, ObjectNode> members = new LinkedHashMap<>();
        members.put("$schema", type("string"));
        members.put("format", node().put("const", TreeReader.FORMAT));
        members.put("version", number("integer", new Limits(1, TreeReader.VERSION, false)));
        members.putAll(members(Effect.SECTION));
        members.put(
                "stage",
                object(members(StageSettings.SECTION))
                        .put("description", "How the editor presents the effect. Games ignore it."));
        members.put("emitters", array(emitter()).put("maxItems", EffectLimits.MOST_EMITTERS));
        root.setAll(object(members, "format", "version"));
        root.putObject("definitions").setAll(definitions);
        return root;
    }

    private ObjectNode emitter() {
        Map<String, ObjectNode> members = members(Emitter.SECTION);
        // These two take their defaults from the emitter's place in the list.
        Stream.of(Emitter.NAME, Emitter.SEED)
                .forEach(param ->
                        Objects.requireNonNull(members.get(param.key())).remove("default"));
        for (ModuleType<?> type : Modules.ALL) {
            members.put(
                    type.key(),
                    node().put("title", type.label())
                            .put("description", type.help())
                            .setAll(object(members(type.section()))));
        }
        return object(members);
    }

    private Map<String, ObjectNode> members(Section<?> section) {
        Map<String, ObjectNode> members = new LinkedHashMap<>();
        section.params().forEach(param -> members.put(param.key(), member(param)));
        return members;
    }

    private <T> ObjectNode member(Param<?, T> param) {
        ObjectNode member = node().put("title", param.label())
                .put("description", param.help() + (param.unit().isEmpty() ? "" : " Unit: " + param.unit()));
        String initial = EffectWriter.value(param.kind(), param.defaultValue());
        if (!initial.isEmpty()) {
            member.putRawValue("default", new RawValue(initial.replaceAll("\\n *", "")));
        }
        ObjectNode shape = param.kind().accept(new Shapes(param.limits()), Slot.holding(param.defaultValue()));
        // Draft 7 ignores whatever stands beside a reference.
        return member.setAll(shape.has("$ref") ? several("allOf", List.of(shape)) : shape);
    }

    private ObjectNode shared(String name, ObjectNode shape) {
        definitions.put(name, shape);
        return node().put("$ref", "#/definitions/" + name);
    }

    private ObjectNode color() {
        return shared("color", type("string").put("pattern", "^#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"));
    }

    private ObjectNode gradient() {
        ObjectNode opaque = type("string").put("pattern", "^#([0-9a-fA-F]{3}[fF]?|[0-9a-fA-F]{6}([fF]{2})?)$");
        return shared(
                "gradient",
                object(new TreeMap<>(Map.of(
                        "colors", array(form(Map.of("time", number("number", UNIT), "color", opaque))),
                        "alphas", array(form(Map.of("time", number("number", UNIT), "alpha", number("number", UNIT)))),
                        "step", type("boolean")))));
    }

    private static ObjectNode node() {
        return JSON.createObjectNode();
    }

    private static ObjectNode type(String name) {
        return node().put("type", name);
    }

    private static ObjectNode number(String type, Limits limits) {
        return type(type)
                .putRawValue(
                        limits.aboveMin() ? "exclusiveMinimum" : "minimum", new RawValue(Numbers.text(limits.min())))
                .putRawValue("maximum", new RawValue(Numbers.text(limits.max())));
    }

    private static ObjectNode array(ObjectNode item) {
        return type("array").set("items", item);
    }

    private static ObjectNode several(String keyword, List<ObjectNode> shapes) {
        ObjectNode node = node();
        node.putArray(keyword).addAll(shapes);
        return node;
    }

    private static ObjectNode object(Map<String, ObjectNode> members, String... required) {
        ObjectNode object = type("object").put("additionalProperties", false);
        Stream.of(required).forEach(object.withArrayProperty("required")::add);
        object.putObject("properties").setAll(members);
        return required.length == 0 ? object.without("required") : object;
    }

    /** An object that needs all its members. */
    private static ObjectNode form(Map<String, ObjectNode> members) {
        Map<String, ObjectNode> sorted = new TreeMap<>(members);
        return object(sorted, sorted.keySet().toArray(String[]::new));
    }

    private final class Shapes implements Kind.Visitor<ObjectNode> {
        private final Limits limits;

        Shapes(Limits limits) {
            this.limits = limits;
        }

        /** A name for a definition that holds these limits. */
        private String named(String kind) {
            return (kind + " " + limits.describe()).strip().replaceAll("[ ,]+", "_");
        }

        private ObjectNode numbers(int count) {
            return array(number("number", limits)).put("minItems", count).put("maxItems", count);
        }

        private ObjectNode curve() {
            ObjectNode slope = number("number", Limits.ANY);
            Map<String, ObjectNode> key = new TreeMap<>(Map.of("in", slope, "out", slope, "step", type("boolean")));
            key.putAll(Map.of("time", number("number", UNIT), "value", number("number", limits)));
            return shared(named("curve"), array(object(key, "time", "value")).put("minItems", 1));
        }

        @Override
        public ObjectNode decimal(Slot<Double> slot) {
            return number("number", limits);
        }

        @Override
        public ObjectNode whole(Slot<Integer> slot) {
            return number("integer", limits);
        }

        @Override
        public ObjectNode flag(Slot<Boolean> slot) {
            return type("boolean");
        }

        @Override
        public ObjectNode text(Kind.Text.Role role, Slot<String> slot) {
            ObjectNode text = type("string");
            return role == Kind.Text.Role.PARAMETER
                    ? text.set(
                            "enum",
                            JSON.valueToTree(Stream.of(InputValue.Type.values())
                                    .flatMap(type -> Modules.targets(type).keySet().stream())
                                    .toList()))
                    : text;
        }

        @Override
        public ObjectNode pair(Slot<Vec2> slot) {
            return numbers(2);
        }

        @Override
        public ObjectNode vector(Slot<Vec3> slot) {
            return numbers(3);
        }

        @Override
        public ObjectNode color(Slot<Rgba> slot) {
            return EffectSchema.this.color();
        }

        @Override
        public ObjectNode scalar(Kind.Varying kind, Slot<Scalar> slot) {
            ObjectNode number = number("number", limits);
            List<ObjectNode> forms = new ArrayList<>(List.of(number));
            if (kind.random()) {
                forms.add(form(Map.of("min", number, "max", number)));
            }
            if (kind.curves()) {
                forms.add(form(Map.of("curve", curve())));
            }
            if (kind.curves() && kind.random()) {
                forms.add(form(Map.of("minCurve", curve(), "maxCurve", curve())));
            }
            return shared(
                    named(!kind.random() ? "profile" : kind.curves() ? "scalar" : "range"), several("anyOf", forms));
        }

        @Override
        public ObjectNode numbers(Slot<NumberList> slot) {
            return array(number("number", limits)).put("maxItems", Model.MOST_NUMBERS);
        }

        @Override
        public ObjectNode tint(Kind.Tinted kind, Slot<Tint> slot) {
            ObjectNode color = EffectSchema.this.color(), gradient = gradient();
            if (!kind.random()) {
                return shared("ramp", several("anyOf", List.of(color, form(Map.of("gradient", gradient)))));
            }
            return shared(
                    "tint",
                    several(
                            "anyOf",
                            List.of(
                                    color,
                                    form(Map.of("min", color, "max", color)),
                                    form(Map.of("gradient", gradient)),
                                    form(Map.of("minGradient", gradient, "maxGradient", gradient)),
                                    form(Map.of("randomFrom", gradient)))));
        }

        @Override
        public ObjectNode input(Slot<InputValue> slot) {
            return several(
                    "anyOf",
                    List.of(number("number", limits), EffectSchema.this.color(), new Shapes(Limits.ANY).numbers(3)));
        }

        @Override
        public ObjectNode inputs(Slot<Map<String, InputValue>> slot) {
            return type("object").set("additionalProperties", input(Slot.holding(new InputValue.Amount(1))));
        }

        @Override
        public ObjectNode mask(Slot<Mask> slot) {
            return array(type("string").put("pattern", "^[#.]*$").put("maxLength", Mask.LARGEST))
                    .put("maxItems", Mask.LARGEST);
        }

        @Override
        public <E extends Enum<E>> ObjectNode choice(List<E> options, Slot<E> slot) {
            return node().set(
                            "enum",
                            JSON.valueToTree(options.stream().map(Names::key).toList()));
        }

        @Override
        public <E extends Enum<E>> ObjectNode choices(List<E> options, Slot<Set<E>> slot) {
            return array(choice(options, Slot.holding(options.get(0))));
        }

        @Override
        public <M> ObjectNode list(Section<M> item, Slot<List<Settings<M>>> slot) {
            return array(object(members(item))).put("maxItems", EffectLimits.MOST_ITEMS);
        }

        @Override
        public <M> ObjectNode group(Section<M> section, Slot<Settings<M>> slot) {
            return object(members(section));
        }

        @Override
        public <V> ObjectNode optional(Kind.Maybe<V> kind, Slot<Optional<V>> slot) {
            return several("anyOf", List.of(kind.inner().accept(this, kind.inside(slot)), type("null")));
        }
    }
}
