package dev.emberline.backend.software;

import dev.emberline.draw.Bitmap;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Mipmaps;
import org.jspecify.annotations.Nullable;

/**
 * Colours one item's pixels, as a fragment shader would, by the equations of {@link DrawList}. It does so a pixel at a
 * time, and lends its steps to {@link Spans}, which takes many at once.
 */
final class Shader {
    /** A filtered texel's channel at its brightest. */
    private static final int OPAQUE = 255 * 256;

    final Frame frame = new Frame();
    final Frame following = new Frame();

    // A texture coordinate lies at origin + coordinate × scale in the level in use, as Texels.sample counts.
    double scaleU;
    double scaleV;
    double originU;
    double originV;

    boolean multiplied;

    /** The {@link Texels#share} of the following frame, and the way there. */
    int nextShare;

    int nextU;
    int nextV;

    private final Band band;
    private @Nullable Mipmaps used;
    private int level;
    private long cut;

    /** The share of a texel lost for each step of alpha below the cut, times 2³². */
    private long slope;

    Shader(Band band) {
        this.band = band;
    }

    /**
     * Takes up an item.
     *
     * @param density texels of the full image to a pixel
     * @param inside whether every coordinate will lie within the item's rectangle
     */
    void begin(DrawList list, int run, int item, double density, boolean inside) {
        float[] uv = list.uvs(), next = list.nextFrames();
        Mipmaps mipmaps = list.mipmaps(run);
        Bitmap bitmap = mipmaps.bitmap();
        boolean strip = list.isStrip(run), nearest = list.isNearest(run), plain = item >= list.plainFrom();
        float left = strip ? list.stripEdge(run, 0) : uv[4 * item],
                top = strip ? list.stripEdge(run, 1) : uv[4 * item + 1];
        float right = strip ? list.stripEdge(run, 2) : uv[4 * item + 2];
        float bottom = strip ? list.stripEdge(run, 3) : uv[4 * item + 3];
        float wide = Math.abs(right - left) * bitmap.width(0), tall = Math.abs(bottom - top) * bitmap.height(0);
        use(mipmaps, nearest ? 0 : Texels.levelFor(mipmaps, density, wide > tall ? wide : tall));
        frame.select(mipmaps, level, nearest, inside, left, top, right, bottom);
        multiplied = list.isMultiplied(run);
        cut = plain ? 0 : (long) (list.dissolves()[2 * item] * OPAQUE);
        slope = cut == 0 ? 0 : (long) (0x1p32f / (list.dissolves()[2 * item + 1] * OPAQUE));
        nextShare = plain ? 0 : Texels.share(next[3 * item + 2]);
        if (nextShare > 0) {
            float du = next[3 * item], dv = next[3 * item + 1];
            following.select(mipmaps, level, nearest, inside, left + du, top + dv, right + du, bottom + dv);
            nextU = (int) Math.round(du * scaleU);
            nextV = (int) Math.round(dv * scaleV);
        }
    }

    private void use(Mipmaps mipmaps, int wanted) {
        if (mipmaps.equals(used) && wanted == level) {
            return;
        }
        used = mipmaps;
        level = wanted;
        double width = (double) mipmaps.width(level) * Texels.ONE, height = (double) mipmaps.height(level) * Texels.ONE;
        scaleU = (mipmaps.x(1) - mipmaps.x(0)) * width;
        scaleV = (mipmaps.y(1) - mipmaps.y(0)) * height;
        originU = mipmaps.x(0) * width - Texels.ONE / 2.0;
        originV = mipmaps.y(0) * height - Texels.ONE / 2.0;
    }

    /** The texel at coordinates as {@link Texels#sample} takes them, mixed with the next frame's. */
    long sample(int u, int v) {
        long texel = frame.sample(u, v);
        return nextShare > 0
                ? Texels.scaled(texel, Texels.ONE - nextShare)
                        + Texels.scaled(following.sample(u + nextU, v + nextV), nextShare)
                : texel;
    }

    boolean dissolves() {
        return cut > 0;
    }

    /** Writes the {@link Texels#share} of each texel that the dissolve leaves. */
    void kept(long[] texels, long[] out, int n) {
        long from = cut, perStep = slope;
        for (int i = 0; i < n; i++) {
            out[i] = kept(texels[i], from, perStep);
        }
    }

    private static long kept(long texel, long cut, long slope) {
        // Masking a number by the opposite of its sign bit stops it at 0 without a branch.
        long below = cut - (texel >>> 48);
        long kept = Texels.ONE - (((below & ((below >>> 63) - 1)) * slope) >>> 16);
        return kept & ((kept >>> 63) - 1);
    }

    /** A texel times a colour of {@link Band#factor}s. What a glow takes beyond full spills into all three channels. */
    static long colored(long texel, long red, long green, long blue, long alpha) {
        long r = ((texel >>> 16 & Band.FULL) * red) >>> 16;
        long g = ((texel >>> 32 & Band.FULL) * green) >>> 16;
        long b = ((texel & Band.FULL) * blue) >>> 16;
        if ((r | g | b) > Band.FULL) {
            long spill = (Math.max(r, Math.max(g, b)) - Band.FULL) / 4;
            r = Math.min(Band.FULL, r + spill);
            g = Math.min(Band.FULL, g + spill);
            b = Math.min(Band.FULL, b + spill);
        }
        return b | r << 16 | g << 32 | (((texel >>> 48) * alpha) >>> 16) << 48;
    }

    /**
     * Dissolves a texel, colours it, and blends it into one of the band's pixels.
     *
     * @param red a {@link Band#factor}, as are the other three
     * @param coverage the {@link Texels#share} of the pixel that the item covers
     */
    void paint(int at, long texel, long red, long green, long blue, long alpha, int coverage) {
        long source = colored(cut > 0 ? Texels.scaled(texel, kept(texel, cut, slope)) : texel, red, green, blue, alpha);
        source = Texels.scaled(source, Math.min(Texels.ONE, coverage));
        band.pixels[at] = multiplied
                ? Band.multiplied(band.pixels[at], source)
                : Band.sum(Band.dimmed(band.pixels[at], source), source);
    }
}
