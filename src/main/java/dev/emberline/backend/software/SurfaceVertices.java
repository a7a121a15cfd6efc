package dev.emberline.backend.software;

import static dev.emberline.core.mesh.MeshTemplate.FLOATS;

import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.geometry.Material;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;
import dev.emberline.core.math.Vectors;
import dev.emberline.core.mesh.MeshTemplate;
import dev.emberline.draw.Camera;
import dev.emberline.modules.ParticleMesh;

/** Places the vertices of one shaded item, as {@code surface.vert} does. */
final class SurfaceVertices {
    /** A vertex's numbers in {@link #projected}: the rows of {@link SurfaceView#matrix}. */
    static final int ROWS = 5;

    /**
     * Where a vertex has its values in {@link #varyings}: u × weight, v, the pixels that a unit of u and of v span, the weight, the
     * colour, and four vectors in the world. Interpolating u by a weight keeps it straight where a face tapers.
     */
    static final int PLACE = 0, WEIGHT = 4, COLOR = 5, POSITION = 9, NORMAL = 12, RIGHT = 15, DOWN = 18, VARYINGS = 21;

    /** Stands for a span that has no end. */
    private static final double SHARP = 1e5;

    double[] projected = {};
    float[] varyings = {};

    /** The template's first vertex of the item's variant, and the range of its indices. */
    int firstVertex, firstIndex, endIndex;

    /** 1 if faces whose corners run counter-clockwise on the screen are the front ones, −1 if not, and 0 for a flat item. */
    int winding;

    /** The item's width in pixels. */
    double size;

    private final SurfaceShader shader;
    private final double[] center = new double[3],
            position = new double[3],
            normal = new double[3],
            right = new double[3],
            down = new double[3];

    /** The item's three whole axes, and the cross products of their pairs, which carry its normals. */
    private final double[][] axes = new double[3][3], cofactors = new double[3][3];

    private float[] swells = {};
    private double u, v, weight, turn = Double.NaN, cos, sin;

    SurfaceVertices(SurfaceShader shader) {
        this.shader = shader;
    }

    /** The shader must have taken up the item. */
    void place(ItemArrays items, Material material, int item, SurfaceView view) {
        MeshTemplate template = material.template;
        int count = template.vertexCount() / template.variants, at = ParticleMesh.SHAPE.numbers * item;
        float[] shape = material.isMesh ? items.numbers(ParticleMesh.SHAPE) : swells;
        int variant = template.variants > 1 ? (int) shape[at + 3] : 0;
        firstVertex = variant * count;
        firstIndex = variant * (template.triangles.length / template.variants);
        endIndex = firstIndex + template.triangles.length / template.variants;
        if (swells.length < count) {
            swells = new float[count];
            projected = new double[ROWS * count];
            varyings = new float[VARYINGS * count];
        }
        winding = 0;
        if (material.strips) {
            placeRung(items, item - 1, item, 0, view);
            placeRung(items, item, item - 1, 1, view);
            return;
        }
        takeAxes(items, material, item, view);
        boolean swelling =
                shader.moveVertices(template, firstVertex, count, material.isMesh ? shape[at + 5] : 1, swells);
        for (int i = 0; i < count; i++) {
            int from = FLOATS * (firstVertex + i);
            read(template.vertices, from);
            if (template.bend != MeshTemplate.Bend.NONE) {
                bend(template.bend, shape, at);
            }
            if (swelling) {
                Vectors.add(position, normal, swells[i]);
            }
            transform(position, axes);
            Vectors.add(position, center, 1);
            transform(right, axes);
            transform(down, axes);
            transform(normal, cofactors);
            write(i, material, view);
            measureSpans(i, view);
            float alpha = template.vertices[from + MeshTemplate.COLOR + 3];
            for (int c = 0; c < 4; c++) {
                varyings[VARYINGS * i + COLOR + c] = items.colors[4 * item + c]
                        * alpha
                        * (c < 3 ? template.vertices[from + MeshTemplate.COLOR + c] : 1);
            }
        }
    }

    private void takeAxes(ItemArrays items, Material material, int item, SurfaceView view) {
        for (int c = 0; c < 3; c++) {
            center[c] = items.centers[3 * item + c];
            axes[0][c] = 2 * items.axes[6 * item + c];
            axes[1][c] = 2 * items.axes[6 * item + 3 + c];
            axes[2][c] =
                    material.isMesh ? 2 * items.numbers(ParticleMesh.SHAPE)[ParticleMesh.SHAPE.numbers * item + c] : 0;
        }
        for (int axis = 0; axis < 3; axis++) {
            Vectors.cross(cofactors[axis], axes[(axis + 1) % 3], axes[(axis + 2) % 3]);
        }
        int sign = material.isMesh
                ? (Vectors.dot(axes[2], cofactors[2]) < 0 ? -1 : 1)
                : facesEye(cofactors[2], center, view) ? 1 : -1;
        for (double[] cofactor : cofactors) {
            Vectors.set(cofactor, cofactor, sign);
        }
        winding = !material.isMesh ? 0 : view.camera.isMirrored() ? -sign : sign;
        size = pixelsAcross(axes[0], center, view);
    }

    private static boolean facesEye(double[] way, double[] point, SurfaceView view) {
        double sum = 0;
        for (int c = 0; c < 3; c++) {
            sum += way[c] * (view.camera.isPerspective() ? view.camera.eye(c) - point[c] : view.camera.back(c));
        }
        return sum >= 0;
    }

    /** The pixels that a vector's length would span at a point, if it lay across the view. */
    private static double pixelsAcross(double[] vector, double[] point, SurfaceView view) {
        Camera camera = view.camera;
        double zoom = camera.matrix(1, 0) * camera.up(0)
                + camera.matrix(1, 1) * camera.up(1)
                + camera.matrix(1, 2) * camera.up(2);
        return Math.sqrt(Vectors.dot(vector, vector)) * zoom * view.height / 2 / Math.max(view.at(2, point), 1e-6);
    }

    private void read(float[] vertices, int at) {
        for (int c = 0; c < 3; c++) {
            position[c] = vertices[at + c];
            normal[c] = vertices[at + MeshTemplate.NORMAL + c];
            right[c] = vertices[at + MeshTemplate.RIGHT + c];
            down[c] = vertices[at + MeshTemplate.DOWN + c];
        }
        u = vertices[at + MeshTemplate.U];
        v = vertices[at + MeshTemplate.V];
        weight = 1;
    }

    private void bend(MeshTemplate.Bend bend, float[] shape, int at) {
        double arc = shape[at + 5], angle = shape[at + 4] + (bend == MeshTemplate.Bend.HELIX ? 0 : arc * u);
        if (angle != turn) {
            turn = angle;
            cos = Trig.cosTurns(angle);
            sin = Trig.sinTurns(angle);
        }
        if (bend == MeshTemplate.Bend.RING) {
            double band = (1 - shape[at + 6]) / 2, lift = shape[at + 7], radius = 0.5 - band * v;
            Vectors.set(position, radius * cos, radius * sin, lift * (1 - v));
            Vectors.set(normal, -lift * cos, -lift * sin, band);
            Vectors.normalize(normal);
            weight = radius + 1e-4;
            Vectors.set(right, -sin * Trig.TURN * weight * arc, cos * Trig.TURN * weight * arc, 0);
            Vectors.set(down, -band * cos, -band * sin, -lift);
            return;
        }
        if (bend == MeshTemplate.Bend.HELIX) {
            u /= Math.max(arc, 1e-6);
        } else {
            weight = Numbers.length(position[0], 0, position[2]) + 1e-4;
        }
        Vectors.set(right, right, arc);
        turnAboutY(position);
        turnAboutY(normal);
        turnAboutY(right);
        turnAboutY(down);
    }

    private void turnAboutY(double[] vector) {
        Vectors.set(vector, vector[0] * cos + vector[2] * sin, vector[1], vector[2] * cos - vector[0] * sin);
    }

    private static void transform(double[] vector, double[][] by) {
        double x = vector[0], y = vector[1], z = vector[2];
        for (int c = 0; c < 3; c++) {
            vector[c] = by[0][c] * x + by[1][c] * y + by[2][c] * z;
        }
    }

    /** A thin strip is drawn wider and fainter, as a plain one is. */
    private void placeRung(ItemArrays items, int rung, int other, int row, SurfaceView view) {
        double from = items.uvs[4 * rung], to = items.uvs[4 * rung + 2], part = to == from ? 1 : to - from;
        double along = Math.abs(items.uvs[4 * other + 1] - items.uvs[4 * rung + 1]);
        for (int side = 0; side < 2; side++) {
            for (int c = 0; c < 3; c++) {
                position[c] = items.centers[3 * rung + c];
                right[c] = 2 * items.axes[6 * rung + c] / part;
                down[c] = (items.centers[3 * other + c] - position[c]) * (1 - 2 * row);
                normal[c] = view.camera.back(c);
            }
            double wide = Math.max(pixelsAcross(right, position, view), 1e-9),
                    tall = pixelsAcross(down, position, view);
            double widening = Math.max(1, 2 * ProjectedItems.LEAST_REACH / wide);
            u = side == 0 ? from : to;
            v = items.uvs[4 * rung + 1];
            weight = Math.sqrt(Vectors.dot(right, right)) * widening + 1e-6;
            size = wide;
            Vectors.add(position, right, (u - 0.5) * widening - (from + to - 1) / 2);
            int vertex = 2 * side + row, at = VARYINGS * vertex;
            write(vertex, shader.material(), view);
            varyings[at + PLACE + 2] = (float) Math.max(wide, TriangleRasterizer.LEAST_TEXELS);
            varyings[at + PLACE + 3] = (float) Math.min(SHARP, Math.max(tall, 1) / along);
            for (int c = 0; c < 4; c++) {
                varyings[at + COLOR + c] = (float) (items.colors[4 * rung + c] / widening);
            }
        }
    }

    private void write(int vertex, Material material, SurfaceView view) {
        for (int row = 0; row < ROWS; row++) {
            projected[ROWS * vertex + row] = view.at(row, position);
        }
        int at = VARYINGS * vertex;
        varyings[at + PLACE] = (float) (u * weight);
        varyings[at + PLACE + 1] = (float) v;
        varyings[at + WEIGHT] = (float) weight;
        if (material.readsPosition) {
            writeVector(at + POSITION, position, 1);
            writeVector(at + NORMAL, normal, inverseLength(normal));
            writeVector(at + RIGHT, right, inverseLength(right));
            writeVector(at + DOWN, down, inverseLength(down));
        }
    }

    private static double inverseLength(double[] vector) {
        return 1 / Math.sqrt(Vectors.dot(vector, vector) + 1e-30);
    }

    private void writeVector(int at, double[] vector, double factor) {
        for (int c = 0; c < 3; c++) {
            varyings[at + c] = (float) (vector[c] * factor);
        }
    }

    /** A unit of u spans the area of the two tangents on the screen, over the length of the other. */
    private void measureSpans(int vertex, SurfaceView view) {
        double w = projected[ROWS * vertex + 2],
                inverse = 1 / w,
                x = projected[ROWS * vertex] * inverse,
                y = projected[ROWS * vertex + 1] * inverse;
        double rightW = view.times(2, right), downW = view.times(2, down);
        double ax = (view.times(0, right) - x * rightW) * inverse, ay = (view.times(1, right) - y * rightW) * inverse;
        double bx = (view.times(0, down) - x * downW) * inverse, by = (view.times(1, down) - y * downW) * inverse;
        double area = Math.abs(ax * by - ay * bx);
        varyings[VARYINGS * vertex + PLACE + 2] =
                (float) (w > 0 ? Math.min(SHARP, area / Math.sqrt(bx * bx + by * by + 1e-12)) : SHARP);
        varyings[VARYINGS * vertex + PLACE + 3] =
                (float) (w > 0 ? Math.min(SHARP, area / Math.sqrt(ax * ax + ay * ay + 1e-12)) : SHARP);
    }
}
