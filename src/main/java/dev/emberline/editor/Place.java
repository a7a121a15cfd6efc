package dev.emberline.editor;

import dev.emberline.model.Effect;
import dev.emberline.model.Staging;
import dev.emberline.modules.ModuleType;
import dev.emberline.param.Param;
import dev.emberline.param.Settings;
import dev.emberline.param.Slot;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * Where a group of settings lies in a document, such as one module or one burst.
 *
 * @param id names it among the inspector's nodes, such as {@code emission-bursts-0}
 * @param emitter its emitter's index, or {@link Document#EFFECT}
 * @param slotFor gives a slot whose edits have a name
 * @param exists false once an edit has removed its emitter or its item; its slot must not be used then
 */
public record Place<M>(
        Document document,
        String id,
        String title,
        int emitter,
        Function<String, Slot<Settings<M>>> slotFor,
        BooleanSupplier exists) {
    /** A place that lasts as long as its emitter. */
    public Place(Document document, String id, String title, int emitter, Function<String, Slot<Settings<M>>> slotFor) {
        this(document, id, title, emitter, slotFor, () -> document.has(emitter));
    }

    public static <M> Place<M> ofModule(Document document, int emitter, ModuleType<M> type) {
        return new Place<>(
                document,
                type.key(),
                type.label(),
                emitter,
                step -> whole(document, step)
                        .part(
                                effect ->
                                        effect.emitters().get(emitter).modules().get(type),
                                (effect, settings) ->
                                        effect.withModules(emitter, modules -> modules.with(type, settings))));
    }

    public static Place<Effect> ofEffect(Document document) {
        return new Place<>(
                document,
                "effect",
                "Effect",
                Document.EFFECT,
                step -> whole(document, step)
                        .part(
                                Effect::settings,
                                (effect, settings) -> new Effect(settings, effect.stage(), effect.emitters())));
    }

    public static Place<Staging> ofStage(Document document) {
        return new Place<>(
                document,
                "stage",
                "Stage",
                Document.EFFECT,
                step -> whole(document, step).part(Effect::stage, Effect::withStage));
    }

    /** One item of a list. */
    public static <I> Place<I> ofItem(Setting<List<Settings<I>>> list, int index) {
        String title = list.get().get(index).section().label() + " " + (index + 1);
        return new Place<>(
                list.document(),
                list.id() + "-" + index,
                title,
                list.emitter(),
                step -> Slot.element(list.slotFor().apply(step), index),
                () -> list.exists().getAsBoolean() && index < list.get().size());
    }

    private static Slot<Effect> whole(Document document, String step) {
        return Slot.of(document::effect, effect -> document.edit(step, old -> effect));
    }

    public Settings<M> settings() {
        return slotFor.apply("").get();
    }

    /** Whether a parameter has any effect here, given the other settings and what makes the emitter play. */
    public boolean uses(Param<M, ?> param) {
        return param.appliesTo(settings()) && document.uses(emitter, param);
    }

    public <T> Setting<T> at(Param<M, T> param) {
        return new Setting<>(
                document,
                id + "-" + param.key(),
                title + " › " + param.label(),
                emitter,
                param,
                step -> Slot.parameter(slotFor.apply(step), param),
                exists);
    }
}
