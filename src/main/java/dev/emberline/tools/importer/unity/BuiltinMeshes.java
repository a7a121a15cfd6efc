package dev.emberline.tools.importer.unity;

import dev.emberline.core.math.Trig;
import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The meshes that Unity has built in, with its sizes and in its axes. */
final class BuiltinMeshes {
    static final String GUID = "0000000000000000e000000000000000";
    static final long QUAD = 10210;

    private static final int AROUND = 24, ALONG = 16;

    private BuiltinMeshes() {}

    static Optional<UnityMesh> find(long id) {
        Vec3 right = new Vec3(1, 0, 0), forward = new Vec3(0, 0, 1);
        UnityMesh mesh = new UnityMesh();
        if (id == QUAD) {
            face(mesh.named("quad"), Vec3.ZERO, right, Vec3.UP);
        } else if (id == 10209) {
            face(mesh.named("plane"), Vec3.ZERO, right.times(-10), forward.times(-10));
        } else if (id == 10202) {
            for (Vec3 out : List.of(right, right.times(-1), Vec3.UP, Vec3.UP.times(-1), forward, forward.times(-1))) {
                Vec3 up = out.y() == 0 ? Vec3.UP : forward;
                face(mesh.named("cube"), out.times(0.5), out.cross(up), up);
            }
        } else if (id == 10207) {
            ball(mesh.named("sphere"), 0);
        } else if (id == 10208) {
            ball(mesh.named("capsule"), 0.5);
        } else if (id == 10206) {
            cylinder(mesh.named("cylinder"));
        } else {
            return Optional.empty();
        }
        return Optional.of(mesh);
    }

    private static void face(UnityMesh mesh, Vec3 middle, Vec3 right, Vec3 up) {
        grid(
                mesh,
                1,
                1,
                (u, v) -> middle.plus(right.times(u - 0.5)).plus(up.times(v - 0.5)),
                (u, v) -> up.cross(right).normalized());
    }

    /** A sphere whose halves lie some way above and below its middle. */
    private static void ball(UnityMesh mesh, double apart) {
        BiFunction<Double, Double, Vec3> out =
                (u, v) -> round(u).times(Trig.sinTurns(v / 2)).with(1, -Trig.cosTurns(v / 2));
        grid(
                mesh,
                AROUND,
                apart == 0 ? ALONG : ALONG + 1,
                (u, v) -> out.apply(u, v).times(0.5).plus(Vec3.UP.times(apart * Math.signum(v - 0.5))),
                out);
    }

    private static void cylinder(UnityMesh mesh) {
        grid(mesh, AROUND, 1, (u, v) -> round(u).times(0.5).with(1, 2 * v - 1), (u, v) -> round(u));
        grid(mesh, AROUND, 1, (u, v) -> round(u).times(v / 2).with(1, -1), (u, v) -> Vec3.UP.times(-1));
        grid(mesh, AROUND, 1, (u, v) -> round(u).times((1 - v) / 2).with(1, 1), (u, v) -> Vec3.UP);
    }

    private static Vec3 round(double turns) {
        return new Vec3(Trig.cosTurns(turns), 0, Trig.sinTurns(turns));
    }

    /** Its front is the side from which U runs right and V up. */
    private static void grid(
            UnityMesh mesh,
            int columns,
            int rows,
            BiFunction<Double, Double, Vec3> position,
            BiFunction<Double, Double, Vec3> normal) {
        int first = mesh.positions.size();
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                double u = (double) column / columns, v = (double) row / rows;
                int at = first + row * (columns + 1) + column, above = at + columns + 1;
                mesh.positions.add(position.apply(u, v));
                mesh.normals.add(normal.apply(u, v));
                mesh.uvs.add(new Vec2(u, v));
                if (row < rows && column < columns) {
                    mesh.triangles.addAll(List.of(at, above, above + 1, at, above + 1, at + 1));
                }
            }
        }
    }
}
