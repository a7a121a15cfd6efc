package dev.emberline.core.mesh;

import static dev.emberline.core.mesh.MeshTemplate.FLOATS;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Lists;
import dev.emberline.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Picks points on a mesh, uniformly by area, as a pure function of random numbers. */
public final class SurfaceSampler {
    /** The most triangles that {@link #outline} shows. */
    private static final int OUTLINED = 200;

    private final MeshTemplate mesh;

    /** For each triangle: its area, and that of all those before it. */
    private final double[] areas;

    public SurfaceSampler(MeshTemplate mesh) {
        this.mesh = mesh;
        areas = new double[mesh.triangles.length / 3];
        for (int i = 0; i < areas.length; i++) {
            Vec3 origin = corner(3 * i);
            areas[i] = (i == 0 ? 0 : areas[i - 1])
                    + corner(3 * i + 1)
                            .minus(origin)
                            .cross(corner(3 * i + 2).minus(origin))
                            .length();
        }
    }

    private Vec3 corner(int index) {
        int at = FLOATS * mesh.triangles[index];
        return new Vec3(mesh.vertices[at], mesh.vertices[at + 1], mesh.vertices[at + 2]);
    }

    /** Writes the position and the unit normal that three numbers in 0..1 lead to, at an index of two vectors. */
    public void sample(double pick, double a, double b, float[][] position, float[][] normal, int i) {
        int found = Arrays.binarySearch(areas, pick * areas[areas.length - 1]),
                first = 3 * (found < 0 ? -found - 1 : found);
        // The half of the unit square that lies beyond the triangle is folded back onto it.
        double second = a + b > 1 ? 1 - a : a, third = a + b > 1 ? 1 - b : b;
        double x = mixed(first, second, third, MeshTemplate.NORMAL),
                y = mixed(first, second, third, MeshTemplate.NORMAL + 1),
                z = mixed(first, second, third, MeshTemplate.NORMAL + 2);
        double length = Numbers.length(x, y, z);
        for (int c = 0; c < 3; c++) {
            position[c][i] = (float) mixed(first, second, third, c);
            normal[c][i] = length > 0 ? (float) ((c == 0 ? x : c == 1 ? y : z) / length) : c == 1 ? 1 : 0;
        }
    }

    private double mixed(int first, double second, double third, int field) {
        return (1 - second - third) * mesh.vertices[FLOATS * mesh.triangles[first] + field]
                + second * mesh.vertices[FLOATS * mesh.triangles[first + 1] + field]
                + third * mesh.vertices[FLOATS * mesh.triangles[first + 2] + field];
    }

    /** The largest dot product of a point on it with a vector. */
    public double reach(double x, double y, double z) {
        double most = Double.NEGATIVE_INFINITY;
        for (int at = 0; at < mesh.vertices.length; at += FLOATS) {
            most = Math.max(most, x * mesh.vertices[at] + y * mesh.vertices[at + 1] + z * mesh.vertices[at + 2]);
        }
        return most;
    }

    /** Some of its triangles, evenly picked. */
    public List<List<Vec3>> outline() {
        int stride = areas.length / OUTLINED + 1;
        return IntStream.range(0, areas.length)
                .filter(i -> i % stride == 0)
                .mapToObj(i -> List.of(corner(3 * i), corner(3 * i + 1), corner(3 * i + 2), corner(3 * i)))
                .collect(Lists.immutable());
    }
}
