package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Group;
import dev.emberline.core.model.GroupLinks;
import dev.emberline.core.model.Input;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Beam;
import dev.emberline.modules.Collision;
import dev.emberline.modules.ExternalForces;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.Triggers;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Removes a group and keeps what is in it, as it looked. Its rows take over its position and its delay. */
public final class Ungrouping {
    /** What rows cannot do by themselves. */
    private static final List<Param<Group, ?>> ONLY_GROUPS = List.of(
            Group.KEYS,
            Group.ROTATION,
            Group.SCALE,
            Group.SPEED,
            Group.RECOLOR.hue,
            Group.RECOLOR.saturation,
            Group.RECOLOR.brightness);

    /** Their shapes and points are placed by the group, and not by the emitter's transform. */
    private static final List<ModuleType<?>> PLACED_BY_GROUP = List.of(
            Modules.owner(Beam.TARGET),
            Modules.owner(Collision.COLLIDERS),
            Modules.owner(Triggers.VOLUMES),
            Modules.owner(ExternalForces.FIELDS));

    private Ungrouping() {}

    /** If the look would change, it says why and leaves the group. */
    public static void ungroup(Document document, Item group) {
        Effect effect = document.effect();
        String name = group.name(effect);
        List<Item> rows = Stream.concat(
                        IntStream.range(0, effect.groups().size()).mapToObj(Item::group),
                        IntStream.range(0, effect.emitters().size()).mapToObj(Item::emitter))
                .filter(item -> item.parent(effect).equals(name))
                .toList();
        Optional<Param<Group, ?>> lost = lost(effect, group, rows);
        if (lost.isPresent()) {
            document.showNotice("The rows of " + name + " cannot take over its "
                    + lost.get().label() + ". Reset that first, or drag the rows out of the group.");
        } else if (document.edit("Ungroup " + name, old -> without(old, group, rows))) {
            document.select(rows.stream()
                    .flatMap(row -> row.named(document.effect(), row.name(effect)).stream())
                    .toList());
        }
    }

    private static Optional<Param<Group, ?>> lost(Effect effect, Item group, List<Item> rows) {
        Predicate<Predicate<ModuleSet>> anyEmitter = test -> rows.stream()
                .anyMatch(row -> !row.isGroup()
                        && test.test(effect.emitters().get(row.index()).modules()));
        boolean placesMore = anyEmitter.test(modules -> PLACED_BY_GROUP.stream().anyMatch(modules::isOn))
                || effect.inputs().stream()
                        .anyMatch(input -> input.get(Input.TYPE) == InputValue.Type.POINT
                                && input.get(Input.GROUP).equals(group.name(effect)));
        // A prewarmed emitter has no start delay.
        boolean prewarms = anyEmitter.test(modules -> modules.get(Main.LOOPING) && modules.get(Main.PREWARM));
        return Group.SECTION.params().stream()
                .filter(param -> !effect.groups().get(group.index()).isDefault(param))
                .filter(param -> ONLY_GROUPS.contains(param)
                        || (param.equals(Group.POSITION) && placesMore)
                        || (param.equals(Group.DELAY) && prewarms))
                .findFirst();
    }

    private static Effect without(Effect effect, Item group, List<Item> rows) {
        Settings<Group> settings = effect.groups().get(group.index());
        String name = group.name(effect), parent = group.parent(effect);
        double delay = settings.get(Group.DELAY);
        Effect changed = group.isEnabled(effect) ? effect : TreeEdits.withEnabled(effect, rows, false);
        for (Item row : rows) {
            // A sub-emitter or a follower takes its place and its time from its parent.
            if (row.isGroup() || effect.graph().parentsOf(row.index()).isEmpty()) {
                changed = settings.isDefault(Group.POSITION)
                        ? changed
                        : SharedMoves.moved(changed, row, settings.get(Group.POSITION));
                changed = row.isGroup()
                        ? changed.withGroup(row.index(), own -> own.changed(Group.DELAY, old -> old + delay))
                        : changed.withModules(
                                row.index(),
                                modules -> modules.with(
                                        Main.START_DELAY,
                                        modules.get(Main.START_DELAY) + delay * modules.get(Main.SIMULATION_SPEED)));
            }
        }
        return Parts.remove(
                GroupLinks.relink(changed, own -> own, holder -> holder.equals(name) ? parent : holder),
                List.of(group));
    }
}
