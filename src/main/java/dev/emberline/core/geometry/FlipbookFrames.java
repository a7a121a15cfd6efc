package dev.emberline.core.geometry;

import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.modules.TextureSheet;

/** Writes which part of the texture each item shows, and the way from there to the frame that it fades into. */
final class FlipbookFrames {
    private FlipbookFrames() {}

    /** Row i of the pool is item first + i. */
    static void writeQuads(DrawableEmitter emitter, Material material, ParticleRows pool, ItemArrays out, int first) {
        float[] edges = material.edges;
        int columns = emitter.compiled.tiles.columns(), end = pool.end;
        float left = edges[0], across = (edges[2] - left) / columns;
        float top = edges[1], down = (edges[3] - top) / emitter.compiled.tiles.rows();
        if (!emitter.animates) {
            for (int i = pool.from; i < end; i++) {
                out.setUv(first + i, left, top, left + across, top + down);
            }
            return;
        }
        float[] frames = pool.column(Columns.FRAME);
        for (int i = pool.from; i < end; i++) {
            int row = (int) frames[i] / columns, column = (int) frames[i] - row * columns;
            out.setUv(
                    first + i,
                    left + column * across,
                    top + row * down,
                    left + (column + 1) * across,
                    top + (row + 1) * down);
        }
        if (material.has(TextureSheet.NEXT_FRAME)) {
            float[] numbers = out.numbersToWrite(TextureSheet.NEXT_FRAME);
            float[] nexts = pool.column(Columns.NEXT_FRAME.get(0)), shares = pool.column(Columns.NEXT_FRAME.get(1));
            for (int i = pool.from; i < end; i++) {
                writeNext((int) frames[i], (int) nexts[i], shares[i], columns, across, down, numbers, first + i);
            }
        }
    }

    /** The items from the first on are the rungs of row i's beam. */
    static void writeRungs(
            DrawableEmitter emitter, Material material, ParticleRows pool, int i, ItemArrays out, int first) {
        int columns = emitter.compiled.tiles.columns(), frame = (int) pool.column(Columns.FRAME)[i];
        int row = frame / columns, column = frame - row * columns;
        float across = 1f / columns, down = 1f / emitter.compiled.tiles.rows();
        float[] sides = out.numbersToWrite(TextureSheet.STRIP_FRAME);
        for (int item = first; item < out.size; item++) {
            sides[4 * item] = column * across;
            sides[4 * item + 1] = row * down;
            sides[4 * item + 2] = (column + 1) * across;
            sides[4 * item + 3] = (row + 1) * down;
        }
        if (material.has(TextureSheet.NEXT_FRAME)) {
            float[] numbers = out.numbersToWrite(TextureSheet.NEXT_FRAME);
            int next = (int) pool.column(Columns.NEXT_FRAME.get(0))[i];
            float share = pool.column(Columns.NEXT_FRAME.get(1))[i];
            for (int item = first; item < out.size; item++) {
                writeNext(frame, next, share, columns, across, down, numbers, item);
            }
        }
    }

    private static void writeNext(
            int frame, int next, float share, int columns, float across, float down, float[] numbers, int item) {
        int rows = next / columns - frame / columns;
        numbers[3 * item] = (next - frame - rows * columns) * across;
        numbers[3 * item + 1] = rows * down;
        numbers[3 * item + 2] = share;
    }
}
