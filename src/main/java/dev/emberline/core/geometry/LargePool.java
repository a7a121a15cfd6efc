package dev.emberline.core.geometry;

import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import java.util.ArrayList;
import java.util.List;

/**
 * A large pool of plain billboards that has not been written as items, for a vertex shader that reads its columns. That saves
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

    /** The arrays of {@link #COLUMNS}, without the last unless the particles spin. */
    public final List<float[]> columns = new ArrayList<>();

    /**
     * Eight rows of four: where the X, Y and Z axes and the origin go; the first half-axis of a quad of size 1; its second,
     * and then 0 if additive or else 1; the tint; the texture's rectangle.
     */
    public final float[] settings = new float[32];

    public int count;

    LargePool() {}

    static boolean suits(DrawableEmitter emitter, Material material, int count) {
        return count >= LEAST_PARTICLES
                && emitter.billboards
                && !emitter.mirrors
                && emitter.pointing.isEmpty()
                && material.steps == 0
                && !emitter.glows
                && !emitter.animates;
    }

    void bind(Material material, ParticleArrays pool, InstanceView at, float[] tint) {
        count = pool.count();
        for (int c = 0; c < COLUMNS.size() && pool.has(COLUMNS.get(c)); c++) {
            columns.add(pool.column(COLUMNS.get(c)));
        }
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

    void release() {
        columns.clear();
    }

    private void setRow(int row, double x, double y, double z, double factor) {
        settings[4 * row] = (float) (x * factor);
        settings[4 * row + 1] = (float) (y * factor);
        settings[4 * row + 2] = (float) (z * factor);
    }
}
