package dev.emberline.core.module;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.Kernel;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.TintSampler;
import org.jspecify.annotations.Nullable;

/**
 * Works out a batch's sizes and colours: the start values, times what modules make of them.
 *
 * <p>A frame costs about one unit for each pass over an array. So a start value that all particles share is kept as one
 * number, a square's height is not worked out, and the colour over lifetime is written straight into place.
 */
public final class SizeAndColor {
    private final Kernel[] sizeKernels;
    private final Kernel[] colorKernels;
    private final boolean square;
    private final boolean needsHeight;
    private final boolean deep;
    private final @Nullable TintSampler overLife;

    /** The start width, height and four colour components. Each is NaN if particles keep their own. */
    private final float[] shared;

    public SizeAndColor(EmitterBuilder builder) {
        sizeKernels = builder.kernelsAt(KernelStage.SIZE);
        colorKernels = builder.kernelsAt(KernelStage.COLOR);
        overLife = builder.colorOverLife;
        square = !builder.needs(EmitterBuilder.Need.HEIGHT);
        needsHeight = builder.needs(EmitterBuilder.Need.SIZES) || builder.needs(EmitterBuilder.Need.LOOKS);
        deep = builder.needs(EmitterBuilder.Need.DEPTH);
        shared = new float[6];
        shared[0] = builder.constants.getOrDefault(Columns.START_WIDTH, Float.NaN);
        shared[1] = builder.constants.getOrDefault(Columns.START_HEIGHT, Float.NaN);
        for (int c = 0; c < 4; c++) {
            shared[2 + c] = builder.constants.getOrDefault(Columns.START_COLOR.get(c), Float.NaN);
        }
    }

    /** Works out sizes. A square's height is left out of date, unless a kernel needs it. */
    public void computeSizes(ParticleBatch batch) {
        product(batch.width, batch.scale, batch.startWidth, shared[0], batch.n);
        if (!square) {
            product(batch.height, batch.scale, batch.startHeight, shared[1], batch.n);
        }
        if (deep) {
            FloatArrays.product(batch.depth, batch.scale, batch.startDepth, batch.n);
        }
        Kernel.applyAll(sizeKernels, batch);
        if (square && needsHeight) {
            FloatArrays.copy(batch.height, batch.width, batch.n);
        }
    }

    /** Works out size, colour and frame. */
    public void compute(ParticleBatch batch) {
        computeSizes(batch);
        if (overLife != null) {
            overLife.values(batch, batch.life, batch.color);
        }
        for (int c = 0; c < 4; c++) {
            float start = shared[2 + c];
            if (overLife != null) {
                if (start != 1) {
                    product(batch.color[c], batch.color[c], batch.startColor[c], start, batch.n);
                }
            } else if (Float.isNaN(start)) {
                FloatArrays.copy(batch.color[c], batch.startColor[c], batch.n);
            } else {
                FloatArrays.fill(batch.color[c], start, batch.n);
            }
        }
        Kernel.applyAll(colorKernels, batch);
    }

    private static void product(float[] out, float[] factors, float[] own, float shared, int n) {
        if (Float.isNaN(shared)) {
            FloatArrays.product(out, factors, own, n);
        } else {
            FloatArrays.affine(out, factors, shared, 0, n);
        }
    }
}
