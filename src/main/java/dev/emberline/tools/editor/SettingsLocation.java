package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Group;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.param.Slot;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * Where a group of settings lies in a document, such as one module or one burst.
 *
 * @param id names it among the inspector's nodes, such as {@code emission-bursts-0}
 * @param emitter its emitter's index, or {@link Document#EFFECT}
 * @param slotFor gives a slot whose edits have a name
 * @param exists false once an edit has removed its emitter or its item; its slot must not be used then
 * @param others gives a slot for the same settings of whatever else is selected, which its edits change too
 */
public record SettingsLocation<M>(
        Document document,
        String id,
        String title,
        int emitter,
        Function<String, Slot<Settings<M>>> slotFor,
        BooleanSupplier exists,
        Function<String, Slot<List<Settings<M>>>> others) {
    /** A location that lasts as long as its emitter. */
    public SettingsLocation(
            Document document, String id, String title, int emitter, Function<String, Slot<Settings<M>>> slotFor) {
        this(document, id, title, emitter, slotFor, () -> document.has(emitter), step -> Slot.holding(List.of()));
    }

    public static <M> SettingsLocation<M> ofModule(Document document, int emitter, ModuleType<M> type) {
        return ofItems(
                document,
                type.key(),
                type.label(),
                Item.emitter(emitter),
                (effect, index) -> effect.emitters().get(index).modules().get(type),
                index -> (effect, settings) -> effect.withModules(index, modules -> modules.with(type, settings)));
    }

    /** An emitter's own settings, which lie in no module. */
    public static SettingsLocation<Emitter> ofEmitter(Document document, int emitter) {
        return ofItems(
                document,
                "emitter",
                "Emitter",
                Item.emitter(emitter),
                (effect, index) -> effect.emitters().get(index).settings(),
                index -> (effect, settings) -> effect.withEmitters(Lists.replaced(
                        effect.emitters(),
                        index,
                        new Emitter(settings, effect.emitters().get(index).modules()))));
    }

    public static SettingsLocation<Group> ofGroup(Document document, int group) {
        return ofItems(
                document,
                "group",
                "Group",
                Item.group(group),
                (effect, index) -> effect.groups().get(index),
                index -> (effect, settings) -> effect.withGroup(index, old -> settings));
    }

    /** Some settings of an item, and of those that are selected with it. */
    private static <M> SettingsLocation<M> ofItems(
            Document document,
            String id,
            String title,
            Item item,
            BiFunction<Effect, Integer, Settings<M>> read,
            IntFunction<BiFunction<Effect, Settings<M>, Effect>> write) {
        BiFunction<Effect, Settings<M>, Effect> writeAll = (effect, settings) -> {
            Effect changed = write.apply(item.index()).apply(effect, settings);
            for (Item other : document.selectedWith(item)) {
                Settings<M> own = read.apply(effect, other.index()),
                        shared = SharedEdits.passOn(read.apply(effect, item.index()), settings, own);
                changed = shared.equals(own)
                        ? changed
                        : write.apply(other.index()).apply(changed, shared);
            }
            return changed;
        };
        return new SettingsLocation<>(
                document,
                id,
                title,
                item.isGroup() ? Document.EFFECT : item.index(),
                step -> whole(document, step).part(effect -> read.apply(effect, item.index()), writeAll),
                () -> item.isIn(document.effect()),
                step -> whole(document, step)
                        .part(
                                effect -> document.selectedWith(item).stream()
                                        .map(other -> read.apply(effect, other.index()))
                                        .toList(),
                                (effect, all) -> {
                                    Effect changed = effect;
                                    for (int i = 0; i < all.size(); i++) {
                                        changed = write.apply(document.selectedWith(item)
                                                        .get(i)
                                                        .index())
                                                .apply(changed, all.get(i));
                                    }
                                    return changed;
                                }));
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
                step -> Slot.of(() -> document.effect().stage(), stage -> {
                    if (withViewOf(stage, document.effect().stage()).equals(stage)) {
                        document.changeView(old -> withViewOf(stage, old));
                    } else {
                        document.edit(step, effect -> effect.withStage(stage));
                    }
                }));
    }

    private static Settings<StageSettings> withViewOf(Settings<StageSettings> view, Settings<StageSettings> stage) {
        return stage.with(StageSettings.VIEW, view.get(StageSettings.VIEW))
                .with(StageSettings.BACKGROUND, view.get(StageSettings.BACKGROUND))
                .with(StageSettings.FLOOR, view.get(StageSettings.FLOOR))
                .with(StageSettings.FIGURE, view.get(StageSettings.FIGURE));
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
                () -> list.exists().getAsBoolean() && index < list.get().size(),
                step -> Slot.holding(List.of()));
    }

    private static Slot<Effect> whole(Document document, String step) {
        return Slot.of(document::effect, effect -> document.edit(step, old -> effect));
    }

    public Settings<M> settings() {
        return slotFor.apply("").get();
    }

    /** Whether a parameter has any effect here, given the other settings and what makes the emitter play. */
    public boolean uses(Param<M, ?> param) {
        return param.appliesTo(settings()) && document.uses(emitter, param) && !GroupEdits.isKeyed(document, param);
    }

    /** Whether the selected items differ in a parameter. */
    public boolean isMixed(Param<M, ?> param) {
        return others.apply("").get().stream()
                .anyMatch(other -> !other.get(param).equals(settings().get(param)));
    }

    /** Gives the other selected items this one's value of a parameter. */
    public <T> void share(Param<M, T> param) {
        T value = settings().get(param);
        others.apply("Change " + title + " › " + param.label())
                .update(all ->
                        all.stream().map(other -> other.with(param, value)).toList());
    }

    /** Typing the number that is shown changes nothing here, but is meant for the other selected items. */
    private <T> Slot<T> slotOf(String step, Param<M, T> param) {
        Slot<T> own = Slot.parameter(slotFor.apply(step), param);
        return Slot.of(own::get, value -> {
            if ((value instanceof Number || value instanceof Scalar) && value.equals(own.get()) && isMixed(param)) {
                share(param);
            } else {
                own.set(value);
            }
        });
    }

    public <T> Setting<T> at(Param<M, T> param) {
        return new Setting<>(
                document,
                id + "-" + param.key(),
                title + " › " + param.label(),
                emitter,
                param,
                step -> slotOf(step, param),
                exists);
    }
}
