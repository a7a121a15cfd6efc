package dev.emberline.model;

import dev.emberline.modules.Modules;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import dev.emberline.param.Lists;
import dev.emberline.param.Names;
import dev.emberline.param.Param;
import dev.emberline.param.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names by which parts of an effect refer to emitters: checking them, and keeping them right through edits. */
public final class Links {
    /** A hint compares a name with every other, which is too slow for a file full of broken links. */
    private static final int MOST_HINTS = 100;

    private Links() {}

    /** Duplicate names, references to nothing, and cycles of sub-emitters. */
    public static List<Problem> check(Effect effect) {
        List<Problem> problems = new ArrayList<>();
        for (int i = 0; i < effect.emitters().size(); i++) {
            Emitter emitter = effect.emitters().get(i);
            if (emitter.name().isBlank()) {
                problems.add(new Problem("/emitters/" + i + "/name", "an emitter needs a name"));
            } else if (effect.indexOf(emitter.name()) != i) {
                problems.add(new Problem(
                        "/emitters/" + i + "/name", "another emitter is already called \"" + emitter.name() + "\""));
            }
            List<String> children = emitter.children();
            for (int link = 0; link < children.size(); link++) {
                checkName(
                        effect,
                        children.get(link),
                        "/emitters/" + i + "/subEmitters/list/" + link + "/emitter",
                        problems);
            }
        }
        checkInputs(effect, problems);
        Set<Integer> cleared = new HashSet<>();
        for (int i = 0; i < effect.emitters().size(); i++) {
            if (!cleared.contains(i)) {
                findCycle(effect, List.of(i), cleared).ifPresent(problems::add);
            }
        }
        return problems;
    }

    private static void checkInputs(Effect effect, List<Problem> problems) {
        Set<String> names = new HashSet<>(),
                scalars =
                        effect.inputs().isEmpty() ? Set.of() : Modules.scalars().keySet();
        for (int i = 0; i < effect.inputs().size(); i++) {
            Settings<Input> input = effect.inputs().get(i);
            if (!names.add(input.get(Input.NAME))) {
                problems.add(new Problem(
                        "/inputs/" + i + "/name", "another input is already called \"" + input.get(Input.NAME) + "\""));
            }
            if (input.get(Input.MIN) > input.get(Input.MAX)) {
                problems.add(new Problem("/inputs/" + i + "/min", "an input's minimum must not be above its maximum"));
            }
            List<Settings<Input.Target>> targets = input.get(Input.TARGETS);
            for (int t = 0; t < targets.size(); t++) {
                String place = "/inputs/" + i + "/targets/" + t,
                        parameter = targets.get(t).get(Input.Target.PARAMETER);
                checkName(effect, targets.get(t).get(Input.Target.EMITTER), place + "/emitter", problems);
                if (!scalars.contains(parameter)) {
                    problems.add(new Problem(
                            place + "/parameter",
                            "\"" + parameter + "\" is not a scalar"
                                    + Names.hint(parameter, problems.size() < MOST_HINTS ? scalars : Set.of())));
                }
            }
        }
    }

    /** An empty name is a link that has not been filled in yet. */
    private static void checkName(Effect effect, String name, String place, List<Problem> problems) {
        if (!name.isEmpty() && effect.indexOf(name) < 0) {
            List<String> names = problems.size() < MOST_HINTS
                    ? effect.emitters().stream().map(Emitter::name).toList()
                    : List.of();
            problems.add(new Problem(place, "there is no emitter called \"" + name + "\"" + Names.hint(name, names)));
        }
    }

    private static Optional<Problem> findCycle(Effect effect, List<Integer> path, Set<Integer> cleared) {
        int last = path.get(path.size() - 1), first = path.indexOf(last);
        if (first < path.size() - 1) {
            String names = path.stream()
                    .skip(first)
                    .map(i -> effect.emitters().get(i).name())
                    .collect(Collectors.joining(" → "));
            cleared.addAll(path);
            return Optional.of(
                    new Problem("/emitters/" + last + "/subEmitters", "sub-emitters form a cycle: " + names));
        }
        for (String name : effect.emitters().get(last).children()) {
            int child = effect.indexOf(name);
            Optional<Problem> cycle = child < 0 || cleared.contains(child)
                    ? Optional.empty()
                    : findCycle(effect, Lists.appended(path, child), cleared);
            if (cycle.isPresent()) {
                return cycle;
            }
        }
        cleared.add(last);
        return Optional.empty();
    }

    /** Renames an emitter and every reference to it. */
    public static Effect rename(Effect effect, int index, String name) {
        Emitter old = effect.emitters().get(index);
        return relink(
                effect.withEmitters(Lists.replaced(effect.emitters(), index, old.with(Emitter.NAME, name))),
                old.name(),
                Optional.of(name));
    }

    /** Removes an emitter and every list item that refers to it. */
    public static Effect remove(Effect effect, int index) {
        return relink(
                effect.withEmitters(Lists.removed(effect.emitters(), index)),
                effect.emitters().get(index).name(),
                Optional.empty());
    }

    private static Effect relink(Effect effect, String old, Optional<String> name) {
        List<Settings<Input>> inputs = effect.inputs().stream()
                .map(input ->
                        input.with(Input.TARGETS, relink(input.get(Input.TARGETS), Input.Target.EMITTER, old, name)))
                .toList();
        List<Emitter> emitters = effect.emitters().stream()
                .map(emitter -> {
                    List<Settings<SubEmitter>> links = emitter.modules().get(SubEmitters.LIST);
                    return links.isEmpty()
                            ? emitter
                            : emitter.with(emitter.modules()
                                    .with(SubEmitters.LIST, relink(links, SubEmitter.EMITTER, old, name)));
                })
                .toList();
        return effect.with(Effect.INPUTS, inputs).withEmitters(emitters);
    }

    private static <M> List<Settings<M>> relink(
            List<Settings<M>> items, Param<M, String> reference, String old, Optional<String> name) {
        return items.stream()
                .flatMap(item -> item.get(reference).equals(old)
                        ? name.map(to -> item.with(reference, to)).stream()
                        : Stream.of(item))
                .toList();
    }
}
