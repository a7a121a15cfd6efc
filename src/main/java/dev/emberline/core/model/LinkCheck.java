package dev.emberline.core.model;

import dev.emberline.core.math.Texts;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Modules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One search of an effect for duplicate names, references to nothing, and cycles of sub-emitters. */
final class LinkCheck {
    /** A hint compares a name with every other, which is too slow for a file full of broken links. */
    static final int MOST_HINTS = 100;

    private final Effect effect;

    private final List<String> names;
    private final List<Problem> problems = new ArrayList<>();

    /** The emitters from which no cycle that is still unreported can be reached. */
    private final Set<Integer> cleared = new HashSet<>();

    LinkCheck(Effect effect) {
        this.effect = effect;

        names = effect.emitters().stream().map(Emitter::name).collect(Lists.immutable());
    }

    List<Problem> run() {
        for (int i = 0; i < names.size(); i++) {
            checkEmitter(i);
        }
        checkInputs();
        for (int i = 0; i < names.size(); i++) {
            if (!cleared.contains(i)) {
                findCycle(List.of(i)).ifPresent(problems::add);
            }
        }
        return problems;
    }

    private void checkEmitter(int index) {
        String name = names.get(index), place = "/emitters/" + index;
        if (Texts.strip(name).isEmpty()) {
            problems.add(new Problem(place + "/name", "an emitter needs a name"));
        } else if (effect.indexOf(name) != index) {
            problems.add(new Problem(place + "/name", "another emitter is already called \"" + name + "\""));
        }
        List<String> children = effect.emitters().get(index).children();
        for (int link = 0; link < children.size() && hasRoom(); link++) {
            checkName(children.get(link), place + "/subEmitters/list/" + link + "/emitter");
        }
        String leader = effect.emitters().get(index).leader();
        checkName(leader, place + "/follow/emitter");
        if (!leader.isEmpty() && effect.graph().isSubEmitter(index)) {
            problems.add(new Problem(
                    place + "/follow", "\"" + name + "\" is a sub-emitter, and so cannot follow an emitter too"));
        }
    }

    private void checkInputs() {
        Set<String> taken = new HashSet<>();
        Map<InputValue.Type, Set<String>> paths = new EnumMap<>(InputValue.Type.class);
        for (int i = 0; i < effect.inputs().size(); i++) {
            Settings<Input> input = effect.inputs().get(i);
            if (!taken.add(input.get(Input.NAME))) {
                problems.add(new Problem(
                        "/inputs/" + i + "/name", "another input is already called \"" + input.get(Input.NAME) + "\""));
            }
            if (input.get(Input.MIN) > input.get(Input.MAX)) {
                problems.add(new Problem("/inputs/" + i + "/min", "an input's minimum must not be above its maximum"));
            }
            InputValue.Type type = input.get(Input.TYPE);
            if (!input.isDefault(Input.DEFAULT) && input.get(Input.DEFAULT).type() != type) {
                problems.add(new Problem(
                        "/inputs/" + i + "/default",
                        "must be " + Input.describe(type) + ", as the input's type says, but is "
                                + Input.describe(input.get(Input.DEFAULT).type())));
            }
            Set<String> fitting =
                    paths.computeIfAbsent(type, first -> Modules.targets(type).keySet());
            List<Settings<Input.Target>> targets = input.get(Input.TARGETS);
            for (int t = 0; t < targets.size() && hasRoom(); t++) {
                String place = "/inputs/" + i + "/targets/" + t,
                        parameter = targets.get(t).get(Input.Target.PARAMETER);
                checkName(targets.get(t).get(Input.Target.EMITTER), place + "/emitter");
                if (!fitting.contains(parameter)) {
                    problems.add(new Problem(
                            place + "/parameter",
                            "\"" + parameter + "\" is not "
                                    + (type == InputValue.Type.NUMBER ? "a scalar" : Input.describe(type))
                                    + hint(parameter, fitting)));
                }
            }
        }
    }

    /** An empty name is a link that has not been filled in yet. */
    private void checkName(String name, String place) {
        if (!name.isEmpty() && effect.indexOf(name) < 0 && !effect.isNested(name)) {
            problems.add(new Problem(place, "there is no emitter called \"" + name + "\"" + hint(name, names)));
        }
    }

    private boolean hasRoom() {
        return problems.size() <= Problem.MOST_LISTED;
    }

    private String hint(String name, Collection<String> candidates) {
        return problems.size() < MOST_HINTS ? Names.hint(name, candidates) : "";
    }

    private Optional<Problem> findCycle(List<Integer> path) {
        int last = path.get(path.size() - 1), first = path.indexOf(last);
        if (first < path.size() - 1) {
            String cycle = path.stream().skip(first).map(names::get).collect(Collectors.joining(" → "));
            cleared.addAll(path);
            boolean follows = !effect.emitters().get(last).leader().isEmpty();
            return Optional.of(new Problem(
                    "/emitters/" + last + (follows ? "/follow" : "/subEmitters"),
                    (follows ? "followers" : "sub-emitters") + " form a cycle: " + cycle));
        }
        for (int child : effect.graph().childrenOf(last)) {
            Optional<Problem> cycle =
                    cleared.contains(child) ? Optional.empty() : findCycle(Lists.appended(path, child));
            if (cycle.isPresent()) {
                return cycle;
            }
        }
        cleared.add(last);
        return Optional.empty();
    }
}
