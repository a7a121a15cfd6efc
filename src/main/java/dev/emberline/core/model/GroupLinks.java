package dev.emberline.core.model;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.PosePath;
import dev.emberline.core.math.Texts;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Names;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** The names by which parts of an effect refer to groups: checking them, and keeping them right through edits. */
public final class GroupLinks {
    private GroupLinks() {}

    /** Duplicate names, references to nothing, cycles, and speeds and scales that multiply to too much. */
    static List<Problem> check(Effect effect) {
        List<Problem> problems = new ArrayList<>();
        List<String> names =
                effect.groups().stream().map(group -> group.get(Group.NAME)).collect(Lists.immutable());
        BiConsumer<String, String> refer = (place, name) -> {
            if (!name.isEmpty() && !names.contains(name)) {
                problems.add(new Problem(
                        place + "/group",
                        "there is no group called \"" + name + "\""
                                + (problems.size() < LinkCheck.MOST_HINTS ? Names.hint(name, names) : "")));
            }
        };
        for (int i = 0; i < names.size(); i++) {
            String place = "/groups/" + i, name = names.get(i);
            if (Texts.strip(name).isEmpty()) {
                problems.add(new Problem(place + "/name", "a group needs a name"));
            } else if (names.indexOf(name) != i) {
                problems.add(new Problem(place + "/name", "another group is already called \"" + name + "\""));
            }
            refer.accept(place, effect.groups().get(i).get(Group.GROUP));
            checkChain(effect.groupTree(), name).ifPresent(cause -> problems.add(new Problem(place, cause)));
        }
        for (int i = 0; i < effect.inputs().size(); i++) {
            refer.accept("/inputs/" + i, effect.inputs().get(i).get(Input.GROUP));
        }
        for (int i = 0; i < effect.emitters().size(); i++) {
            Emitter emitter = effect.emitters().get(i);
            refer.accept("/emitters/" + i, emitter.group());
            double speed = emitter.modules().effective(Modules.MAIN).get(Main.SIMULATION_SPEED)
                    * effect.groupTree().path(emitter.group()).speed;
            if (speed > Main.FASTEST && problems.isEmpty()) {
                problems.add(
                        new Problem("/emitters/" + i + "/main/simulationSpeed", product("speed", speed, Main.FASTEST)));
            }
        }
        return problems;
    }

    private static Optional<String> checkChain(GroupTree tree, String name) {
        List<String> chain =
                tree.chain(name).stream().map(group -> group.get(Group.NAME)).collect(Lists.immutable());
        int again = chain.isEmpty() ? 0 : chain.subList(1, chain.size()).indexOf(name) + 1;
        if (again > 0) {
            return Optional.of("groups form a cycle: " + String.join(" → ", chain.subList(0, again + 1)));
        }
        if (chain.size() > EffectLimits.DEEPEST) {
            return Optional.of("groups lie within groups deeper than the limit of " + EffectLimits.DEEPEST);
        }
        PosePath path = tree.path(name);
        return path.speed > Main.FASTEST
                ? Optional.of(product("speed", path.speed, Main.FASTEST))
                : path.mostScale > Limits.LARGEST
                        ? Optional.of(product("scale", path.mostScale, Limits.LARGEST))
                        : Optional.empty();
    }

    private static String product(String what, double value, double limit) {
        return "with its groups, the " + what + " comes to " + Numbers.text(value) + "; the limit is "
                + Numbers.text(limit);
    }

    /** Changes the names of groups and every reference to them, as well as the references to what their files hold. */
    public static Effect rename(Effect effect, String old, String name) {
        UnaryOperator<String> change = group -> group.equals(old) ? name : group;
        Effect renamed = relink(effect, change, change);
        return EmitterLinks.relink(
                renamed,
                emitter -> Optional.of(
                        effect.isNested(emitter) && emitter.startsWith(old + "/")
                                ? name + emitter.substring(old.length())
                                : emitter));
    }

    /** Changes the groups' own names in one way, and the references to groups in another. */
    public static Effect relink(Effect effect, UnaryOperator<String> own, UnaryOperator<String> reference) {
        return effect.withEach(
                        Effect.GROUPS, group -> group.changed(Group.NAME, own).changed(Group.GROUP, reference))
                .withEach(
                        Effect.INPUTS,
                        input -> input.get(Input.TYPE) == InputValue.Type.POINT || !input.isDefault(Input.GROUP)
                                ? input.changed(Input.GROUP, reference)
                                : input)
                .withEachEmitter(emitter -> emitter.with(Emitter.GROUP, reference.apply(emitter.group())));
    }
}
