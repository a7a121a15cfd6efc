package dev.emberline.draw;

import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.modules.Renderer;

/** The quick way to point {@link Billboards} along their velocity, as sparks and rain are. {@link Quads} has the general one. */
final class Streaks {
    private Streaks() {}

    /** Replaces the half-axes of a pool's items, but for the particles that are at rest. */
    static void point(Painter painter, ParticleArrays pool, int first) {
        float[] out = painter.list.axes(), centers = painter.list.centers();
        float[] widths = pool.column(Columns.WIDTH), heights = pool.column(Columns.HEIGHT);
        float[] vx = pool.column(Columns.VELOCITY_X),
                vy = pool.column(Columns.VELOCITY_Y),
                vz = pool.column(Columns.VELOCITY_Z);
        Camera camera = painter.camera;
        double[] right = camera.right, up = camera.up, eye = camera.eye;
        boolean stretched = painter.style.mode() == Renderer.Mode.STRETCHED;
        double scale = painter.pose.scale(), halfWidth = painter.pose.isMirrored() ? -scale / 2 : scale / 2;
        double perHeight = scale / 2 * (stretched ? painter.style.lengthScale() : 1);
        double perSpeed = stretched ? painter.style.speedScale() / 2 : 0;
        for (int i = 0, count = pool.count(); i < count; i++) {
            double x = painter.turned(0, vx[i], vy[i], vz[i]),
                    y = painter.turned(1, vx[i], vy[i], vz[i]),
                    z = painter.turned(2, vx[i], vy[i], vz[i]);
            int item = first + i;
            if (camera.perspective) {
                // Motion along the line of sight does not show.
                double ex = eye[0] - centers[3 * item],
                        ey = eye[1] - centers[3 * item + 1],
                        ez = eye[2] - centers[3 * item + 2];
                double along = (x * ex + y * ey + z * ez) / (ex * ex + ey * ey + ez * ez);
                x -= along * ex;
                y -= along * ey;
                z -= along * ez;
            }
            double sideways = x * right[0] + y * right[1] + z * right[2], upward = x * up[0] + y * up[1] + z * up[2];
            double speed = Math.sqrt(sideways * sideways + upward * upward);
            if (speed > Quads.AT_REST * scale) {
                double inverse = 1 / speed,
                        wide = widths[i] * halfWidth * inverse,
                        tall = heights[i] * perHeight * inverse + perSpeed;
                for (int c = 0; c < 3; c++) {
                    out[6 * item + c] = (float) ((right[c] * upward - up[c] * sideways) * wide);
                    out[6 * item + 3 + c] = (float) ((right[c] * sideways + up[c] * upward) * tall);
                }
            }
        }
    }
}
