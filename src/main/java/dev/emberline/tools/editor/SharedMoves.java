package dev.emberline.tools.editor;

import dev.emberline.core.math.Pose;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Group;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Main;
import dev.emberline.modules.Transform;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Drags all the selected rows together, in space or in time.
 *
 * @param start the effect when the drag began, which every step of it goes by
 */
public record SharedMoves(Document document, Effect start, List<Item> items) {
    /** What lies in a selected group, or plays from a selected emitter, moves with that already. */
    public static SharedMoves ofSelection(Document document) {
        Effect effect = document.effect();
        List<Item> selected = document.selected();
        return new SharedMoves(
                document,
                effect,
                Parts.outermost(effect, selected).stream()
                        .filter(item -> item.isGroup()
                                || effect.graph().parentsOf(item.index()).stream()
                                        .noneMatch(parent ->
                                                selected.stream().anyMatch(other -> other.holds(effect, parent))))
                        .toList());
    }

    /** Moves them by a way in the effect's own space. */
    void move(Vec3 way) {
        long time = document.playback.time();
        document.edit("Move " + TreeEdits.describe(document, items), any -> {
            Effect moved = start;
            for (Item item : items) {
                Pose inverse = new Pose();
                inverse.setInverse(start.groupTree().path(item.parent(start)).place(new Pose(), time));
                moved = moved(moved, item, inverse.point(way).minus(inverse.point(Vec3.ZERO)));
            }
            return moved;
        });
    }

    /** Moves one item by a way in the group that it lies in. A group's keys move with it. */
    static Effect moved(Effect effect, Item item, Vec3 way) {
        UnaryOperator<Vec3> move = position -> Handles.tidy(position.plus(way));
        if (item.isGroup()) {
            return effect.withGroup(
                    item.index(),
                    group -> group.changed(Group.POSITION, move)
                            .changed(
                                    Group.KEYS,
                                    keys -> keys.stream()
                                            .map(key -> key.changed(Group.Key.POSITION, position -> position.map(move)))
                                            .toList()));
        }
        return effect.graph().isSubEmitter(item.index())
                ? effect
                : effect.withModules(
                        item.index(),
                        modules -> modules.with(Transform.POSITION, move.apply(modules.get(Transform.POSITION))));
    }

    /** Delays them by some seconds. They go back only until the first has no delay left, and so keep their spacing. */
    public void delay(double seconds) {
        double held = items.stream()
                .filter(item -> speedOf(item) > 0)
                .mapToDouble(item -> -delayOf(item) / speedOf(item))
                .reduce(seconds, Math::max);
        document.edit("Delay " + TreeEdits.describe(document, items), any -> {
            Effect moved = start;
            for (Item item : items) {
                double delay = MarkerEdits.tidy(delayOf(item) + held * speedOf(item));
                moved = item.isGroup()
                        ? moved.withGroup(item.index(), group -> group.with(Group.DELAY, delay))
                        : moved.withModules(item.index(), modules -> modules.with(Main.START_DELAY, delay));
            }
            return moved;
        });
    }

    private double delayOf(Item item) {
        return item.isGroup()
                ? start.groups().get(item.index()).get(Group.DELAY)
                : start.emitters().get(item.index()).modules().get(Main.START_DELAY);
    }

    /** How fast the clock runs that an item's delay is measured on. */
    private double speedOf(Item item) {
        return item.isGroup()
                ? start.groupTree().path(item.parent(start)).speed
                : document.compiled(item.index()).clock.speed();
    }
}
