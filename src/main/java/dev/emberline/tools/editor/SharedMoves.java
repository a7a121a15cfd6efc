package dev.emberline.tools.editor;

import dev.emberline.core.math.Pose;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Group;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Main;
import dev.emberline.modules.Transform;
import java.util.List;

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
                Vec3 own = inverse.point(way).minus(inverse.point(Vec3.ZERO));
                if (item.isGroup()) {
                    Vec3 position = Handles.tidy(
                            GroupEdits.own(start, item.index(), 0, time).plus(own));
                    moved = moved.withGroup(
                            item.index(),
                            GroupEdits.placing(document, item.index(), Group.POSITION, Group.Key.POSITION, position));
                } else if (!start.graph().isSubEmitter(item.index())) {
                    moved = moved.withModules(
                            item.index(),
                            modules -> modules.with(
                                    Transform.POSITION,
                                    Handles.tidy(modules.get(Transform.POSITION).plus(own))));
                }
            }
            return moved;
        });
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
