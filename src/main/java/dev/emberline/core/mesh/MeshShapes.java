package dev.emberline.core.mesh;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;
import dev.emberline.core.param.Lists;
import dev.emberline.math.Vec3;
import java.util.List;
import java.util.stream.Stream;

/** The generated meshes. Each fits the unit cube round the origin, and from outside its u runs to the right and its v down. */
public final class MeshShapes {
    /** A quad, or one segment of a strip. It faces +Z. */
    public static final MeshTemplate QUAD =
            grid(1, 1, false, (u, v) -> new Vec3(u - 0.5, 0.5 - v, 0)).build(MeshTemplate.Bend.NONE);

    private static final int ROCKS = 4;

    /** The step over which a surface's slopes are measured. */
    private static final double STEP = 1e-3;

    @FunctionalInterface
    private interface Surface {
        Vec3 at(double u, double v);
    }

    private MeshShapes() {}

    public static MeshTemplate ring(int segments) {
        MeshBuilder mesh = new MeshBuilder();
        for (int column = 0; column <= segments; column++) {
            int outer = mesh.vertex(new Vec3(0.5, 0, 0), Vec3.ZERO, (double) column / segments, 0);
            mesh.vertex(Vec3.ZERO, Vec3.ZERO, (double) column / segments, 1);
            if (column > 0) {
                mesh.face(outer - 2, outer, outer + 1, outer - 1);
            }
        }
        return mesh.build(MeshTemplate.Bend.RING);
    }

    /**
     * A surface that is turned about Y.
     *
     * @param profile the radius, as a share, from the bottom to the top
     * @param twist the turns by which the top leads the bottom
     */
    public static MeshTemplate lathe(int segments, CubicSpline profile, double twist) {
        int rows = profile.isFlat() && twist == 0 ? 1 : Math.max(4, segments / 2);
        return grid(segments, rows, true, (u, v) -> around(radius(profile, 1 - v), 0.5 - v, u + twist * (1 - v)))
                .build(MeshTemplate.Bend.LATHE);
    }

    /** The part of a sphere between two latitudes, in turns. */
    public static MeshTemplate sphere(int segments, double lowest, double highest) {
        int rows = Math.max(2, (int) Math.ceil(segments * (highest - lowest)));
        return grid(segments, rows, true, (u, v) -> {
                    double latitude = Numbers.mix(highest, lowest, v);
                    return around(Trig.cosTurns(latitude) / 2, Trig.sinTurns(latitude) / 2, u);
                })
                .build(MeshTemplate.Bend.LATHE);
    }

    /**
     * A band that climbs round Y.
     *
     * @param tilt the turns by which the band's upper edge leans inward: at a quarter it lies flat
     */
    public static MeshTemplate helix(int segments, CubicSpline profile, double turns, double width, double tilt) {
        double tall = width * Trig.cosTurns(tilt), inward = width * Trig.sinTurns(tilt);
        int columns = (int) Math.ceil(segments * Math.max(1, Math.abs(turns)));
        return grid(
                        columns,
                        1,
                        false,
                        (u, v) -> around(
                                Math.max(0, radius(profile, u) - Math.abs(inward) / 2 + inward * (v - 0.5)),
                                (u - 0.5) * (1 - Math.abs(tall)) + tall * (0.5 - v),
                                turns * u))
                .build(MeshTemplate.Bend.HELIX);
    }

    /** Each face has the whole texture. */
    public static MeshTemplate box() {
        MeshBuilder mesh = new MeshBuilder();
        for (int face = 0; face < 6; face++) {
            Vec3 normal = Vec3.ZERO.with(face / 2, face % 2 == 0 ? 1 : -1);
            Vec3 up = face / 2 == 1 ? new Vec3(0, 0, -normal.y()) : Vec3.UP, right = up.cross(normal);
            for (int corner = 0; corner < 4; corner++) {
                int u = corner & 1, v = corner >> 1;
                mesh.vertex(normal.times(0.5).plus(right.times(u - 0.5)).plus(up.times(0.5 - v)), normal, u, v);
            }
            mesh.face(4 * face, 4 * face + 2, 4 * face + 3, 4 * face + 1);
        }
        return mesh.deriveDirections().build(MeshTemplate.Bend.NONE);
    }

    /** Lumps of 32 flat faces: octahedra whose faces are quartered, and whose corners are moved at random. */
    public static MeshTemplate rocks() {
        MeshBuilder mesh = new MeshBuilder();
        for (int variant = 0; variant < ROCKS; variant++) {
            mesh.variant = variant;
            for (int octant = 0; octant < 8; octant++) {
                Vec3 x = new Vec3(1 - 2 * (octant & 1), 0, 0),
                        y = new Vec3(0, 1 - (octant & 2), 0),
                        z = new Vec3(0, 0, octant < 4 ? 1 : -1);
                Vec3 b = x.cross(y).dot(z) > 0 ? y : z, c = x.cross(y).dot(z) > 0 ? z : y;
                addFacet(mesh, x, x.plus(b), c.plus(x));
                addFacet(mesh, b, b.plus(c), x.plus(b));
                addFacet(mesh, c, c.plus(x), b.plus(c));
                addFacet(mesh, x.plus(b), b.plus(c), c.plus(x));
            }
        }
        return mesh.deriveDirections().build(MeshTemplate.Bend.NONE);
    }

    /** The texture is projected onto a facet along the axis that it faces most. */
    private static void addFacet(MeshBuilder mesh, Vec3... directions) {
        List<Vec3> corners =
                Stream.of(directions).map(way -> rockCorner(way, mesh.variant)).collect(Lists.immutable());
        Vec3 normal = corners.get(1).minus(corners.get(0)).cross(corners.get(2).minus(corners.get(0)));
        boolean facesX = Math.abs(normal.x()) > Math.max(Math.abs(normal.y()), Math.abs(normal.z()));
        boolean facesY = !facesX && Math.abs(normal.y()) > Math.abs(normal.z());
        int last = 0;
        for (Vec3 at : corners) {
            last = mesh.vertex(at, normal, 0.5 + at.get(facesX ? 2 : 0), 0.5 - at.get(facesY ? 2 : 1));
        }
        mesh.triangle(last - 2, last - 1, last);
    }

    private static Vec3 rockCorner(Vec3 way, int variant) {
        int id = (int) Hash.combine(variant, (long) (9 * way.x() + 3 * way.y() + way.z()));
        Vec3 shift = new Vec3(Hash.unit(id, 0) - 0.5, Hash.unit(id, 1) - 0.5, Hash.unit(id, 2) - 0.5);
        return way.normalized().plus(shift.times(0.45)).normalized().times(0.5 - 0.17 * Hash.unit(id, 3));
    }

    private static double radius(CubicSpline profile, double height) {
        return Math.max(0, profile.value(Numbers.clamp(height, 0, 1))) / 2;
    }

    private static Vec3 around(double radius, double y, double turns) {
        return new Vec3(radius * Trig.cosTurns(turns), y, -radius * Trig.sinTurns(turns));
    }

    /** Samples a surface. One that is to be {@code turned} as it is drawn is sampled at u = 0 alone. */
    private static MeshBuilder grid(int columns, int rows, boolean turned, Surface surface) {
        MeshBuilder mesh = new MeshBuilder();
        for (int column = 0; column <= columns; column++) {
            for (int row = 0; row <= rows; row++) {
                double u = turned ? 0 : (double) column / columns, v = (double) row / rows;
                // Slopes are taken just inside the edge, which at a pole is a single point.
                double inside = Numbers.clamp(v, STEP, 1 - STEP);
                Vec3 right = surface.at(u + STEP, inside)
                        .minus(surface.at(u - STEP, inside))
                        .times(0.5 / STEP);
                Vec3 down = surface.at(u, inside + STEP)
                        .minus(surface.at(u, inside - STEP))
                        .times(0.5 / STEP);
                int vertex =
                        mesh.vertex(surface.at(u, v), down.cross(right).normalized(), (double) column / columns, v);
                mesh.set(vertex, MeshTemplate.RIGHT, right);
                mesh.set(vertex, MeshTemplate.DOWN, down);
                if (column > 0 && row > 0) {
                    mesh.face(vertex - rows - 2, vertex - rows - 1, vertex, vertex - 1);
                }
            }
        }
        return mesh;
    }
}
