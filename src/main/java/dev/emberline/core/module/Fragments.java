package dev.emberline.core.module;

/** A row of one item's pixels on their way through the rasteriser: what the Java function of a {@link ShadingStep} works on. */
public final class Fragments {
    public final float[] u, v, footprintU, footprintV;

    /** The premultiplied texel, in 0..1. */
    public final float[] red, green, blue, alpha;

    /** The particle's numbers for the step that is running. */
    public float[] numbers = {};

    public int count;

    /** Coordinates run over 0..1 within one frame, and a footprint is how much its coordinate changes across a pixel. */
    public Fragments(int capacity) {
        u = new float[capacity];
        v = new float[capacity];
        footprintU = new float[capacity];
        footprintV = new float[capacity];
        red = new float[capacity];
        green = new float[capacity];
        blue = new float[capacity];
        alpha = new float[capacity];
    }
}
