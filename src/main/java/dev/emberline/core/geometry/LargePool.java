package dev.emberline.core.geometry;

import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.modules.Renderer;
import java.util.ArrayList;
import java.util.List;

/**
 * A large pool of plain, stretched or tumbling billboards that has not been written as items, for a vertex shader that reads its columns. That saves
 * writing 68 bytes for each particle, and halves what is sent. It must be drawn before the pool is next updated.
 */
public final class LargePool {
    /** A smaller pool saves too little to be worth a draw call of its own. */
    public static final int LEAST_PARTICLES = 2048;

    static final List<Column<float[]>> COLUMNS = List.of(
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

    private static final float[] ABSENT = {};

    /** The most columns that one has. */
    public static final int MOST_COLUMNS = 13;

    /** What the columns after those of {@link #COLUMNS} are: none, the velocity, or the turns about X and Y. */
    private static final int FACING = 0, STRETCHED = 1, TUMBLING = 2;

    /** The arrays of {@link #COLUMNS}, and then those of its kind. An absent one is empty, and stands for zeros. */
    public final List<float[]> columns = new ArrayList<>();

    /**
     * Ten rows of four: where the X, Y and Z axes and the origin go; the first half-axis of a quad of size 1; its second, and
     * then 0 if additive or else 1; the tint; the texture's rectangle; the eye, and 1 in perspective; the kind, the length for
     * each height and for each speed, and the speed of a particle at rest.
     */
    public final float[] settings = new float[40];

    public int count;

    LargePool() {}

    static boolean suits(DrawableEmitter emitter, Material material, ParticleRows pool) {
        return pool.count() >= LEAST_PARTICLES
                && pool.from == 0
                && material.steps == 0
                && !material.shaded
                && !emitter.glows
                && !emitter.animates
                && material.maxViewShare == Double.POSITIVE_INFINITY
                && (emitter.billboards
                        ? emitter.pointing.isEmpty() || emitter.compiled.style.followsVelocity()
                        : emitter.tumbles)
                && !(emitter.mirrors && QuadWriter.anyMirrored(pool));
    }

    void bind(DrawableEmitter emitter, Material material, ParticleRows pool, InstanceView at, float[] tint) {
        Renderer.Style style = emitter.compiled.style;
        int kind = emitter.tumbles ? TUMBLING : style.followsVelocity() ? STRETCHED : FACING;
        count = pool.count();
        addColumns(pool, COLUMNS);
        addColumns(pool, kind == TUMBLING ? Columns.TILT : emitter.pointing);
        setRow(8, at.eyeX, at.eyeY, at.eyeZ, 1);
        settings[35] = at.perspective ? 1 : 0;
        setRow(9, kind, style.lengthPerHeight, style.lengthPerSpeed, 1);
        settings[39] = (float) (OrientedQuads.AT_REST * at.scale);
        setRow(0, at.xx, at.xy, at.xz, 1);
        setRow(1, at.yx, at.yy, at.yz, 1);
        setRow(2, at.zx, at.zy, at.zz, 1);
        setRow(3, at.originX, at.originY, at.originZ, 1);
        setRow(4, at.rightX, at.rightY, at.rightZ, at.xSign * at.scale / 2);
        setRow(5, at.upX, at.upY, at.upZ, at.scale / 2);
        settings[23] = material.additive ? 0 : 1;
        for (int c = 0; c < 4; c++) {
            settings[24 + c] = tint[c];
            settings[28 + c] = material.texture.edge(c);
        }
    }

    private void addColumns(ParticleRows pool, List<Column<float[]>> wanted) {
        for (int c = 0; c < wanted.size(); c++) {
            columns.add(pool.has(wanted.get(c)) ? pool.column(wanted.get(c)) : ABSENT);
        }
    }

    void release() {
        columns.clear();
    }

    private void setRow(int row, double x, double y, double z, double factor) {
        settings[4 * row] = (float) (x * factor);
        settings[4 * row + 1] = (float) (y * factor);
        settings[4 * row + 2] = (float) (z * factor);
    }
}
