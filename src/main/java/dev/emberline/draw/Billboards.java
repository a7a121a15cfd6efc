package dev.emberline.draw;

import dev.emberline.core.math.Trig;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.modules.Renderer;
import java.util.Arrays;
import java.util.List;

/**
 * A stretch of a draw list that is one pool of the commonest quads: those that face the camera, in the pool's order,
 * and at most spin. What {@link Quads} works out for each particle is the same for all of these, so the pool's columns
 * and a few settings describe them, and plain loops or a vertex shader can do the rest.
 */
public final class Billboards {
    /** The length of {@link #settings}. */
    public static final int SETTINGS = 32;

    private static final List<Column<float[]>> COLUMNS = List.of(
            Columns.X,
            Columns.Y,
            Columns.Z,
            Columns.WIDTH,
            Columns.HEIGHT,
            Columns.RED,
            Columns.GREEN,
            Columns.BLUE,
            Columns.ALPHA,
            Columns.ROTATION);
    private static final int SIZE_COLUMN = 3;
    private static final int COLOR_COLUMN = 5;
    private static final int ROTATION_COLUMN = 9;

    private static final int ORIGIN = 12;
    private static final int RIGHT = 16;
    private static final int UP = 20;
    private static final int COVER = 23;
    private static final int TINT = 24;
    private static final int UV = 28;

    private final float[][] columns = new float[COLUMNS.size()][];
    private final float[] settings = new float[SETTINGS];
    private final double[] vector = new double[3];
    private int first;
    private int count;
    private boolean spins;

    Billboards() {}

    /** Whether a style allows it, if need be with {@link Streaks}. The pool must also have no facing, tilt or mirroring. */
    static boolean suit(Renderer.Style style) {
        return (style.mode() == Renderer.Mode.BILLBOARD || style.followsVelocity())
                && style.alignment() == Renderer.Alignment.VIEW
                && style.sort() == Renderer.Sort.YOUNGEST_IN_FRONT
                && style.pivot().x() == 0
                && style.pivot().y() == 0;
    }

    /** Its first item in the list. */
    public int first() {
        return first;
    }

    public int count() {
        return count;
    }

    /** The number of columns: x, y, z, width, height, red, green, blue, alpha, and the degrees of spin if it has any. */
    public int columns() {
        return spins ? ROTATION_COLUMN + 1 : ROTATION_COLUMN;
    }

    public float[] column(int index) {
        return columns[index];
    }

    /**
     * Eight rows of four: the world's images of the X, Y and Z axes and of the origin; the first half-axis of a quad of
     * size 1; its second, and then 0 if additive or else 1; the tint; the texture rectangle.
     */
    public float[] settings() {
        return settings;
    }

    /** Stands for a pool, whose items start at one that has its texture rectangle already. */
    void bind(Painter painter, ParticleArrays pool, int firstItem) {
        first = firstItem;
        count = pool.count();
        spins = pool.has(Columns.ROTATION);
        for (int c = 0; c < columns(); c++) {
            columns[c] = pool.column(COLUMNS.get(c));
        }
        for (int axis = 0; axis < 3; axis++) {
            painter.vector(vector, axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
            set(4 * axis, vector, 1);
        }
        painter.point(vector, 0, 0, 0);
        set(ORIGIN, vector, 1);
        double half = painter.pose.scale() / 2;
        set(RIGHT, painter.camera.right, painter.pose.isMirrored() ? -half : half);
        set(UP, painter.camera.up, half);
        settings[COVER] = painter.style.blend() == Renderer.Blend.ADDITIVE ? 0 : 1;
        System.arraycopy(painter.tint, 0, settings, TINT, 4);
        System.arraycopy(painter.list.uvs(), 4 * first, settings, UV, 4);
    }

    /** Lets go of the pool. */
    void release() {
        Arrays.fill(columns, null);
    }

    /** Fills in its items' centres, axes, texture rectangles and colours. */
    void write(DrawList list) {
        writeCenters(list.centers());
        writeAxes(list.axes());
        list.repeatUv(first, count);
        writeColors(list.colors());
    }

    private void set(int at, double[] xyz, double factor) {
        for (int c = 0; c < 3; c++) {
            settings[at + c] = (float) (xyz[c] * factor);
        }
    }

    private void writeCenters(float[] out) {
        float[] m = settings, xs = columns[0], ys = columns[1], zs = columns[2];
        float xx = m[0], xy = m[1], xz = m[2], yx = m[4], yy = m[5], yz = m[6], zx = m[8], zy = m[9], zz = m[10];
        float originX = m[ORIGIN], originY = m[ORIGIN + 1], originZ = m[ORIGIN + 2];
        for (int i = 0; i < count; i++) {
            float x = xs[i], y = ys[i], z = zs[i];
            int at = 3 * (first + i);
            out[at] = originX + (x * xx + y * yx + z * zx);
            out[at + 1] = originY + (x * xy + y * yy + z * zy);
            out[at + 2] = originZ + (x * xz + y * yz + z * zz);
        }
    }

    private void writeAxes(float[] out) {
        float[] widths = columns[SIZE_COLUMN], heights = columns[SIZE_COLUMN + 1];
        float rightX = settings[RIGHT], rightY = settings[RIGHT + 1], rightZ = settings[RIGHT + 2];
        float upX = settings[UP], upY = settings[UP + 1], upZ = settings[UP + 2];
        for (int i = 0; i < count; i++) {
            float width = widths[i], height = heights[i], sin = 0, cos = 1;
            if (spins) {
                double turns = columns[ROTATION_COLUMN][i] * (1 / 360.0);
                sin = (float) Trig.sinTurns(turns);
                cos = (float) Trig.cosTurns(turns);
            }
            int at = 6 * (first + i);
            out[at] = (rightX * cos + upX * sin) * width;
            out[at + 1] = (rightY * cos + upY * sin) * width;
            out[at + 2] = (rightZ * cos + upZ * sin) * width;
            out[at + 3] = (upX * cos - rightX * sin) * height;
            out[at + 4] = (upY * cos - rightY * sin) * height;
            out[at + 5] = (upZ * cos - rightZ * sin) * height;
        }
    }

    private void writeColors(float[] out) {
        float[] reds = columns[COLOR_COLUMN], greens = columns[COLOR_COLUMN + 1];
        float[] blues = columns[COLOR_COLUMN + 2], alphas = columns[COLOR_COLUMN + 3];
        float red = settings[TINT], green = settings[TINT + 1], blue = settings[TINT + 2], alpha = settings[TINT + 3];
        float cover = settings[COVER];
        for (int i = 0; i < count; i++) {
            float opacity = DrawList.unit(alphas[i] * alpha);
            int at = 4 * (first + i);
            out[at] = DrawList.unit(reds[i] * red) * opacity;
            out[at + 1] = DrawList.unit(greens[i] * green) * opacity;
            out[at + 2] = DrawList.unit(blues[i] * blue) * opacity;
            out[at + 3] = cover * opacity;
        }
    }
}
