package dev.emberline.draw;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Vectors;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.modules.Renderer;
import java.util.List;

/** Turns particles into quads, by the renderer's mode, alignment, pivot and sort order. */
final class Quads {
    /** A particle slower than this across the view is at rest, and drawn as a billboard. */
    static final double AT_REST = 1e-5;

    private static final float[] ABSENT = new float[0];

    private final Painter painter;
    private final Billboards billboards = new Billboards();

    private final double[] center = new double[3];
    private final double[] right = new double[3];
    private final double[] up = new double[3];
    private final double[] normal = new double[3];
    private final double[] heading = new double[3];

    private final float[][] position = new float[3][];
    private final float[][] color = new float[4][];
    private final float[][] pointing = new float[3][];
    private final float[][] tilt = new float[2][];
    private final float[][] axes = new float[9][];
    private final float[][] flips = new float[2][];
    private final float[][] nextFrame = new float[2][];
    private float[] width = ABSENT;
    private float[] height = ABSENT;
    private float[] rotation = ABSENT;
    private float[] frame = ABSENT;
    private float[] mirrored = ABSENT;
    private float[] intensity = ABSENT;
    private float[] additive = ABSENT;
    private float[] threshold = ABSENT;
    private float[] softness = ABSENT;

    Quads(Painter painter) {
        this.painter = painter;
    }

    void add(ParticleArrays pool, Texture texture, EmitterBuilder.Tiles tiles) {
        Renderer.Style style = painter.style;
        bind(pool, style);
        int count = pool.count();
        painter.list.use(texture, tiles, style, false);
        painter.list.reserve(count);
        if (Billboards.suit(style) && onlySpins(style)) {
            addBillboards(pool, texture, tiles);
            return;
        }

        int first = painter.list.size();
        for (int n = 0; n < count; n++) {
            int i = style.sort() == Renderer.Sort.OLDEST_IN_FRONT ? count - 1 - n : n;
            int item = addQuad(i, style);
            if (n == 0 || isAnimated()) {
                setFrame(item, i, texture, tiles);
            }
            painter.setColor(item, color[0][i], color[1][i], color[2][i], color[3][i]);
            setLook(item, i);
        }
        if (!isAnimated()) {
            painter.list.repeatUv(first, count);
        }
    }

    /** Takes up a pool, for {@link #addOne}. */
    void bind(ParticleArrays pool, Texture texture, EmitterBuilder.Tiles tiles) {
        bind(pool, painter.style);
        painter.list.use(texture, tiles, painter.style, false);
    }

    void addOne(int i, Texture texture, EmitterBuilder.Tiles tiles) {
        painter.list.reserve(1);
        int item = addQuad(i, painter.style);
        setFrame(item, i, texture, tiles);
        painter.setColor(item, color[0][i], color[1][i], color[2][i], color[3][i]);
        setLook(item, i);
    }

    private boolean isAnimated() {
        return frame.length + nextFrame[0].length > 0;
    }

    private boolean onlySpins(Renderer.Style style) {
        return (style.followsVelocity() || pointing[0].length == 0)
                && tilt[0].length + tilt[1].length + flips[0].length + flips[1].length + mirrored.length == 0;
    }

    private void addBillboards(ParticleArrays pool, Texture texture, EmitterBuilder.Tiles tiles) {
        DrawList list = painter.list;
        int count = pool.count(), first = list.addQuads(count);
        boolean animated = isAnimated(), shaded = intensity.length + threshold.length > 0;
        boolean streaks = painter.style.followsVelocity();
        setFrame(first, 0, texture, tiles);
        if (!streaks && !animated && !shaded && list.crowds.hasPlaceFor(count)) {
            list.crowds.add().bind(painter, pool, first);
            return;
        }
        billboards.bind(painter, pool, first);
        billboards.write(list);
        if (streaks) {
            Streaks.point(painter, pool, first);
        }
        for (int i = 0; animated && i < count; i++) {
            setFrame(first + i, i, texture, tiles);
        }
        for (int i = 0; shaded && i < count; i++) {
            setLook(first + i, i);
        }
    }

    private void setLook(int item, int i) {
        if (intensity.length > 0) {
            painter.list.glow(item, intensity[i], additive[i]);
        }
        if (threshold.length > 0) {
            painter.list.setDissolve(item, threshold[i], softness[i]);
        }
    }

    private void setFrame(int item, int i, Texture texture, EmitterBuilder.Tiles tiles) {
        int tile = frame.length == 0 ? 0 : (int) frame[i],
                column = tile % tiles.columns(),
                row = tile / tiles.columns();
        float across = (texture.right - texture.left) / tiles.columns(),
                down = (texture.bottom - texture.top) / tiles.rows();
        painter.list.setUv(
                item,
                texture.left + column * across,
                texture.top + row * down,
                texture.left + (column + 1) * across,
                texture.top + (row + 1) * down);
        if (nextFrame[0].length > 0) {
            int next = (int) nextFrame[0][i], nextColumn = next % tiles.columns(), nextRow = next / tiles.columns();
            painter.list.setNextFrame(item, (nextColumn - column) * across, (nextRow - row) * down, nextFrame[1][i]);
        }
    }

    private void bind(ParticleArrays pool, Renderer.Style style) {
        bind(pool, Columns.POSITION, position);
        bind(pool, Columns.COLOR, color);
        bind(pool, style.followsVelocity() ? Columns.VELOCITY : Columns.FACING, pointing);
        bind(pool, Columns.TILT, tilt);
        bind(pool, Columns.AXES, axes);
        bind(pool, Columns.FLIP, flips);
        bind(pool, Columns.NEXT_FRAME, nextFrame);
        width = column(pool, Columns.WIDTH);
        height = column(pool, Columns.HEIGHT);
        rotation = column(pool, Columns.ROTATION);
        frame = column(pool, Columns.FRAME);
        mirrored = column(pool, Columns.MIRRORED);
        intensity = column(pool, Columns.INTENSITY);
        additive = column(pool, Columns.ADDITIVE);
        threshold = column(pool, Columns.THRESHOLD);
        softness = column(pool, Columns.SOFTNESS);
    }

    private static void bind(ParticleArrays pool, List<Column<float[]>> columns, float[][] out) {
        for (int c = 0; c < out.length; c++) {
            out[c] = column(pool, columns.get(c));
        }
    }

    private static float[] column(ParticleArrays pool, Column<float[]> column) {
        return pool.has(column) ? pool.column(column) : ABSENT;
    }

    private int addQuad(int i, Renderer.Style style) {
        painter.point(center, position[0][i], position[1][i], position[2][i]);
        double tall = height[i] * painter.pose.scale();
        layFlat(i, style);
        double speed = pointing[0].length == 0 ? 0 : point(i, style);
        if (!style.followsVelocity() || speed == 0) {
            spin(i);
        } else if (style.mode() == Renderer.Mode.STRETCHED) {
            tall = tall * style.lengthScale() + speed * style.speedScale();
        }
        Vectors.set(right, right, sign(0, i) * width[i] * painter.pose.scale() / 2);
        Vectors.set(up, up, sign(1, i) * tall / 2);
        Vectors.add(center, right, 2 * style.pivot().x());
        Vectors.add(center, up, 2 * style.pivot().y());
        return painter.list.add(center, right, up, false);
    }

    private float sign(int axis, int i) {
        return flips[axis].length == 0 ? 1 : flips[axis][i];
    }

    /** Sets {@link #right} and {@link #up} to the plane that the quad lies in before it is turned. */
    private void layFlat(int i, Renderer.Style style) {
        Camera camera = painter.camera;
        boolean own = style.alignment() == Renderer.Alignment.EMITTER;
        double flip = painter.pose.isMirrored() || (mirrored.length > 0 && mirrored[i] != 0) ? -1 : 1;
        if (own) {
            emitterAxis(right, 0, i, 1);
            emitterAxis(
                    up,
                    style.mode() == Renderer.Mode.HORIZONTAL ? 2 : 1,
                    i,
                    style.mode() == Renderer.Mode.HORIZONTAL ? -1 : 1);
        } else if (style.mode() == Renderer.Mode.HORIZONTAL) {
            Vectors.set(right, flip, 0, 0);
            Vectors.set(up, 0, 0, -1);
        } else {
            Vectors.set(right, camera.right, flip);
            Vectors.set(up, camera.up, 1);
        }
        if (style.mode() == Renderer.Mode.VERTICAL) {
            if (!own) {
                Vectors.set(up, 0, painter.ySign(), 0);
            }
            Vectors.cross(heading, up, camera.back);
            if (Vectors.normalize(heading) > 0) {
                Vectors.set(right, heading, flip * painter.ySign());
            }
        }
    }

    private void emitterAxis(double[] out, int axis, int i, double sign) {
        painter.vector(out, sign * axes[3 * axis][i], sign * axes[3 * axis + 1][i], sign * axes[3 * axis + 2][i]);
        Vectors.normalize(out);
    }

    /**
     * Turns the quad in its plane until its top points along the velocity or the birth direction, and returns that
     * vector's length in the plane. A streak aimed at the camera thus shortens to a billboard, as it should.
     */
    private double point(int i, Renderer.Style style) {
        painter.vector(heading, pointing[0][i], pointing[1][i], pointing[2][i]);
        if (painter.camera.perspective && style.followsVelocity() && style.alignment() == Renderer.Alignment.VIEW) {
            painter.camera.towardViewer(center, normal);
            Vectors.add(heading, normal, -Vectors.dot(heading, normal));
        }
        double sideways = Vectors.dot(heading, right),
                upward = Vectors.dot(heading, up),
                length = Numbers.length(sideways, upward, 0);
        if (length <= AT_REST * painter.pose.scale()) {
            return 0;
        }
        double cos = upward / length, sin = sideways / length;
        for (int c = 0; c < 3; c++) {
            double oldRight = right[c];
            right[c] = oldRight * cos - up[c] * sin;
            up[c] = oldRight * sin + up[c] * cos;
        }
        return length;
    }

    /** Turning the axes about Z, then Y, then X is turning the quad about X, then Y, then Z. */
    private void spin(int i) {
        if (rotation.length > 0) {
            Vectors.turn(right, up, rotation[i]);
        }
        if (tilt[0].length > 0 || tilt[1].length > 0) {
            Vectors.cross(normal, right, up);
            Vectors.turn(normal, right, tilt[1].length > 0 ? tilt[1][i] : 0);
            Vectors.turn(up, normal, tilt[0].length > 0 ? tilt[0][i] : 0);
        }
    }
}
