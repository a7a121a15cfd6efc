package dev.emberline.core.geometry;

import dev.emberline.draw.Camera;

/** The matrix that a graphics card draws a list with, column after column. */
public final class ClipMatrix {
    /** A depth range of its own is this many times as deep as the solids, so that 16 bits are fine enough. */
    private static final double RANGE = 8;

    /** The range has room to spare, so it is enough to measure about this many of a batch's solids. */
    private static final int SAMPLED = 64;

    public final float[] values = new float[16];

    /** Whether the shaders hold depth within −1..1, so that the near and far planes cut nothing. */
    public boolean holdsDepth;

    private final ItemExtent extent = new ItemExtent();

    /** Takes a camera's matrix. If the scene has no depth of its own, as a 2D one has not, depth is fitted to the list's solids. */
    public void set(Camera camera, BatchList list, boolean sceneHasDepth) {
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) camera.matrix(i % 4, i / 4);
        }
        holdsDepth = !sceneHasDepth;
        if (sceneHasDepth) {
            return;
        }
        double near = Double.POSITIVE_INFINITY, far = Double.NEGATIVE_INFINITY;
        for (int b = 0; b < list.solids.size(); b++) {
            SurfaceBatch batch = list.solids.get(b);

            double largest = 0;
            float[] centers = list.shaded.centers;
            float x = (float) -camera.back(0),
                    y = (float) -camera.back(1),
                    z = (float) -camera.back(2),
                    least = Float.MAX_VALUE,
                    most = -least;
            for (int i = 0; i < batch.count; i++) {
                int item = batch.items[i];
                float depth = x * centers[3 * item] + y * centers[3 * item + 1] + z * centers[3 * item + 2];
                least = depth < least ? depth : least;
                most = depth > most ? depth : most;
                if (i % (1 + batch.count / SAMPLED) == 0) {
                    largest = Math.max(largest, extent.set(list.shaded, batch.material(), item).radius);
                }
            }
            near = Math.min(near, least - largest);
            far = Math.max(far, most + largest);
        }
        double scale = far > near ? 2 / (RANGE * (far - near)) : 0;
        for (int c = 0; c < 3; c++) {
            values[4 * c + 2] = (float) (-camera.back(c) * scale);
        }
        values[14] = far > near ? (float) (-(near + far) / 2 * scale) : 0;
    }
}
