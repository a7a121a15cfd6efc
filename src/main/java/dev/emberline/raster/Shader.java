package dev.emberline.raster;

import dev.emberline.draw.DrawList;

/**
 * Colours one item's pixels, as a fragment shader would, by the equations of {@link DrawList}. Most items need only a
 * texel times a colour, which {@link Brush} does by itself; this takes the rest.
 */
final class Shader {
    /** A filtered texel's channel at its brightest. */
    private static final float FULL = 255 * 256;

    /** The share of the brightest channel's excess over 1 that spills into all three. */
    private static final float SPILL = 0.25f;

    private static final long WHOLE = Band.factor(1);

    final Texels texels = new Texels();

    private final Texels following = new Texels();
    private final Band band;
    private boolean multiplied;
    private float cut;
    private float slope;
    private float nextShare;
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
        cut = list.dissolves()[2 * item] * FULL;
        slope = cut == 0 ? 0 : 1 / Math.max(1, list.dissolves()[2 * item + 1] * FULL);
        nextShare = next[3 * item + 2];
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
                ? Texels.scaled(texel, 1 - nextShare) + Texels.scaled(following.sample(u + nextU, v + nextV), nextShare)
                : texel;
    }

    /** Dissolves a texel, colours it, and blends it into one of the band's pixels, of which it covers a share. */
    void paint(int at, long texel, float red, float green, float blue, float alpha, float coverage) {
        float opacity = (float) (texel >>> 48), kept = opacity < cut ? 1 - (cut - opacity) * slope : 1;
        if (texel == 0 || kept <= 0) {
            return;
        }
        float r = (float) (texel >>> 16 & 0xFFFF) * red * kept;
        float g = (float) (texel >>> 32 & 0xFFFF) * green * kept;
        float b = (float) (texel & 0xFFFF) * blue * kept;
        float most = r > g ? (r > b ? r : b) : (g > b ? g : b), spill = most > FULL ? (most - FULL) * SPILL : 0;
        long source = channel(b + spill, coverage)
                | channel(r + spill, coverage) << 16
                | channel(g + spill, coverage) << 32
                | channel(opacity * alpha * kept, coverage) << 48;
        band.pixels[at] = multiplied
                ? Band.multiplied(band.pixels[at], Band.over(0, source, WHOLE, WHOLE, WHOLE, WHOLE))
                : Band.over(band.pixels[at], source, WHOLE, WHOLE, WHOLE, WHOLE);
    }

    private static long channel(float value, float coverage) {
        return (int) ((value < FULL ? value : FULL) * coverage);
    }
}
