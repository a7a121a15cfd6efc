package dev.emberline.core.mesh;

import dev.emberline.core.math.Numbers;

/**
 * The triangles that all of an emitter's particles share. It is immutable: what differs between particles, such as an arc,
 * is applied to its vertices as they are drawn, in the way that its {@link Bend} says.
 */
public final class MeshTemplate {
    /** How a particle's numbers change the vertices. The shaders number these in their order. */
    public enum Bend {
        NONE,
        /** Each vertex lies at the angle 0, and is turned about Y to its place on the arc. */
        LATHE,
        /** Each vertex is made from its u and v, the arc, the inner radius and the lift. */
        RING,
        /** It is turned about Y to the arc's start, and the arc is the share of it that shows. */
        HELIX
    }

    /**
     * Where a vertex has its position, normal, variant, the changes of position for a unit of u and of v, its u, its v and its
     * colour. They are five vectors of four, and the fourth number is left to the back end.
     */
    public static final int POSITION = 0,
            NORMAL = 4,
            VARIANT = 7,
            RIGHT = 8,
            U = 11,
            DOWN = 12,
            V = 15,
            COLOR = 16,
            FLOATS = 20;

    public final Bend bend;
    public final float[] vertices;
    public final int[] triangles;

    /** How many shapes it holds, one after another and all of one size. A particle shows one of them. */
    public final int variants;

    /** Whether any of its coordinates lie outside the texture. */
    public final boolean repeats;

    /** The farthest that a vertex lies along each axis, and in any direction. */
    private final double[] extent = new double[4];

    MeshTemplate(Bend bend, float[] vertices, int[] triangles, int variants) {
        this.bend = bend;
        this.vertices = vertices;
        this.triangles = triangles;
        this.variants = variants;
        boolean outside = false;
        for (int at = 0; at < vertices.length; at += FLOATS) {
            double x = Math.abs(vertices[at]), y = Math.abs(vertices[at + 1]), z = Math.abs(vertices[at + 2]);
            double around = Numbers.length(x, 0, z);
            boolean turns = bend == Bend.LATHE || bend == Bend.HELIX;
            extent[0] = Math.max(extent[0], turns ? around : x);
            extent[1] = Math.max(extent[1], bend == Bend.RING ? x : y);
            extent[2] = Math.max(extent[2], turns ? around : z);
            extent[3] = Math.max(extent[3], Numbers.length(x, y, z));
            outside |= Math.max(Math.abs(vertices[at + U] - 0.5), Math.abs(vertices[at + V] - 0.5)) > 0.501;
        }
        repeats = outside;
    }

    public int vertexCount() {
        return vertices.length / FLOATS;
    }

    /** The farthest that a vertex lies along an axis, at a size of 1 and with no lift. */
    public double extent(int axis) {
        return extent[axis];
    }

    /**
     * The farthest that a vertex lies from the particle.
     *
     * @param lift a ring's, without its sign
     * @param swell how far vertices move along their normals, in the mesh's units
     */
    public double radius(double width, double height, double depth, double lift, double swell) {
        double largest = Math.max(width, Math.max(height, depth));
        double byBox = Numbers.length(extent[0] * width, extent[1] * height, extent[2] * depth);
        return Numbers.length(Math.min(byBox, extent[3] * largest), lift * depth, 0) + swell * largest;
    }
}
