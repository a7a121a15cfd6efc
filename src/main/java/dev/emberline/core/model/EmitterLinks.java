package dev.emberline.core.model;

import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import java.util.List;
import java.util.Optional;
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
        List<Settings<Input>> inputs = effect.inputs().stream()
                .map(input ->
                        input.with(Input.TARGETS, relink(input.get(Input.TARGETS), Input.Target.EMITTER, old, name)))
                .collect(Lists.immutable());
        List<Emitter> emitters = effect.emitters().stream()
                .map(emitter -> {
                    List<Settings<SubEmitter>> links = emitter.modules().get(SubEmitters.LIST);
                    return links.isEmpty()
                            ? emitter
                            : emitter.with(emitter.modules()
                                    .with(SubEmitters.LIST, relink(links, SubEmitter.EMITTER, old, name)));
                })
                .collect(Lists.immutable());
        return effect.with(Effect.INPUTS, inputs).withEmitters(emitters);
    }

    private static <M> List<Settings<M>> relink(
            List<Settings<M>> items, Param<M, String> reference, String old, Optional<String> name) {
        return items.stream()
                .flatMap(item -> item.get(reference).equals(old)
                        ? name.map(to -> Stream.of(item.with(reference, to))).orElse(Stream.empty())
                        : Stream.of(item))
                .collect(Lists.immutable());
    }
}
