package dev.emberline.core.module;

/** Some of one item's pixels on their way through the rasteriser: what the Java function of a {@link ShadingStep} works on. */
public final class Fragments {
    /** A texel's channel at its fullest, and a share of 1. Fixed point lets a loop with no branch be vectorised. */
    public static final int OPAQUE = 255 * 256, WHOLE = 1 << 16;

    /** Coordinates run over 0..1 within one frame, and a footprint is how much its coordinate changes across a pixel. */
    public final float[] u, v, footprintU, footprintV;

    /** The texels, as the rasteriser packs them. */
    public long[] texels = {};

    /** Where a step of the opacity stage writes how much of each texel it keeps, from 0 to {@link #WHOLE}. */
    public final long[] kept;

    /** The particle's numbers for the step that is running. */
    public float[] numbers = {};

    public int count;

    public Fragments(int capacity) {
        u = new float[capacity];
        v = new float[capacity];
        footprintU = new float[capacity];
        footprintV = new float[capacity];
        kept = new long[capacity];
    }

    public static long alpha(long texel) {
        return texel >>> 48;
    }

    /** The larger of a number and 0, without a branch: it is masked by the opposite of its sign bit. */
    public static long atLeastZero(long value) {
        return value & ((value >>> 63) - 1);
    }
}
