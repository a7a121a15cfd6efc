package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.param.Slot;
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
public record SettingsLocation<M>(
        Document document,
        String id,
        String title,
        int emitter,
        Function<String, Slot<Settings<M>>> slotFor,
        BooleanSupplier exists) {
    /** A location that lasts as long as its emitter. */
    public SettingsLocation(
            Document document, String id, String title, int emitter, Function<String, Slot<Settings<M>>> slotFor) {
        this(document, id, title, emitter, slotFor, () -> document.has(emitter));
    }

    public static <M> SettingsLocation<M> ofModule(Document document, int emitter, ModuleType<M> type) {
        return new SettingsLocation<>(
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

    public static SettingsLocation<Effect> ofEffect(Document document) {
        return new SettingsLocation<>(
                document,
                "effect",
                "Effect",
                Document.EFFECT,
                step -> whole(document, step)
                        .part(
                                Effect::settings,
                                (effect, settings) -> new Effect(settings, effect.stage(), effect.emitters())));
    }

    public static SettingsLocation<StageSettings> ofStage(Document document) {
        return new SettingsLocation<>(
                document,
                "stage",
                "Stage",
                Document.EFFECT,
                step -> whole(document, step).part(Effect::stage, Effect::withStage));
    }

    /** One item of a list. */
    public static <I> SettingsLocation<I> ofItem(Setting<List<Settings<I>>> list, int index) {
        String title = list.get().get(index).section().label() + " " + (index + 1);
        return new SettingsLocation<>(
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
