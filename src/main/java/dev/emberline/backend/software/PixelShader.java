package dev.emberline.backend.software;

import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.geometry.Material;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.Fragments;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.draw.Mipmaps;
import dev.emberline.draw.Texture;
import dev.emberline.modules.TextureSheet;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Colours one item's pixels, as a fragment shader would, by its {@link Material}. It does so a pixel at a time, and
 * the {@link SpanBlender} uses its parts on many at once.
 */
final class PixelShader {

    /** A whole frame, in the fixed point of the coordinates that go through a step. */
    private static final float FRAME = 1 << 28;

    final FrameSampler frame = new FrameSampler();
    final FrameSampler following = new FrameSampler();

    // A texture coordinate is sampled at origin + coordinate × scale.
    double scaleU, scaleV, originU, originV;

    boolean multiplied;

    /** The sets of the item's steps that change its coordinates, and its opacity. */
    int coordinateSteps, opacitySteps;

    /** The {@link TexelSampler#share} of the following frame, and the way there. */
    int nextShare;

    int nextU;
    int nextV;

    private final PixelBand band;
    private @Nullable Mipmaps used;
    private int level;
    private final WrappingSampler wrapping = new WrappingSampler(), wrappingNext = new WrappingSampler();
    private final long[] single = new long[1];
    private Fragments fragments = new Fragments(1);
    private float footprintU, footprintV;

    /** For each step, by its order: its numbers at the item's upper end, at its lower end, and at the pixel in hand. */
    private final float[][][] numbers = new float[Integer.SIZE][3][ShadingStep.MOST_NUMBERS];

    /** The steps whose numbers differ between the two rungs of a segment. */
    private int varyingSteps;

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
        takeSteps(items, material, item);
        float[] next = numbers[TextureSheet.NEXT_FRAME.order][2];
        float du = next[0], dv = next[1];
        nextShare = (material.steps & TextureSheet.NEXT_FRAME.bit()) == 0 ? 0 : TexelSampler.share(next[2]);
        if (coordinateSteps != 0) {
            used = null;
            scaleU = FRAME / (right - left);
            scaleV = FRAME / (bottom - top);
            originU = -left * scaleU;
            originV = -top * scaleV;
            wrapping.select(material, left, top, right, bottom);
            wrappingNext.select(material, left + du, top + dv, right + du, bottom + dv);
            return;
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

    private void takeSteps(ItemArrays items, Material material, int item) {
        coordinateSteps = material.coordinateSteps;
        opacitySteps = varyingSteps = 0;
        for (int rest = material.steps; rest != 0; rest &= rest - 1) {
            ShadingStep step = ShadingStep.first(rest);
            float[][] own = numbers[step.order];
            for (int i = 0; i < own.length; i++) {
                int from = i == 0 && material.strips ? item - 1 : item;
                System.arraycopy(items.numbers(step), step.stride * from, own[i], 0, step.numbers);
            }
            opacitySteps |= step.stage == ShadingStep.Stage.OPACITY ? step.bit() : 0;
            varyingSteps |= material.strips && !Arrays.equals(own[0], own[1]) ? step.bit() : 0;
        }
    }

    /** Says how much of a frame's width and height one pixel spans. */
    void setFootprint(double across, double along) {
        footprintU = (float) across;
        footprintV = (float) along;
    }

    /** Says that the next pixel lies a share of the way from a segment's first rung to its second. */
    void moveAlongSegment(double share) {
        for (int rest = varyingSteps; rest != 0; rest &= rest - 1) {
            float[][] own = numbers[ShadingStep.first(rest).order];
            for (int i = 0; i < ShadingStep.first(rest).numbers; i++) {
                own[2][i] = (float) Numbers.mix(own[0][i], own[1][i], share);
            }
        }
    }

    /** Makes room to work on some pixels at once. */
    void reserve(int pixels) {
        fragments = new Fragments(pixels);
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
        if (coordinateSteps != 0) {
            sampleMoved(single, 0, 1, u, v, 0, 0);
            return single[0];
        }
        return nextShare > 0
                ? mixFrames(frame.sample(u, v), following.sample(u + nextU, v + nextV))
                : frame.sample(u, v);
    }

    private long mixFrames(long texel, long next) {
        return TexelSampler.scaled(texel, TexelSampler.ONE - nextShare) + TexelSampler.scaled(next, nextShare);
    }

    /** Takes the coordinates along a line through their steps, and writes the texels that they then lead to. */
    void sampleMoved(long[] out, int start, int count, int u, int v, int du, int dv) {
        Fragments pixels = fragments;
        for (int i = 0; i < count; i++) {
            pixels.u[i] = (u + i * du) / FRAME;
            pixels.v[i] = (v + i * dv) / FRAME;
            pixels.footprintU[i] = footprintU;
            pixels.footprintV[i] = footprintV;
        }
        for (int rest = coordinateSteps; rest != 0; rest &= rest - 1) {
            run(ShadingStep.first(rest), count);
        }
        for (int i = 0; i < count; i++) {
            long texel = wrapping.sample(pixels, i);
            out[start + i] = nextShare > 0 ? mixFrames(texel, wrappingNext.sample(pixels, i)) : texel;
        }
    }

    /** Takes some texels through their steps. */
    void shade(long[] texels, int count) {
        fragments.texels = texels;
        long[] kept = fragments.kept;
        for (int rest = opacitySteps; rest != 0; rest &= rest - 1) {
            run(ShadingStep.first(rest), count);
            for (int i = 0; i < count; i++) {
                texels[i] = TexelSampler.scaled(texels[i], kept[i]);
            }
        }
    }

    private void run(ShadingStep step, int count) {
        fragments.count = count;
        fragments.numbers = numbers[step.order][2];
        step.function.accept(fragments);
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
     * Takes a texel through its steps, colours it, and blends it into one of the band's pixels.
     *
     * @param red a {@link PixelBand#factor}, as are the other three
     * @param coverage the {@link TexelSampler#share} of the pixel that the item covers
     */
    void paint(int at, long texel, long red, long green, long blue, long alpha, int coverage) {
        long shaded = texel;
        if (opacitySteps != 0) {
            single[0] = texel;
            shade(single, 1);
            shaded = single[0];
        }
        long source = colored(shaded, red, green, blue, alpha);
        source = TexelSampler.scaled(source, Math.min(TexelSampler.ONE, coverage));
        band.pixels[at] = multiplied
                ? PixelBand.multiplied(band.pixels[at], source)
                : PixelBand.sum(PixelBand.dimmed(band.pixels[at], source), source);
    }
}
