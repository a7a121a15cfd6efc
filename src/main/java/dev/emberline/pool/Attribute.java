package dev.emberline.pool;

import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import java.util.List;

/**
 * Names one array of a {@link ParticlePool}.
 *
 * @param <A> the array's type
 */
public final class Attribute<A> {
    public static final Attribute<float[]> X = new Attribute<>(Columns.X);
    public static final Attribute<float[]> Y = new Attribute<>(Columns.Y);
    public static final Attribute<float[]> Z = new Attribute<>(Columns.Z);
    public static final Attribute<float[]> VELOCITY_X = new Attribute<>(Columns.VELOCITY_X);
    public static final Attribute<float[]> VELOCITY_Y = new Attribute<>(Columns.VELOCITY_Y);
    public static final Attribute<float[]> VELOCITY_Z = new Attribute<>(Columns.VELOCITY_Z);
    public static final Attribute<float[]> WIDTH = new Attribute<>(Columns.WIDTH);
    public static final Attribute<float[]> HEIGHT = new Attribute<>(Columns.HEIGHT);
    public static final Attribute<float[]> RED = new Attribute<>(Columns.RED);
    public static final Attribute<float[]> GREEN = new Attribute<>(Columns.GREEN);
    public static final Attribute<float[]> BLUE = new Attribute<>(Columns.BLUE);
    public static final Attribute<float[]> ALPHA = new Attribute<>(Columns.ALPHA);

    /** Degrees counter-clockwise. A pool has it only if asked. */
    public static final Attribute<float[]> ROTATION = new Attribute<>(Columns.ROTATION);

    /** What every pool has. */
    static final List<Attribute<float[]>> STANDARD =
            List.of(X, Y, Z, VELOCITY_X, VELOCITY_Y, VELOCITY_Z, WIDTH, HEIGHT, RED, GREEN, BLUE, ALPHA);

    final Column<A> column;

    private Attribute(Column<A> column) {
        this.column = column;
    }

    /** A new attribute of your own. Create it once and keep it in a constant. */
    public static Attribute<float[]> floats(String name) {
        return new Attribute<>(Column.floats(name));
    }

    /** As {@link #floats}. */
    public static Attribute<int[]> ints(String name) {
        return new Attribute<>(Column.ints(name));
    }

    /** As {@link #floats}. */
    public static Attribute<long[]> longs(String name) {
        return new Attribute<>(Column.longs(name));
    }

    @Override
    public String toString() {
        return column.toString();
    }
}
