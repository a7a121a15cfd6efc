package dev.emberline.core.pool;

import dev.emberline.core.param.Lists;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Particles as parallel arrays, one for each column. The first {@link #count()} rows are in use, oldest first. */
public final class ParticleArrays {
    final Column<?>[] columns;
    final Object[] arrays;
    int count;

    private final @Nullable Object[] bySlot;
    private int capacity;

    /** It has no room until some is {@linkplain #reserve reserved}. */
    public ParticleArrays(Collection<Column<?>> wanted) {
        columns = wanted.stream().distinct().toArray(Column<?>[]::new);
        arrays = new Object[columns.length];
        bySlot = new Object
                [wanted.stream().mapToInt(column -> column.slot + 1).max().orElse(0)];
        for (int i = 0; i < columns.length; i++) {
            arrays[i] = bySlot[columns[i].slot] = columns[i].allocate(0);
        }
    }

    /** With one array for both the width and the height. */
    public static ParticleArrays ofSquares(Collection<Column<?>> wanted) {
        ParticleArrays squares = new ParticleArrays(
                wanted.stream().filter(column -> !column.equals(Columns.HEIGHT)).collect(Lists.immutable()));
        squares.share(Columns.HEIGHT, squares.column(Columns.WIDTH));
        return squares;
    }

    /** Lets a column that has no array of its own be read from another. */
    public <A> void share(Column<A> column, @Nullable A array) {
        bySlot[column.slot] = array;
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
        return column.slot < bySlot.length && bySlot[column.slot] != null;
    }

    /** The array itself, until the next {@link #reserve}. */
    public <A> A column(Column<A> column) {
        Object array = column.slot < bySlot.length ? bySlot[column.slot] : null;
        if (array == null) {
            throw new IllegalArgumentException("this pool has no attribute " + column);
        }
        return column.cast(array);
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
            arrays[i] = columns[i].allocate(rows);
            copy(old, 0, arrays[i], 0, count);
            for (int slot = 0; slot < bySlot.length; slot++) {
                if (old.equals(bySlot[slot])) {
                    bySlot[slot] = arrays[i];
                }
            }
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

    /** A copy that is just large enough. */
    public ParticleArrays snapshot() {
        ParticleArrays copy = new ParticleArrays(List.of(columns));
        copy.restore(this);
        return copy;
    }

    /** Takes the rows of arrays with the same columns. */
    public void restore(ParticleArrays from) {
        reserve(from.count);
        for (Column<?> column : columns) {
            copy(from.column(column), 0, column(column), 0, from.count);
        }
        count = from.count;
    }

    public long bytes() {
        long row = 0;
        for (Column<?> column : columns) {
            row += column.bytes;
        }
        return row * capacity;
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
