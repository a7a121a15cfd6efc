package dev.emberline.modules;

import dev.emberline.math.Lanes;
import dev.emberline.pool.Batch;
import dev.emberline.pool.Columns;
import dev.emberline.pool.Stage;
import dev.emberline.pool.TintSampler;
import org.jspecify.annotations.Nullable;

/**
 * Works out a batch's sizes and colours: the start values, times what modules make of them.
 *
 * <p>A frame costs about one unit for each pass over an array. So a start value that all particles share is kept as one
 * number, a square's height is not worked out, and the colour over lifetime is written straight into place.
 */
public final class Looks {
    private final Program program;
    private final boolean square;
    private final boolean needsHeight;
    private final @Nullable TintSampler overLife;

    /** The start width, height and four colour components. Each is NaN if particles keep their own. */
    private final float[] shared;

    Looks(Program program, @Nullable TintSampler overLife) {
        this.program = program;
        this.overLife = overLife;
        square = program.isSquare();
        needsHeight = program.needs(Program.Need.SIZES) || program.needs(Program.Need.LOOKS);
        shared = new float[6];
        shared[0] = program.shared(Columns.START_WIDTH);
        shared[1] = program.shared(Columns.START_HEIGHT);
        for (int c = 0; c < 4; c++) {
            shared[2 + c] = program.shared(Columns.START_COLOR.get(c));
        }
    }

    /** Works out sizes. A square's height is left out of date, unless a kernel needs it. */
    public void measure(Batch batch) {
        product(batch.width, batch.scale, batch.startWidth, shared[0], batch.n);
        if (!square) {
            product(batch.height, batch.scale, batch.startHeight, shared[1], batch.n);
        }
        program.run(Stage.SIZE, batch);
        if (square && needsHeight) {
            Lanes.copy(batch.height, batch.width, batch.n);
        }
    }

    /** Works out size, colour and frame. */
    public void dress(Batch batch) {
        measure(batch);
        if (overLife != null) {
            overLife.values(batch, batch.life, batch.color);
        }
        for (int c = 0; c < 4; c++) {
            float start = shared[2 + c];
            if (overLife != null) {
                product(batch.color[c], batch.color[c], batch.startColor[c], start, start == 1 ? 0 : batch.n);
            } else if (Float.isNaN(start)) {
                Lanes.copy(batch.color[c], batch.startColor[c], batch.n);
            } else {
                Lanes.fill(batch.color[c], start, batch.n);
            }
        }
        program.run(Stage.COLOR, batch);
    }

    private static void product(float[] out, float[] factors, float[] own, float shared, int n) {
        if (Float.isNaN(shared)) {
            Lanes.product(out, factors, own, n);
        } else {
            Lanes.affine(out, factors, shared, 0, n);
        }
    }
}
