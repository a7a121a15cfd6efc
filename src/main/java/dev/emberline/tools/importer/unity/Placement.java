package dev.emberline.tools.importer.unity;

import dev.emberline.math.Vec3;
import dev.emberline.modules.Transform;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.Notes;
import java.util.Optional;
import java.util.stream.DoubleStream;

/**
 * How a system's own axes become its emitter's.
 *
 * @param axes from the system's axes to the emitter's. It only swaps and reverses them, and changes handedness.
 * @param scale the emitter's uniform scale
 * @param stretch what is left of Unity's scale for the shape, along the system's axes. A mirror is a negative X.
 * @param keepsWorldAxes whether particles that Unity aligns to the world can be aligned to the emitter
 * @param origin where the emitter's group is in the effect
 */
record Placement(
        Matrix3 axes,
        double scale,
        Vec3 stretch,
        boolean keepsWorldAxes,
        boolean inCanvas,
        boolean scalesAll,
        Vec3 origin) {
    private static final int HIERARCHY = 0;
    private static final int LOCAL = 1;
    private static final int SHAPE = 2;

    /** −1 if the system is mirrored, and else 1. */
    double mirror() {
        return stretch.x() < 0 ? -1 : 1;
    }

    /** A direction of the system in the emitter's axes. */
    Vec3 direction(Vec3 local) {
        return axes.apply(local.with(0, mirror() * local.x()));
    }

    /** A place of Unity's world in the emitter's group. */
    Vec3 point(Vec3 world) {
        return Matrix3.FLIP_Z.apply(world).minus(origin);
    }

    /**
     * Sets an emitter's transform. Most systems are turned so that their +Z points up, and swapping Y with Z makes those plain upright
     * emitters. One that is not turned keeps its X and Y, and one whose particles do not face the view takes their axes.
     */
    static Placement apply(
            YamlNode system,
            Hierarchy.Node node,
            GroupMapping.Place place,
            ParticleAxes particles,
            EmitterDraft emitter) {
        int mode = system.whole("scalingMode", SHAPE);
        Matrix3 linear = mode == LOCAL ? node.turn().after(Matrix3.scaling(node.ownScale())) : node.linear();
        Matrix3 own = linear.turnOr(node.turn()), turn = Matrix3.FLIP_Z.after(own);
        boolean unturned = turn.after(Matrix3.FLIP_Z).angles().equals(Vec3.ZERO);
        Optional<Matrix3> square = own.squared().filter(any -> particles.alignment() == ParticleAxes.Alignment.WORLD);
        Matrix3 axes = particles.isFixed()
                ? particles.toOurs().after(square.orElse(Matrix3.IDENTITY))
                : unturned && system.get("ShapeModule").isOn() ? Matrix3.FLIP_Z : Matrix3.SWAP_YZ;
        Vec3 lengths = linear.lengths();
        // The median of the three scales, which is the common one if two are equal.
        double middle =
                DoubleStream.of(lengths.x(), lengths.y(), lengths.z()).sorted().toArray()[1];
        boolean scalesAll = mode == HIERARCHY || mode == LOCAL;
        double scale = scalesAll && middle > 1e-9 ? middle : 1;
        Vec3 stretch = lengths.times(1 / scale);
        if (middle <= 1e-9 && scalesAll) {
            emitter.approximated("Scale", "a scale of 0, which a script or an animation would change, becomes 1");
            stretch = Vec3.ONE;
        } else if (scalesAll && stretch.minus(Vec3.ONE).length() > 0.01) {
            emitter.approximated(
                    "Scale", "the uneven scale stretches the shape and the sizes; speeds take " + Notes.text(scale));
        }
        if (!node.complete()) {
            emitter.dropped("Parent transform", "it lies in a model, or in a prefab that could not be read");
        }
        if (node.inCanvas()) {
            emitter.approximated(
                    "Rect Transform", "anchored positions are kept; the canvas's layout and scale are not");
        }
        Placement placement = new Placement(
                axes,
                scale,
                stretch.with(0, linear.mirrors() ? -stretch.x() : stretch.x()),
                square.isPresent(),
                node.inCanvas(),
                scalesAll,
                place.origin());
        emitter.moveTo(place.group());
        emitter.set(Transform.POSITION, placement.point(node.position()));
        emitter.set(Transform.ROTATION, turn.after(axes.transposed()).angles());
        emitter.set(Transform.SCALE, scale);
        return placement;
    }
}
