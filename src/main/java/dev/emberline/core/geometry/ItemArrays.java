package dev.emberline.core.geometry;

import dev.emberline.core.module.ShadingStep;
import java.util.Arrays;

/** Quads and the rungs of strips as parallel arrays, in the layout that {@link DrawList} describes. */
public final class ItemArrays {
    public float[] centers = {}, axes = {}, uvs = {}, colors = {};
    public boolean[] joined = {};
    public int size;

    /** The item after the last rung. */
    public int stripsEnd;

    /** For each shading step, by its order: its numbers, which are 0 for an item without it, and the item after its last. */
    private final float[][] numbers = new float[Integer.SIZE][0];

    private final int[] ends = new int[Integer.SIZE];

    /** The set of the steps that have been written since the arrays were cleared. */
    private int written;

    /** A step's numbers, {@link ShadingStep#numbers} for each item. A step has no array until it is asked for. */
    public float[] numbers(ShadingStep step) {
        if (numbers[step.order].length < step.numbers * joined.length) {
            numbers[step.order] = Arrays.copyOf(numbers[step.order], step.numbers * joined.length);
        }
        return numbers[step.order];
    }

    /** The item from which on a step's numbers are all 0. */
    public int end(ShadingStep step) {
        return ends[step.order];
    }

    /** As {@link #numbers}, for writing those of items that have been added. */
    float[] numbersToWrite(ShadingStep step) {
        written |= step.bit();
        ends[step.order] = size;
        return numbers(step);
    }

    void clear() {
        for (; written != 0; written &= written - 1) {
            ShadingStep step = ShadingStep.first(written);
            Arrays.fill(numbers[step.order], 0, step.numbers * ends[step.order], 0);
            ends[step.order] = 0;
        }
        Arrays.fill(joined, 0, stripsEnd, false);
        size = stripsEnd = 0;
    }

    /** Adds some items for the caller to fill in, and returns the first. */
    int add(int count) {
        if (size + count > joined.length) {
            grow(Math.max(256, 2 * (size + count)));
        }
        size += count;
        return size - count;
    }

    private void grow(int capacity) {
        centers = Arrays.copyOf(centers, 3 * capacity);
        axes = Arrays.copyOf(axes, 6 * capacity);
        uvs = Arrays.copyOf(uvs, 4 * capacity);
        colors = Arrays.copyOf(colors, 4 * capacity);
        joined = Arrays.copyOf(joined, capacity);
        for (int rest = written; rest != 0; rest &= rest - 1) {
            numbers(ShadingStep.first(rest));
        }
    }

    /** Adds a copy of a quad that has a set of steps. */
    void addCopy(ItemArrays source, int from, int steps) {
        int to = add(1);
        System.arraycopy(source.centers, 3 * from, centers, 3 * to, 3);
        System.arraycopy(source.axes, 6 * from, axes, 6 * to, 6);
        System.arraycopy(source.uvs, 4 * from, uvs, 4 * to, 4);
        System.arraycopy(source.colors, 4 * from, colors, 4 * to, 4);
        for (int rest = steps; rest != 0; rest &= rest - 1) {
            ShadingStep step = ShadingStep.first(rest);
            System.arraycopy(
                    source.numbers(step), step.numbers * from, numbersToWrite(step), step.numbers * to, step.numbers);
        }
    }

    void setUv(int item, float left, float top, float right, float bottom) {
        uvs[4 * item] = left;
        uvs[4 * item + 1] = top;
        uvs[4 * item + 2] = right;
        uvs[4 * item + 3] = bottom;
    }

    /**
     * Sets an item's colour from straight components.
     *
     * @param intensity multiplies its light
     * @param additive the share of its cover to take away
     */
    void setColor(int item, float red, float green, float blue, float alpha, float intensity, float additive) {
        float opacity = unit(alpha), gain = intensity > 0 ? intensity : 0;
        float[] out = colors;
        out[4 * item] = unit(red) * opacity * gain;
        out[4 * item + 1] = unit(green) * opacity * gain;
        out[4 * item + 2] = unit(blue) * opacity * gain;
        out[4 * item + 3] = opacity * (1 - unit(additive));
    }

    /** The bits of 0..1 are in order, so one branch, which is seldom taken, tests both ends. A branch for each would often be mispredicted at 0. */
    private static float unit(float value) {
        return Float.floatToRawIntBits(value) + Integer.MIN_VALUE <= 0x3F800000 + Integer.MIN_VALUE
                ? value
                : value > 1 ? 1 : 0;
    }
}
