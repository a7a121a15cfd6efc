package dev.emberline.core.geometry;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.draw.Camera;
import dev.emberline.math.Bounds;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.modules.Refraction;

/** Where a shaded item may lie: a sphere in the world, and a rectangle on a screen that runs from −1 to 1 with Y up. */
public final class ItemExtent {
    public double x, y, z, radius;

    /** The left, bottom, right and top. They may lie beyond the screen. */
    public final double[] onScreen = new double[4];

    /** Finds the sphere. That of a rung holds the segment that leads to it. */
    public ItemExtent set(ItemArrays items, Material material, int item) {
        float[] centers = items.centers;
        x = centers[3 * item];
        y = centers[3 * item + 1];
        z = centers[3 * item + 2];
        double first = length(items.axes, 6 * item), second = length(items.axes, 6 * item + 3);
        if (material.isMesh) {
            float[] shape = items.numbers(ParticleMesh.SHAPE);
            int at = ParticleMesh.SHAPE.numbers * item;
            radius = material.template.radius(
                    2 * first,
                    2 * second,
                    2 * length(shape, at),
                    Math.abs(shape[at + 7]),
                    swell(items, material, item));
        } else if (material.strips) {
            radius = Numbers.length(x - centers[3 * item - 3], y - centers[3 * item - 2], z - centers[3 * item - 1])
                    + Math.max(first, length(items.axes, 6 * item - 6));
        } else {
            radius = Numbers.length(first, second, 0);
        }
        return this;
    }

    /** As {@link #set}, and grows a box to hold the ellipsoid within the item's own box, which is what a picture should show. */
    public void include(ItemArrays items, Material material, int item, Bounds box) {
        set(items, material, item);
        double[] reach = new double[3];
        for (int c = 0; c < 3; c++) {
            reach[c] = material.strips
                    ? Numbers.length(items.axes[6 * item], items.axes[6 * item + 1], items.axes[6 * item + 2])
                    : 2
                            * Numbers.length(
                                    items.axes[6 * item + c] * material.template.extent(0),
                                    items.axes[6 * item + 3 + c] * material.template.extent(1),
                                    third(items, material, item, c));
        }
        box.include(x - reach[0], y - reach[1], z - reach[2], x + reach[0], y + reach[1], z + reach[2]);
    }

    private static double third(ItemArrays items, Material material, int item, int component) {
        float[] shape = items.numbers(ParticleMesh.SHAPE);
        int at = ParticleMesh.SHAPE.numbers * item;
        return material.isMesh ? shape[at + component] * (material.template.extent(2) + Math.abs(shape[at + 7])) : 0;
    }

    private static double swell(ItemArrays items, Material material, int item) {
        double swell = 0;
        for (ShadingStep.Use use : material.uses) {
            swell += use.step().stage == ShadingStep.Stage.VERTEX
                    ? Math.abs(items.numbers(use.step())[use.step().numbers * (item + 1) - 1]) / 2
                    : 0;
        }
        return swell;
    }

    private static double length(float[] vectors, int at) {
        return Numbers.length(vectors[at], vectors[at + 1], vectors[at + 2]);
    }

    /** Finds the rectangle of the sphere. One that reaches behind the eye may cover the whole screen. */
    public ItemExtent project(Camera camera) {
        double near = row(camera, 3) - reach(camera, 3), far = row(camera, 3) + reach(camera, 3);
        for (int axis = 0; axis < 2; axis++) {
            double low = row(camera, axis) - reach(camera, axis), high = row(camera, axis) + reach(camera, axis);
            onScreen[axis] = far <= 0 ? 2 : near <= 0 ? -1 : low / (low < 0 ? near : far);
            onScreen[2 + axis] = far <= 0 ? 2 : near <= 0 ? 1 : high / (high > 0 ? near : far);
        }
        return this;
    }

    private double row(Camera camera, int row) {
        return camera.matrix(row, 0) * x
                + camera.matrix(row, 1) * y
                + camera.matrix(row, 2) * z
                + camera.matrix(row, 3);
    }

    private double reach(Camera camera, int row) {
        return radius * Numbers.length(camera.matrix(row, 0), camera.matrix(row, 1), camera.matrix(row, 2));
    }

    /** Finds the pixels that a refracting batch may read, as left, bottom, right and top within a picture. */
    public void findRefracted(BatchList list, SurfaceBatch batch, Camera camera, int width, int height, int[] out) {
        out[0] = width;
        out[1] = height;
        out[2] = out[3] = 0;
        for (int i = 0; i < batch.count; i++) {
            int item = batch.items[i];
            set(list.shaded, batch.material(), item);
            radius += 3
                    * length(list.shaded.axes, 6 * item)
                    * Math.abs(list.shaded.numbers(Refraction.STEP)[item]);
            project(camera);
            for (int axis = 0; axis < 2; axis++) {
                int size = axis == 0 ? width : height;
                out[axis] = Math.min(out[axis], (int) Math.max(0, (onScreen[axis] + 1) / 2 * size - 2));
                out[2 + axis] = Math.max(out[2 + axis], (int) Math.min(size, (onScreen[2 + axis] + 1) / 2 * size + 3));
            }
        }
    }
}
