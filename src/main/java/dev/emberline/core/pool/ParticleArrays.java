package dev.emberline.core.pool;

import java.util.Arrays;
import java.util.Collection;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Particles as parallel arrays, one for each column. The first {@link #count()} rows are in use, oldest first. */
public final class ParticleArrays {
    final ColumnLayout layout;
    final Object[] arrays;
    int count;
    private int capacity;

    /** It has no room until some is {@linkplain #reserve reserved}. */
    public ParticleArrays(ColumnLayout layout) {
        this.layout = layout;
        arrays = Stream.of(layout.columns).map(column -> column.allocate(0)).toArray();
    }

    public ParticleArrays(Collection<Column<?>> columns) {
        this(new ColumnLayout(columns));
    }

    /** Lets a column be read from another's array, or be absent. Such arrays are only for reading. */
    @SuppressWarnings("NullAway") // only has and column see them
    public <A> void share(Column<A> column, @Nullable A array) {
        arrays[layout.indexOf(column)] = array;
    }

    public int capacity() {
        return capacity;
    }

    public int count() {
        return count;
    }

    public void setCount(int rows) {
        count = rows;
    }

    public void clear() {
        count = 0;
    }

    public boolean has(Column<?> column) {
        int index = layout.indexOf(column);
        return index >= 0 && arrays[index] != null;
    }

    /** The array itself, until the next {@link #reserve}. */
    public <A> A column(Column<A> column) {
        int index = layout.indexOf(column);
        if (index < 0) {
            throw new IllegalArgumentException("this pool has no attribute " + column);
        }
        return column.cast(arrays[index]);
    }

    /** Makes room for some rows in all. Arrays that must grow take half as much again, so that they seldom do. */
    public void reserve(int rows) {
        if (rows > capacity) {
            grow(Math.max(rows, capacity + capacity / 2));
        }
    }

    private void grow(int rows) {
        for (int i = 0; i < arrays.length; i++) {
            Object old = arrays[i];
            arrays[i] = layout.columns[i].allocate(rows);
            copy(old, 0, arrays[i], 0, count);
        }
        capacity = rows;
    }

    /** Adds a row to be written by the caller, and returns its index. */
    public int claim() {
        reserve(count + 1);
        return count++;
    }

    /** Moves some rows, which may overlap their new place. */
    public void move(int from, int to, int rows) {
        for (Object array : arrays) {
            copy(array, from, array, to, rows);
        }
    }

    public void zero(Column<?> column, int row) {
        zero(column(column), row, row + 1);
    }

    /** Takes some rows of arrays with the same layout. */
    public void copyRows(ParticleArrays from, int first, int rows) {
        reserve(rows);
        for (int i = 0; i < arrays.length; i++) {
            copy(from.arrays[i], first, arrays[i], 0, rows);
        }
        count = rows;
    }

    /** A copy that is just large enough. */
    public ParticleArrays snapshot() {
        ParticleArrays copy = new ParticleArrays(layout);
        copy.restore(this);
        return copy;
    }

    /** Takes the rows of arrays with the same columns. */
    public void restore(ParticleArrays from) {
        reserve(from.count);
        for (Column<?> column : layout.columns) {
            copy(from.column(column), 0, column(column), 0, from.count);
        }
        count = from.count;
    }

    public long bytes() {
        return (long) layout.rowBytes * capacity;
    }

    /** With the arrays' type known, the JIT calls a bare memory move; with Object it checks their types on every call. */
    static void copy(Object source, int from, Object target, int to, int rows) {
        if (source instanceof float[] floats) {
            System.arraycopy(floats, from, (float[]) target, to, rows);
        } else if (source instanceof int[] ints) {
            System.arraycopy(ints, from, (int[]) target, to, rows);
        } else {
            System.arraycopy((long[]) source, from, (long[]) target, to, rows);
        }
    }

    static void zero(Object array, int from, int to) {
        if (array instanceof float[] floats) {
            Arrays.fill(floats, from, to, 0);
        } else if (array instanceof int[] ints) {
            Arrays.fill(ints, from, to, 0);
        } else {
            Arrays.fill((long[]) array, from, to, 0);
        }
    }
}
