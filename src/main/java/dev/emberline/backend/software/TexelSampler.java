package dev.emberline.backend.software;

import dev.emberline.draw.Mipmaps;
import org.jspecify.annotations.Nullable;

/**
 * Samples one rectangle of one mipmap level, at coordinates in 16.16 fixed point with texel centres on whole numbers.
 * Coordinates are clamped to the texels that lie wholly in the rectangle, so nothing bleeds in from a neighbouring frame or atlas cell.
 */
final class TexelSampler {
    static final long LOW_BYTES = 0x00FF00FF00FF00FFL;
    static final int ONE = 1 << 16;

    /** A level is used until its texels are this many to a pixel. */
    static final double MOST_DENSITY = 1.5;

    private @Nullable Mipmaps mipmaps;
    private int level;
    private int[] pixels = new int[0];
    private int right;
    private int below;
    private int leastU;
    private int leastV;
    private int mostU;
    private int mostV;

    private int width;
    private int height;
    private boolean nearest;

    /**
     * The mipmap level for a rectangle.
     *
     * @param density texels of the full image to a pixel
     * @param longerSide the rectangle's, in those texels
     */
    static int levelFor(Mipmaps image, double density, double longerSide) {
        // The least level at which the texels are sparse enough, but none with fewer than two of them on the longer
        // side.
        int sparse = Math.getExponent(Math.nextDown(density / MOST_DENSITY)) + 1;
        int widest = Math.getExponent(longerSide + 0.125) - 1;
        return density > MOST_DENSITY ? Math.max(0, Math.min(sparse, Math.min(widest, image.levels() - 1))) : 0;
    }

    /** Chooses the level, and the rectangle in the bitmap's texture coordinates. */
    void select(Mipmaps image, int wanted, boolean takeNearest, float left, float top, float rightEdge, float bottom) {
        nearest = takeNearest;
        if (!image.equals(mipmaps) || wanted != level) {
            mipmaps = image;
            level = wanted;
            pixels = image.pixels(level);
            width = image.width(level);
            height = image.height(level);
            right = width > 1 ? 1 : 0;
            below = height > 1 ? width : 0;
        }
        double fromX = image.x(left), toX = image.x(rightEdge), fromY = image.y(top), toY = image.y(bottom);
        int column = Mipmaps.first(fromX, toX, width), row = Mipmaps.first(fromY, toY, height);
        mostU = most(column + Mipmaps.count(fromX, toX, width));
        mostV = most(row + Mipmaps.count(fromY, toY, height));
        leastU = Math.min(mostU, column * ONE);
        leastV = Math.min(mostV, row * ONE);
    }

    /** The selected rectangle repacked. */
    PackedTexels packed() {
        int left = (leastU + ONE / 2) >> 16, top = (leastV + ONE / 2) >> 16;
        return PackedTexels.of(pixels, width, left, top, (mostU + ONE / 2) >> 16, (mostV + ONE / 2) >> 16);
    }

    /** Just short of the last texel's centre, so that the texel after the one sampled still exists. */
    private static int most(int end) {
        return Math.max(0, (end - 1) * ONE - 1);
    }

    /** The texel as four 16-bit channels of at most 255 × 256. */
    long sample(int u, int v) {
        int x = Math.min(Math.max(u, leastU), mostU), y = Math.min(Math.max(v, leastV), mostV);
        if (nearest) {
            return spread(pixels[((y + ONE / 2) >> 16) * width + ((x + ONE / 2) >> 16)]) << 8;
        }
        int at = (y >> 16) * width + (x >> 16);
        int fx = ((x & 0xFFFF) + 128) >> 8, fy = ((y & 0xFFFF) + 128) >> 8;
        return filter(pixels[at], pixels[at + right], pixels[at + below], pixels[at + below + right], fx, fy);
    }

    /** Mixes an upper pair of texels and a lower pair, by how many 256ths of the way right and down the sample lies. */
    static long filter(int a, int b, int c, int d, int fx, int fy) {
        if ((a | b | c | d) == 0) {
            return 0;
        }
        int both = (fx * fy) >> 8;
        return spread(a) * (256 - fx - fy + both)
                + spread(b) * (fx - both)
                + spread(c) * (fy - both)
                + spread(d) * both;
    }

    /** A share in 0..1, in fixed point. */
    static int share(double share) {
        return (int) (share * ONE + 0.5);
    }

    /** Four channels times a {@link #share}. It rounds down, so shares that sum to 1 cannot overflow a channel. */
    static long scaled(long sample, long factor) {
        return (((sample & PixelBand.EVEN) * factor) >>> 16 & PixelBand.EVEN)
                | (((sample >>> 16 & PixelBand.EVEN) * factor) & ~PixelBand.EVEN);
    }

    /** Gives each byte 16 bits, so that one multiply weights all four channels. */
    static long spread(int argb) {
        long bytes = argb & 0xFFFFFFFFL;
        return (bytes | bytes << 24) & LOW_BYTES;
    }
}
