package dev.emberline.web;

import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.geometry.LargePool;
import dev.emberline.core.geometry.Shaders;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.modules.Dissolve;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;

/** Copies a draw list's arrays, or a {@link LargePool}'s columns, to memory that WebGL can read, and sends them in one call. */
final class ItemRows {
    /** The first rows of the axes, uvs, colours, joins, dissolves and next frames. */
    final float[] itemRows = new float[8];

    /** The first row of each of a pool's columns, or −1 if it is absent. */
    final float[] columnRows = new float[LargePool.MOST_COLUMNS];

    /** The rows of the device's texture. */
    int height;

    private final Device device;
    private FloatBuffer numbers = buffer(32 * Shaders.ROW);

    /** For each run that is a pool, the row at which its columns start. */
    private int[] poolRows = {};

    private int rows;

    ItemRows(Device device) {
        this.device = device;
    }

    /** It is filled with zeros, since TeaVM hands out memory as it was left, and the ends of rows are sent too. */
    static FloatBuffer buffer(int floats) {
        return ByteBuffer.allocateDirect(Float.BYTES * floats)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer()
                .put(new float[floats]);
    }

    /** Sends all that the plain runs of a list draw. */
    void send(BatchList list) {
        ItemArrays items = list.items;
        int size = items.size, steps = 0, shadedEnd = 0, needed = rowsOf(22 * size + items.stripsEnd) + itemRows.length;
        for (int run = 0; run < list.runs(); run++) {
            LargePool pool = list.pool(run);
            needed += pool == null ? 0 : LargePool.MOST_COLUMNS * rowsOf(pool.count);
            steps |= list.steps(run);
            shadedEnd = list.steps(run) == 0 ? shadedEnd : list.start(list.firstBatch(run + 1));
        }
        reserve(needed, list.runs());
        put(items.centers, 3 * size);
        itemRows[0] = put(items.axes, 6 * size);
        itemRows[1] = put(items.uvs, 4 * size);
        itemRows[2] = put(items.colors, 4 * size);
        itemRows[3] = rows;
        for (int item = 0; item < items.stripsEnd; item++) {
            numbers.put(rows * Shaders.ROW + item, items.joined[item] ? 1 : 0);
        }
        rows += rowsOf(items.stripsEnd);
        for (int rest = steps; rest != 0; rest &= rest - 1) {
            ShadingStep step = ShadingStep.first(rest);
            itemRows[step.equals(Dissolve.STEP) ? 4 : 5] = put(items.numbers(step), step.numbers * shadedEnd);
        }
        for (int run = 0; run < list.runs(); run++) {
            LargePool pool = list.pool(run);
            poolRows[run] = rows;
            for (int column = 0; pool != null && column < pool.columns.size(); column++) {
                put(pool.columns.get(column), Math.min(pool.count, pool.columns.get(column).length));
            }
        }
        if (rows > 0) {
            height = device.setItems(numbers, Shaders.ROW, rows);
        }
    }

    /** Fills in {@link #columnRows} for a run of the list that was sent. */
    void findColumns(int run, LargePool pool) {
        Arrays.fill(columnRows, -1);
        for (int column = 0, row = poolRows[run]; column < pool.columns.size(); column++) {
            if (pool.columns.get(column).length > 0) {
                columnRows[column] = row;
                row += rowsOf(pool.count);
            }
        }
    }

    private void reserve(int needed, int runs) {
        if (needed * Shaders.ROW > numbers.capacity()) {
            numbers = buffer((needed + needed / 2) * Shaders.ROW);
        }
        poolRows = poolRows.length < runs ? new int[2 * runs] : poolRows;
        rows = 0;
    }

    /** Adds the start of an array on a new row, and returns that row. */
    private int put(float[] array, int length) {
        numbers.position(rows * Shaders.ROW);
        numbers.put(array, 0, length);
        rows += rowsOf(length);
        return rows - rowsOf(length);
    }

    private static int rowsOf(int floats) {
        return (floats + Shaders.ROW - 1) / Shaders.ROW;
    }
}
