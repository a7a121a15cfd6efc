package dev.emberline.raster;

import dev.emberline.draw.DrawList;

/**
 * Colours one item's pixels, as a fragment shader would, by the equations of {@link DrawList}. Most items need only a
 * texel times a colour, which {@link Sprites} does by itself; this takes the rest.
 */
final class Shader {
    /** A filtered texel's channel at its brightest. */
    private static final int OPAQUE = 255 * 256;

    final Texels texels = new Texels();

    private final Texels following = new Texels();
    private final Band band;
    private boolean multiplied;
    private long cut;

    /** The share of a texel lost for each step of alpha below the cut, times 2³². */
    private long slope;

    private int nextShare;
    private int nextU;
    private int nextV;

    Shader(Band band) {
        this.band = band;
    }

    /** Whether an item's pixels are just a texel times its colour, blended over the picture. */
    static boolean isPlain(DrawList list, int run, int item) {
        float[] color = list.colors();
        return color[4 * item] <= 1
                && color[4 * item + 1] <= 1
                && color[4 * item + 2] <= 1
                && list.dissolves()[2 * item] == 0
                && list.nextFrames()[3 * item + 2] == 0
                && !list.isMultiplied(run);
    }

    /**
     * Takes up an item.
     *
     * @param density texels of the full image to a pixel
     */
    void begin(DrawList list, int run, int item, double density) {
        float[] uv = list.uvs(), next = list.nextFrames();
        boolean strip = list.isStrip(run), nearest = list.isNearest(run);
        // A strip runs down the texture from rung to rung, so no one rung tells where it ends.
        float left = uv[4 * item], right = uv[4 * item + 2];
        float top = strip ? 0 : uv[4 * item + 1], bottom = strip ? 1 : uv[4 * item + 3];
        texels.select(list.bitmap(run), nearest, density, left, top, right, bottom);
        multiplied = list.isMultiplied(run);
        cut = (long) (list.dissolves()[2 * item] * OPAQUE);
        slope = cut == 0 ? 0 : (long) (0x1p32f / (list.dissolves()[2 * item + 1] * OPAQUE));
        nextShare = Texels.share(next[3 * item + 2]);
        if (nextShare > 0) {
            float du = next[3 * item], dv = next[3 * item + 1];
            following.select(list.bitmap(run), nearest, density, left + du, top + dv, right + du, bottom + dv);
            nextU = Math.round(du * texels.width * Texels.ONE);
            nextV = Math.round(dv * texels.height * Texels.ONE);
        }
    }

    /** The texel at coordinates as {@link Texels#sample} takes them, mixed with the next frame's. */
    long sample(int u, int v) {
        long texel = texels.sample(u, v);
        return nextShare > 0
                ? Texels.scaled(texel, Texels.ONE - nextShare)
                        + Texels.scaled(following.sample(u + nextU, v + nextV), nextShare)
                : texel;
    }

    /**
     * Dissolves a texel, colours it, and blends it into one of the band's pixels.
     *
     * @param red a {@link Band#factor}, as are the other three
     * @param coverage the {@link Texels#share} of the pixel that the item covers
     */
    void paint(int at, long texel, long red, long green, long blue, long alpha, int coverage) {
        long lost = ((cut - (texel >>> 48)) * slope) >> 16;
        if (texel == 0 || lost >= Texels.ONE) {
            return;
        }
        long kept = lost > 0 ? Texels.scaled(texel, Texels.ONE - (int) lost) : texel;
        long r = ((kept >>> 16 & Band.FULL) * red) >>> 16;
        long g = ((kept >>> 32 & Band.FULL) * green) >>> 16;
        long b = ((kept & Band.FULL) * blue) >>> 16;
        if ((r | g | b) > Band.FULL) {
            long spill = (Math.max(r, Math.max(g, b)) - Band.FULL) / 4;
            r = Math.min(Band.FULL, r + spill);
            g = Math.min(Band.FULL, g + spill);
            b = Math.min(Band.FULL, b + spill);
        }
        long source = b | r << 16 | g << 32 | (((kept >>> 48) * alpha) >>> 16) << 48;
        if (coverage < Texels.ONE) {
            source = Texels.scaled(source, coverage);
        }
        band.pixels[at] = multiplied ? Band.multiplied(band.pixels[at], source) : Band.over(band.pixels[at], source);
    }
}
