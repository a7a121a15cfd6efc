package dev.emberline.backend.software;

/**
 * Blends the rows of one sprite into a band, many at a time.
 *
 * <p>The JIT vectorises only short loops with one index and no branch, and a sprite's row is too brief to repay one. So
 * texels are gathered end to end, the pixels under them are copied out to match, and a few flat loops do the arithmetic.
 */
final class SpanBlender {
    /** The pixels that are gathered before blending: few enough that the buffers stay in the nearest cache. */
    private static final int ENOUGH = 1024;

    private static final long EVEN = PixelBand.EVEN;

    private static final long WHITE = PixelBand.factor(1);

    private final PixelBand band;
    private final PixelShader shader;
    private final int[] starts = new int[PixelBand.ROWS];
    private final int[] lengths = new int[PixelBand.ROWS];
    private long[] under = new long[0], kept = new long[0];

    private int spans;
    private int size;

    private long[] factors = new long[4];
    private int du;
    private int dv;

    SpanBlender(PixelBand band, PixelShader shader) {
        this.band = band;
        this.shader = shader;
    }

    /**
     * Starts on the sprite that the shader has taken up.
     *
     * @param color four {@link PixelBand#factor}s
     * @param stepU the change of u from one pixel to the next, as {@code stepV} is of v
     */
    void begin(long[] color, int stepU, int stepV) {
        factors = color;
        du = stepU;
        dv = stepV;
        if (under.length < ENOUGH + band.width) {
            under = new long[ENOUGH + band.width];
            kept = new long[under.length];
            shader.reserve(under.length);
        }
    }

    /** Adds some pixels of one row of the band, the first of which is at (u, v). */
    void add(int start, int length, int u, int v) {
        if (size >= ENOUGH) {
            blend();
        }
        System.arraycopy(band.pixels, start, under, size, length);
        shader.frame.gather(size, size + length, u, v, du, dv);
        if (shader.nextShare > 0) {
            shader.following.gather(size, size + length, u + shader.nextU, v + shader.nextV, du, dv);
        }
        starts[spans] = start;
        lengths[spans++] = length;
        size += length;
    }

    /** Blends all that has been added. */
    void blend() {
        long[] source = shader.frame.gathered;
        long brightest = Math.max(factors[0], Math.max(factors[1], factors[2]));
        // Only a grey texel is sure to be no brighter than its alpha. Erosion leaves it grey.
        boolean grey =
                shader.frame.isGrey() && brightest <= WHITE && (shader.nextShare == 0 || shader.following.isGrey());
        filter(source, grey);
        if (shader.dissolves) {
            erode(source);
        }
        color(source, grey, brightest > WHITE);
        if (shader.multiplied) {
            for (int i = 0; i < size; i++) {
                under[i] = PixelBand.multiplied(under[i], source[i]);
            }
        } else if (grey && brightest <= factors[3]) {
            cover(under, source, size);
        } else {
            if (factors[3] != 0) {
                dim(under, source, size);
            }
            addSaturating(under, source, size);
        }
        for (int span = 0, at = 0; span < spans; at += lengths[span++]) {
            System.arraycopy(under, at, band.pixels, starts[span], lengths[span]);
        }
        spans = size = 0;
    }

    private void filter(long[] texels, boolean grey) {
        shader.frame.filter(size, grey);
        if (shader.nextShare > 0) {
            shader.following.filter(size, grey);
            scale(texels, TexelSampler.ONE - shader.nextShare, size);
            addScaled(texels, shader.following.gathered, shader.nextShare, size);
        }
    }

    private void erode(long[] texels) {
        long[] shares = kept;
        for (int i = 0; i < size; i++) {
            shares[i] = shader.kept(texels[i]);
        }
        for (int i = 0; i < size; i++) {
            texels[i] = TexelSampler.scaled(texels[i], shares[i]);
        }
    }

    private void color(long[] texels, boolean grey, boolean glows) {
        long red = factors[0], green = factors[1], blue = factors[2], alpha = factors[3];
        if (grey) {
            tintGrey(texels, size, red, blue | green << 32, alpha);
        } else if (glows) {
            for (int i = 0; i < size; i++) {
                texels[i] = PixelShader.colored(texels[i], red, green, blue, alpha);
            }
        } else {
            tintEven(texels, size, blue, green);
            tintOdd(texels, size, red, alpha);
        }
    }

    private static void scale(long[] texels, long share, int n) {
        for (int i = 0; i < n; i++) {
            texels[i] = TexelSampler.scaled(texels[i], share);
        }
    }

    private static void addScaled(long[] texels, long[] others, long share, int n) {
        for (int i = 0; i < n; i++) {
            texels[i] += TexelSampler.scaled(others[i], share);
        }
    }

    private static void tintGrey(long[] texels, int n, long red, long blueGreen, long alpha) {
        for (int i = 0; i < n; i++) {
            long light = texels[i] >>> 16 & PixelBand.FULL;
            texels[i] = ((light * blueGreen) >>> 16 & EVEN)
                    | ((light * red + (((texels[i] >>> 48) * alpha) << 32)) & ~EVEN);
        }
    }

    private static void tintEven(long[] texels, int n, long blue, long green) {
        for (int i = 0; i < n; i++) {
            long texel = texels[i];
            texels[i] = (texel & ~EVEN)
                    | (((texel & PixelBand.FULL) * blue + (texel & 0xFFFF00000000L) * green) >>> 16 & EVEN);
        }
    }

    private static void tintOdd(long[] texels, int n, long red, long alpha) {
        for (int i = 0; i < n; i++) {
            long odd = texels[i] >>> 16;
            texels[i] = (texels[i] & EVEN) | (((odd & PixelBand.FULL) * red + (odd & 0xFFFF00000000L) * alpha) & ~EVEN);
        }
    }

    /** For a source whose colour is nowhere above its alpha, so that no channel can overflow. */
    private static void cover(long[] under, long[] source, int n) {
        for (int i = 0; i < n; i++) {
            under[i] = PixelBand.dimmed(under[i], source[i]) + source[i];
        }
    }

    private static void dim(long[] under, long[] source, int n) {
        for (int i = 0; i < n; i++) {
            under[i] = PixelBand.dimmed(under[i], source[i]);
        }
    }

    private static void addSaturating(long[] under, long[] source, int n) {
        for (int i = 0; i < n; i++) {
            under[i] = PixelBand.sum(under[i], source[i]);
        }
    }
}
