package dev.emberline.core.model;

import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Follow;
import dev.emberline.modules.Modules;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The names by which parts of an effect refer to emitters: checking them, and keeping them right through edits. */
public final class EmitterLinks {
    private EmitterLinks() {}

    /** Duplicate names, references to nothing, and cycles of sub-emitters. */
    public static List<Problem> check(Effect effect) {
        return new LinkCheck(effect).run();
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
        return relink(effect, emitter -> emitter.equals(old) ? name : Optional.of(emitter));
    }

    /** Changes every reference to an emitter. One that gets no name goes, and a follower that loses its leader is switched off. */
    public static Effect relink(Effect effect, Function<String, Optional<String>> change) {
        return effect.withEach(
                        Effect.INPUTS,
                        input -> input.with(
                                Input.TARGETS, relink(input.get(Input.TARGETS), Input.Target.EMITTER, change)))
                .withEachEmitter(emitter -> relink(emitter, change));
    }

    private static Emitter relink(Emitter emitter, Function<String, Optional<String>> change) {
        ModuleSet modules = emitter.modules();
        if (!modules.get(SubEmitters.LIST).isEmpty()) {
            modules = modules.with(SubEmitters.LIST, relink(modules.get(SubEmitters.LIST), SubEmitter.EMITTER, change));
        }
        if (modules.get(Follow.EMITTER).isEmpty()) {
            return emitter.with(modules);
        }
        Optional<String> leader = change.apply(modules.get(Follow.EMITTER));
        return leader.isPresent()
                ? emitter.with(modules.with(Follow.EMITTER, leader.get()))
                : emitter.with(modules.without(Modules.owner(Follow.EMITTER)))
                        .with(
                                Emitter.ENABLED,
                                emitter.enabled() && emitter.leader().isEmpty());
    }

    private static <M> List<Settings<M>> relink(
            List<Settings<M>> items, Param<M, String> reference, Function<String, Optional<String>> change) {
        return items.stream()
                .flatMap(item -> item.get(reference).isEmpty()
                        ? Stream.of(item)
                        : change.apply(item.get(reference))
                                .map(to -> Stream.of(item.with(reference, to)))
                                .orElse(Stream.empty()))
                .collect(Lists.immutable());
    }
}
