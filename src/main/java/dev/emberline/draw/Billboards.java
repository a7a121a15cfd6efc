package dev.emberline.draw;

import dev.emberline.math.Trig;
import dev.emberline.modules.Renderer;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.ParticlePool;

/**
 * The quick way to add the commonest quads: those that face the camera, in the pool's order, and at most spin. What
 * {@link Quads} works out for each particle is the same for all of these, so each array is filled by one plain loop.
 */
final class Billboards {
    private final Painter painter;
    private final double[] column = new double[3];

    /** From simulation space to the world: the images of the three axes, and then of the origin. */
    private final float[] toWorld = new float[12];

    Billboards(Painter painter) {
        this.painter = painter;
    }

    /** Whether a style allows it. The pool must also have no facing, tilt or mirroring. */
    static boolean suit(Renderer.Style style) {
        return style.mode() == Renderer.Mode.BILLBOARD
                && style.alignment() == Renderer.Alignment.VIEW
                && style.sort() == Renderer.Sort.YOUNGEST_IN_FRONT
                && style.pivot().x() == 0
                && style.pivot().y() == 0;
    }

    /** Adds a pool's centres, axes and colours, and returns the first item. */
    int add(ParticlePool pool) {
        int first = painter.list.addQuads(pool.count());
        for (int axis = 0; axis < 4; axis++) {
            if (axis < 3) {
                painter.vector(column, axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
            } else {
                painter.point(column, 0, 0, 0);
            }
            for (int c = 0; c < 3; c++) {
                toWorld[3 * axis + c] = (float) column[c];
            }
        }
        setCenters(pool, first);
        setAxes(pool, first);
        if (pool.has(Attribute.ROTATION)) {
            spin(pool, first);
        }
        setColors(pool, first);
        return first;
    }

    private void setCenters(ParticlePool pool, int first) {
        float[] out = painter.list.centers(), m = toWorld;
        float[] xs = pool.column(Attribute.X), ys = pool.column(Attribute.Y), zs = pool.column(Attribute.Z);
        float xx = m[0], xy = m[1], xz = m[2], yx = m[3], yy = m[4], yz = m[5], zx = m[6], zy = m[7], zz = m[8];
        float originX = m[9], originY = m[10], originZ = m[11];
        for (int i = 0, count = pool.count(); i < count; i++) {
            float x = xs[i], y = ys[i], z = zs[i];
            int at = 3 * (first + i);
            out[at] = originX + (x * xx + y * yx + z * zx);
            out[at + 1] = originY + (x * xy + y * yy + z * zy);
            out[at + 2] = originZ + (x * xz + y * yz + z * zz);
        }
    }

    private void setAxes(ParticlePool pool, int first) {
        float[] out = painter.list.axes(),
                widths = pool.column(Attribute.WIDTH),
                heights = pool.column(Attribute.HEIGHT);
        double[] right = painter.camera.right, up = painter.camera.up;
        double tall = painter.pose.scale() / 2, wide = painter.pose.isMirrored() ? -tall : tall;
        float rightX = (float) (right[0] * wide),
                rightY = (float) (right[1] * wide),
                rightZ = (float) (right[2] * wide);
        float upX = (float) (up[0] * tall), upY = (float) (up[1] * tall), upZ = (float) (up[2] * tall);
        for (int i = 0, count = pool.count(); i < count; i++) {
            float width = widths[i], height = heights[i];
            int at = 6 * (first + i);
            out[at] = rightX * width;
            out[at + 1] = rightY * width;
            out[at + 2] = rightZ * width;
            out[at + 3] = upX * height;
            out[at + 4] = upY * height;
            out[at + 5] = upZ * height;
        }
    }

    /** Mixes each half-axis with the other's direction. */
    private void spin(ParticlePool pool, int first) {
        float[] out = painter.list.axes(), degrees = pool.column(Attribute.ROTATION);
        float[] widths = pool.column(Attribute.WIDTH), heights = pool.column(Attribute.HEIGHT);
        double[] right = painter.camera.right, up = painter.camera.up;
        double tall = painter.pose.scale() / 2, wide = painter.pose.isMirrored() ? -tall : tall;
        for (int i = 0, count = pool.count(); i < count; i++) {
            double turns = degrees[i] * (1 / 360.0), sin = Trig.sinTurns(turns), cos = Trig.cosTurns(turns);
            double raised = widths[i] * tall * sin, leaning = heights[i] * wide * sin;
            for (int c = 0, at = 6 * (first + i); c < 3; c++) {
                out[at + c] = (float) (out[at + c] * cos + up[c] * raised);
                out[at + 3 + c] = (float) (out[at + 3 + c] * cos - right[c] * leaning);
            }
        }
    }

    private void setColors(ParticlePool pool, int first) {
        float[] out = painter.list.colors(), tint = painter.tint;
        float[] reds = pool.column(Attribute.RED), greens = pool.column(Attribute.GREEN);
        float[] blues = pool.column(Attribute.BLUE), alphas = pool.column(Attribute.ALPHA);
        float red = tint[0], green = tint[1], blue = tint[2], alpha = tint[3];
        float cover = painter.style.blend() == Renderer.Blend.ADDITIVE ? 0 : 1;
        for (int i = 0, count = pool.count(); i < count; i++) {
            float opacity = DrawList.unit(alphas[i] * alpha);
            int at = 4 * (first + i);
            out[at] = DrawList.unit(reds[i] * red) * opacity;
            out[at + 1] = DrawList.unit(greens[i] * green) * opacity;
            out[at + 2] = DrawList.unit(blues[i] * blue) * opacity;
            out[at + 3] = cover * opacity;
        }
    }
}
