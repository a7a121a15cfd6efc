package dev.emberline.core.compile;

import dev.emberline.core.math.Texts;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.EffectLimits;
import dev.emberline.core.model.Embedding;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Group;
import dev.emberline.core.model.Input;
import dev.emberline.core.model.Problem;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Settings;
import dev.emberline.core.read.EffectFileException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Reads the files that an effect's groups name, and makes one effect of them all. Whatever plays an effect is given that one.
 */
public final class Nesting {
    /** Reads an effect by its path from the outermost file. */
    @FunctionalInterface
    public interface Source {
        Effect read(String path) throws IOException;
    }

    /**
     * The outcome.
     *
     * @param effect it names no file. A group whose file has an error is empty in it.
     * @param files the paths of all that were asked for, from the outermost file
     */
    public record Result(Effect effect, List<Problem> errors, List<Problem> warnings, Set<String> files) {
        /** The effect, if it is whole. */
        public Effect require(String file) throws EffectFileException {
            if (!errors.isEmpty()) {
                throw new EffectFileException(file, errors);
            }
            return effect;
        }
    }

    private final Source source;
    private final Map<String, Effect> resolved = new HashMap<>();

    /** For each of those, how many files deep it goes, itself included. */
    private final Map<String, Integer> depths = new HashMap<>();

    private final Set<String> files = new LinkedHashSet<>();
    private final List<Problem> warnings = new ArrayList<>();

    /** The files from the outermost to the one in hand, and the place in the outermost that leads to it. */
    private final List<String> chain = new ArrayList<>();

    private String place = "";

    private Nesting(Source source) {
        this.source = source;
    }

    /** Resolves an effect that has no problems of its own. The name is that of its file. */
    public static Result resolve(Effect effect, String name, Source source) {
        Nesting nesting = new Nesting(source);
        List<Problem> errors = new ArrayList<>();
        Effect whole = effect;
        for (int i = 0; i < effect.groups().size(); i++) {
            nesting.place = "/groups/" + i;
            nesting.chain.clear();
            nesting.chain.add(name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1));
            try {
                whole = nesting.embed(whole, i);
            } catch (IOException failure) {
                errors.add(new Problem(
                        nesting.place + "/effect", String.join(" → ", nesting.chain) + ": " + failure.getMessage()));
            }
        }
        List<Problem> together = nesting.files.isEmpty() ? List.of() : CompiledEffect.problems(whole);
        together.forEach(
                problem -> errors.add(new Problem(problem.place(), "with its nested effects, " + problem.cause())));
        return new Result(
                settled(together.isEmpty() ? whole : effect),
                List.copyOf(errors),
                List.copyOf(nesting.warnings),
                nesting.files);
    }

    /** Switches off what lies in a group that is off, and what follows an emitter that could not be read. */
    private static Effect settled(Effect effect) {
        return effect.groups().isEmpty()
                ? effect
                : effect.withEachEmitter(emitter -> emitter.with(
                        Emitter.ENABLED,
                        emitter.enabled()
                                && effect.groupTree().isEnabled(emitter.group())
                                && !effect.isNested(emitter.leader())));
    }

    /** After a failure, the chain ends with the file at fault. */
    private Effect embed(Effect outer, int index) throws IOException {
        Settings<Group> group = outer.groups().get(index);
        if (group.isDefault(Group.EFFECT)) {
            return outer;
        }
        String holder = chain.get(chain.size() - 1), path = Embedding.beside(holder, group.get(Group.EFFECT));
        boolean again = chain.contains(path);
        chain.add(path);
        if (again) {
            throw new IOException("the files form a cycle");
        }
        if (chain.size() + depths.getOrDefault(path, 1) - 2 > EffectLimits.DEEPEST_FILE) {
            throw new IOException("is nested deeper than the limit of " + EffectLimits.DEEPEST_FILE + " files");
        }
        Effect inner = resolved.get(path);
        if (inner == null) {
            inner = read(path);
            resolved.put(path, inner);
        }
        depths.merge(holder, depths.getOrDefault(path, 1) + 1, Math::max);
        checkValues(group, inner);
        requireRoom(outer.emitters().size() + inner.emitters().size(), "emitters", EffectLimits.MOST_EMITTERS);
        requireRoom(outer.groups().size() + inner.groups().size(), "groups", EffectLimits.MOST_GROUPS);
        requireRoom(outer.inputs().size() + inner.inputs().size(), "inputs", EffectLimits.MOST_ITEMS);
        requireRoom(
                outer.settings().get(Effect.MARKERS).size()
                        + inner.settings().get(Effect.MARKERS).size(),
                "markers",
                EffectLimits.MOST_ITEMS);
        chain.remove(chain.size() - 1);
        return Embedding.of(outer, index, inner);
    }

    private Effect read(String path) throws IOException {
        if (path.startsWith("//") || Texts.schemeLength(path) > 1) {
            throw new IOException("is on the network; copy the file to the effect's folder");
        }
        files.add(path);
        Effect effect;
        try {
            effect = source.read(path);
        } catch (EffectFileException invalid) {
            throw new IOException(invalid.problems().get(0).toString(), invalid);
        }
        for (int i = 0, own = effect.groups().size(); i < own; i++) {
            effect = embed(effect, i);
        }
        return effect;
    }

    private void checkValues(Settings<Group> group, Effect inner) throws IOException {
        for (Map.Entry<String, InputValue> value : new TreeMap<>(group.get(Group.INPUTS)).entrySet()) {
            int[] inputs = Input.called(inner.inputs(), value.getKey());
            if (inputs.length == 0) {
                if (warnings.size() < Problem.MOST_LISTED) {
                    warnings.add(new Problem(
                            place + "/inputs",
                            String.join(" → ", chain) + ": has no input called \"" + value.getKey()
                                    + "\", so that value has no effect"));
                }
            } else if (inner.inputs().get(inputs[0]).get(Input.TYPE)
                    != value.getValue().type()) {
                throw new IOException("its input \"" + value.getKey() + "\" takes "
                        + Input.describe(inner.inputs().get(inputs[0]).get(Input.TYPE)) + ", but is given "
                        + Input.describe(value.getValue().type()));
            }
        }
    }

    private static void requireRoom(int count, String things, int limit) throws IOException {
        if (count > limit) {
            throw new IOException("with it, the effect " + EffectLimits.past(count, things, limit));
        }
    }
}
