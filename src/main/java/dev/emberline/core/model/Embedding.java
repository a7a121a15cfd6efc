package dev.emberline.core.model;

import dev.emberline.core.math.Hash;
import dev.emberline.core.math.PosePath;
import dev.emberline.core.math.Texts;
import dev.emberline.core.mesh.Model;
import dev.emberline.core.module.Recolor;
import dev.emberline.core.module.TextureSlots;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Writes one effect into a group of another, under names that start with the group's. */
public final class Embedding {
    private Embedding() {}

    /**
     * The outer effect with the inner one's emitters, groups, inputs, markers and models after its own. The group then names
     * no file. It plays as it did while it named one.
     */
    public static Effect of(Effect outer, int index, Effect inner) {
        Settings<Group> group = outer.groups().get(index);
        String name = group.get(Group.NAME), file = group.get(Group.EFFECT);
        UnaryOperator<String> prefixed = own -> name + "/" + own, path = own -> beside(file, own);

        Effect part = withValues(withinOwnGroup(inner), group.get(Group.INPUTS));
        part = GroupLinks.relink(
                EmitterLinks.relink(part, own -> Optional.of(prefixed.apply(own))),
                prefixed,
                own -> own.isEmpty() ? name : prefixed.apply(own));
        // Models are named by their file, so that two uses of it share them.
        UnaryOperator<String> model = own -> file + "/" + own;
        List<Emitter> emitters = new ArrayList<>(outer.emitters());
        for (Emitter emitter : part.emitters()) {
            emitters.add(emitter.with(Emitter.NAME, prefixed.apply(emitter.name()))
                    .with(Emitter.SEED, (int)
                            Hash.combine(Hash.channel(name), emitter.settings().get(Emitter.SEED)))
                    .with(ModelLinks.relink(TextureSlots.mapFiles(emitter.modules(), path), model)));
        }
        PosePath clock = outer.groupTree().path(name);
        Effect whole = outer.withEmitters(emitters)
                .withGroup(index, own -> own.with(Group.EFFECT, "").with(Group.INPUTS, Map.of()));
        whole = append(
                whole,
                Effect.GROUPS,
                part.groups().stream().map(own -> own.isDefault(Group.EFFECT) ? own : own.changed(Group.EFFECT, path)));
        whole = append(whole, Effect.INPUTS, part.inputs().stream().map(input -> input.changed(Input.NAME, prefixed)));
        whole = append(
                whole,
                Effect.MODELS,
                part.models().stream()
                        .map(own -> own.changed(Model.NAME, model).with(Model.SOURCE, ""))
                        .filter(own -> !outer.models().contains(own)));
        return append(
                whole,
                Effect.MARKERS,
                part.settings().get(Effect.MARKERS).stream()
                        .filter(marker -> outer.groupTree().isEnabled(name)
                                && clock.timeAt(marker.get(Marker.TIME)) <= Limits.LARGEST)
                        .map(marker -> marker.changed(Marker.TIME, clock::timeAt)));
    }

    /** An effect's own recolouring applies to it alone, so it becomes a group round all the rest. */
    private static Effect withinOwnGroup(Effect effect) {
        Recolor recolor = Effect.RECOLOR.of(effect.settings());
        if (recolor.equals(Recolor.NONE)) {
            return effect;
        }
        String name = "recolour";
        while (effect.groupTree().indexOf(name) >= 0) {
            name += "ed";
        }
        String root = name;
        return append(
                GroupLinks.relink(effect, own -> own, own -> own.isEmpty() ? root : own),
                Effect.GROUPS,
                Stream.of(Group.RECOLOR.set(Group.named(root), recolor)));
    }

    private static Effect withValues(Effect effect, Map<String, InputValue> values) {
        List<Settings<Input>> inputs = new ArrayList<>(effect.inputs());
        // A longer name is the more exact, and so comes later.
        values.entrySet().stream()
                .sorted(Comparator.comparingInt(each -> each.getKey().length()))
                .forEach(each -> {
                    for (int input : Input.called(inputs, each.getKey())) {
                        if (inputs.get(input).get(Input.TYPE) == each.getValue().type()) {
                            inputs.set(input, inputs.get(input).with(Input.DEFAULT, each.getValue()));
                        }
                    }
                });
        return effect.with(Effect.INPUTS, List.copyOf(inputs));
    }

    private static <I> Effect append(Effect effect, Param<Effect, List<Settings<I>>> list, Stream<Settings<I>> items) {
        return effect.with(
                list, Stream.concat(effect.settings().get(list).stream(), items).collect(Lists.immutable()));
    }

    /** The path of what a file names, from wherever that file's own path starts, with no needless "." or "..". */
    public static String beside(String file, String name) {
        if (name.startsWith("/") || Texts.schemeLength(name) > 0) {
            return name;
        }
        List<String> parts = new ArrayList<>();
        for (String part : Texts.split(file.substring(0, file.lastIndexOf('/') + 1) + name, '/')) {
            if (part.equals("..") && !parts.isEmpty() && !List.of("..", "").contains(parts.get(parts.size() - 1))) {
                parts.remove(parts.size() - 1);
            } else if (!part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }
}
