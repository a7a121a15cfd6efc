package dev.emberline.core.mesh;

import static dev.emberline.core.mesh.MeshTemplate.COLOR;
import static dev.emberline.core.mesh.MeshTemplate.DOWN;
import static dev.emberline.core.mesh.MeshTemplate.FLOATS;
import static dev.emberline.core.mesh.MeshTemplate.NORMAL;
import static dev.emberline.core.mesh.MeshTemplate.POSITION;
import static dev.emberline.core.mesh.MeshTemplate.RIGHT;
import static dev.emberline.core.mesh.MeshTemplate.U;
import static dev.emberline.core.mesh.MeshTemplate.V;
import static dev.emberline.core.mesh.MeshTemplate.VARIANT;

import dev.emberline.math.Vec3;
import java.util.Arrays;
import java.util.stream.Stream;

/** Collects the vertices and triangles of a {@link MeshTemplate}. */
final class MeshBuilder {
    /** Stands for the endless distance over which a coordinate that never changes would reach 1. */
    private static final double UNCHANGING = 1e4;

    /** The variant of the vertices that are added. */
    int variant;

    private float[] vertices = new float[16 * FLOATS];
    private int[] corners = new int[48];
    private int vertexCount, cornerCount;

    /** Adds a white vertex, and returns its index. */
    int vertex(Vec3 position, Vec3 normal, double u, double v) {
        if (FLOATS * vertexCount == vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * vertices.length);
        }
        int index = vertexCount++;
        set(index, POSITION, position);
        set(index, NORMAL, normal.length() > 0 ? normal.normalized() : normal);
        set(index, VARIANT, variant);
        set(index, U, u);
        set(index, V, v);
        Arrays.fill(vertices, FLOATS * index + COLOR, FLOATS * index + COLOR + 4, 1);
        return index;
    }

    void set(int vertex, int field, double value) {
        vertices[FLOATS * vertex + field] = (float) value;
    }

    void set(int vertex, int field, Vec3 value) {
        for (int c = 0; c < 3; c++) {
            set(vertex, field + c, value.get(c));
        }
    }

    private Vec3 get(int vertex, int field) {
        int at = FLOATS * vertex + field;
        return new Vec3(vertices[at], vertices[at + 1], vertices[at + 2]);
    }

    void triangle(int a, int b, int c) {
        if (cornerCount == corners.length) {
            corners = Arrays.copyOf(corners, 2 * corners.length);
        }
        corners[cornerCount++] = a;
        corners[cornerCount++] = b;
        corners[cornerCount++] = c;
    }

    /** Adds a four-sided face, whose corners run counter-clockwise. */
    void face(int a, int b, int c, int d) {
        triangle(a, b, d);
        triangle(d, b, c);
    }

    /** Works out each vertex's tangents, and its normal if it has none, as means over its triangles by their areas. */
    MeshBuilder deriveDirections() {
        Vec3[][] sums = new Vec3[3][vertexCount];
        Stream.of(sums).forEach(sum -> Arrays.fill(sum, Vec3.ZERO));
        double[] areas = new double[vertexCount];
        for (int at = 0; at < cornerCount; at += 3) {
            int a = corners[at], b = corners[at + 1], c = corners[at + 2];
            Vec3 first = get(b, POSITION).minus(get(a, POSITION)),
                    second = get(c, POSITION).minus(get(a, POSITION));
            double u1 = change(a, b, U),
                    v1 = change(a, b, V),
                    u2 = change(a, c, U),
                    v2 = change(a, c, V),
                    area = u1 * v2 - u2 * v1;
            Vec3 right = first.times(v2).minus(second.times(v1)).times(Math.signum(area));
            Vec3 down = second.times(u1).minus(first.times(u2)).times(Math.signum(area));
            for (int corner : new int[] {a, b, c}) {
                sums[0][corner] = sums[0][corner].plus(first.cross(second));
                sums[1][corner] = sums[1][corner].plus(right);
                sums[2][corner] = sums[2][corner].plus(down);
                areas[corner] += Math.abs(area);
            }
        }
        for (int i = 0; i < vertexCount; i++) {
            Vec3 normal = (get(i, NORMAL).length() > 0 ? get(i, NORMAL) : sums[0][i]).normalized();
            Vec3 across = normal.cross(Math.abs(normal.y()) < 0.9 ? Vec3.UP : new Vec3(1, 0, 0))
                    .normalized();
            boolean mapped = areas[i] > 1e-12 && sums[1][i].cross(sums[2][i]).length() > 0;
            set(i, NORMAL, normal);
            set(i, RIGHT, mapped ? sums[1][i].times(1 / areas[i]) : across.times(UNCHANGING));
            set(
                    i,
                    DOWN,
                    mapped
                            ? sums[2][i].times(1 / areas[i])
                            : across.cross(normal).times(UNCHANGING));
        }
        return this;
    }

    private double change(int from, int to, int field) {
        return vertices[FLOATS * to + field] - vertices[FLOATS * from + field];
    }

    MeshTemplate build(MeshTemplate.Bend bend) {
        return new MeshTemplate(
                bend, Arrays.copyOf(vertices, FLOATS * vertexCount), Arrays.copyOf(corners, cornerCount), variant + 1);
    }
}
