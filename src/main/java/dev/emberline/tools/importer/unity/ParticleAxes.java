package dev.emberline.tools.importer.unity;

import dev.emberline.math.Vec3;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * The axes that a system's particles are turned and sized in.
 *
 * @param toOurs from those to a particle's axes here. It only swaps and reverses them, and changes handedness.
 * @param isModel whether the particles are meshes other than a quad that faces the view
 */
record ParticleAxes(Alignment alignment, Matrix3 toOurs, boolean isModel) {
    /** In Unity's order. */
    enum Alignment {
        VIEW,
        WORLD,
        LOCAL,
        FACING,
        VELOCITY
    }

    /** Unity turns about Z, then X, then Y, and we about X, then Y, then Z. These axes make the two orders one. */
    private static final Matrix3 CYCLE = new Matrix3(Vec3.UP, new Vec3(0, 0, 1), new Vec3(-1, 0, 0));

    private static final int MESH = 4;

    static ParticleAxes of(YamlNode system, YamlNode renderer) {
        int mode = renderer.whole("m_RenderMode", 0), number = renderer.whole("m_RenderAlignment", 0);
        Alignment alignment = (mode == 0 || mode == MESH) && number >= 0 && number < Alignment.values().length
                ? Alignment.values()[number]
                : Alignment.VIEW;
        YamlNode mesh = renderer.get("m_Mesh"), shape = system.get("ShapeModule");
        boolean faces = alignment == Alignment.VIEW || alignment == Alignment.FACING;
        boolean points = alignment == Alignment.VELOCITY || (shape.isOn() && shape.flag("alignToDirection"));
        boolean isModel = mode == MESH
                ? mesh.id() != 0 && (mesh.id() != BuiltinMeshes.QUAD || !faces || points)
                : mode == 0 && points;
        if (isModel && points) {
            return new ParticleAxes(
                    alignment == Alignment.VELOCITY ? alignment : Alignment.LOCAL, Matrix3.SWAP_YZ, true);
        }
        return new ParticleAxes(
                alignment,
                isModel && !faces && RotationMapping.needsUnitysOrder(system) ? CYCLE : Matrix3.FLIP_Z,
                isModel);
    }

    /** Whether particles keep to the axes of their system or of the world. */
    boolean isFixed() {
        return alignment == Alignment.WORLD || alignment == Alignment.LOCAL;
    }

    /** Our three values from Unity's, each changed by the sign that its axis gets. */
    <T> List<T> reorder(List<T> values, BiFunction<T, Double, T> signed) {
        return IntStream.range(0, 3)
                .mapToObj(ours -> {
                    Vec3 from = toOurs.transposed().apply(Vec3.ZERO.with(ours, 1));
                    int axis = from.x() != 0 ? 0 : from.y() != 0 ? 1 : 2;
                    return signed.apply(values.get(axis), from.get(axis));
                })
                .toList();
    }
}
