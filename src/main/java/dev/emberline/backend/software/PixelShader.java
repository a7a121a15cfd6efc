package dev.emberline.backend.software;

import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.geometry.Material;
import dev.emberline.core.math.Numbers;
import dev.emberline.draw.Mipmaps;
import dev.emberline.draw.Texture;
import dev.emberline.modules.Dissolve;
import dev.emberline.modules.TextureSheet;
import org.jspecify.annotations.Nullable;

/**
 * Colours one item's pixels, as a fragment shader would, by its plain {@link Material}. It does so a pixel at a time, and
 * the {@link SpanBlender} uses its parts on many at once.
 */
final class PixelShader {

    /** A filtered texel's channel at its fullest. */
    private static final int OPAQUE = 255 * 256;

    final FrameSampler frame = new FrameSampler();
    final FrameSampler following = new FrameSampler();

    // A texture coordinate is sampled at origin + coordinate × scale.
    double scaleU, scaleV, originU, originV;

    boolean multiplied;

    boolean dissolves;

    /** The {@link TexelSampler#share} of the following frame, and the way there. */
    int nextShare;

    int nextU;
    int nextV;

    private final PixelBand band;
    private @Nullable Mipmaps used;
    private int level;
    /** The dissolve's two numbers at the item's upper end, and then at its lower end. */
    private final float[] cuts = new float[4];

    /** The alpha at which erosion starts, and the share that is lost for each step below that, with 16 more bits. */
    private long cutStart, cutSlope;

    PixelShader(PixelBand band) {
        this.band = band;
    }

    /**
     * Takes up an item.
     *
     * @param density texels of the full image to a pixel
     * @param inside whether every coordinate will lie within the item's rectangle
     */
    void begin(ItemArrays items, Material material, int item, double density, boolean inside) {
        float[] uv = items.uvs;
        Mipmaps mipmaps = material.mipmaps;
        Texture whole = material.texture;
        boolean strip = material.strips, nearest = material.nearest;
        float left = strip ? whole.edge(0) : uv[4 * item], top = strip ? whole.edge(1) : uv[4 * item + 1];
        float right = strip ? whole.edge(2) : uv[4 * item + 2], bottom = strip ? whole.edge(3) : uv[4 * item + 3];
        multiplied = material.multiplied;
        dissolves = material.has(Dissolve.STEP);
        if (dissolves) {
            System.arraycopy(items.numbers(Dissolve.STEP), 2 * (strip ? item - 1 : item), cuts, 0, 2);
            System.arraycopy(items.numbers(Dissolve.STEP), 2 * item, cuts, 2, 2);
            moveAlongSegment(0);
        }
        float du = 0, dv = 0;
        nextShare = 0;
        if (material.has(TextureSheet.NEXT_FRAME)) {
            float[] next = items.numbers(TextureSheet.NEXT_FRAME);
            du = next[3 * item];
            dv = next[3 * item + 1];
            nextShare = TexelSampler.share(next[3 * item + 2]);
        }
        float wide = Math.abs(right - left) * mipmaps.bitmap().width(0),
                tall = Math.abs(bottom - top) * mipmaps.bitmap().height(0);
        use(mipmaps, nearest ? 0 : TexelSampler.levelFor(mipmaps, density, wide > tall ? wide : tall));
        frame.select(mipmaps, level, nearest, inside, left, top, right, bottom);
        if (nextShare > 0) {
            following.select(mipmaps, level, nearest, inside, left + du, top + dv, right + du, bottom + dv);
            nextU = (int) Math.round(du * scaleU);
            nextV = (int) Math.round(dv * scaleV);
        }
    }

    /** Says that the next pixel lies a share of the way from a segment's first rung to its second. */
    void moveAlongSegment(double share) {
        if (dissolves) {
            cutStart = (long) ((float) Numbers.mix(cuts[0], cuts[2], share) * OPAQUE);
            cutSlope = (long) (0x1p16f * TexelSampler.ONE / ((float) Numbers.mix(cuts[1], cuts[3], share) * OPAQUE));
        }
    }

    /** Makes room to work on some pixels at once. */
    void reserve(int pixels) {

        frame.reserve(pixels);
        following.reserve(pixels);
    }

    private void use(Mipmaps mipmaps, int wanted) {
        if (mipmaps.equals(used) && wanted == level) {
            return;
        }
        used = mipmaps;
        level = wanted;
        double width = (double) mipmaps.width(level) * TexelSampler.ONE,
                height = (double) mipmaps.height(level) * TexelSampler.ONE;
        scaleU = (mipmaps.x(1) - mipmaps.x(0)) * width;
        scaleV = (mipmaps.y(1) - mipmaps.y(0)) * height;
        originU = mipmaps.x(0) * width - TexelSampler.ONE / 2.0;
        originV = mipmaps.y(0) * height - TexelSampler.ONE / 2.0;
    }

    /** The texel at coordinates as {@link TexelSampler#sample} takes them, mixed with the next frame's. */
    long sample(int u, int v) {

        return nextShare > 0
                ? mixFrames(frame.sample(u, v), following.sample(u + nextU, v + nextV))
                : frame.sample(u, v);
    }

    private long mixFrames(long texel, long next) {
        return TexelSampler.scaled(texel, TexelSampler.ONE - nextShare) + TexelSampler.scaled(next, nextShare);
    }

    /** The share of a texel that {@link Dissolve} leaves. In fixed point, a loop over this has no branch and is vectorised. */
    long kept(long texel) {
        return atLeastZero(TexelSampler.ONE - ((atLeastZero(cutStart - (texel >>> 48)) * cutSlope) >>> 16));
    }

    /** The larger of a number and 0, without a branch: it is masked by the opposite of its sign bit. */
    private static long atLeastZero(long value) {
        return value & ((value >>> 63) - 1);
    }

    /** A texel times a colour of {@link PixelBand#factor}s. What a glow takes beyond full spills into all three channels. */
    static long colored(long texel, long red, long green, long blue, long alpha) {
        long r = ((texel >>> 16 & PixelBand.FULL) * red) >>> 16;
        long g = ((texel >>> 32 & PixelBand.FULL) * green) >>> 16;
        long b = ((texel & PixelBand.FULL) * blue) >>> 16;
        if ((r | g | b) > PixelBand.FULL) {
            long spill = (Math.max(r, Math.max(g, b)) - PixelBand.FULL) / 4;
            r = Math.min(PixelBand.FULL, r + spill);
            g = Math.min(PixelBand.FULL, g + spill);
            b = Math.min(PixelBand.FULL, b + spill);
        }
        return b | r << 16 | g << 32 | (((texel >>> 48) * alpha) >>> 16) << 48;
    }

    /**
     * Erodes a texel, colours it, and blends it into one of the band's pixels.
     *
     * @param red a {@link PixelBand#factor}, as are the other three
     * @param coverage the {@link TexelSampler#share} of the pixel that the item covers
     */
    void paint(int at, long texel, long red, long green, long blue, long alpha, int coverage) {
        long shaded = dissolves ? TexelSampler.scaled(texel, kept(texel)) : texel;
        long source = colored(shaded, red, green, blue, alpha);
        source = TexelSampler.scaled(source, Math.min(TexelSampler.ONE, coverage));
        band.pixels[at] = multiplied
                ? PixelBand.multiplied(band.pixels[at], source)
                : PixelBand.sum(PixelBand.dimmed(band.pixels[at], source), source);
    }
}
