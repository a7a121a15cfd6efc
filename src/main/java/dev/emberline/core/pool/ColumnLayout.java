package dev.emberline.core.pool;

import dev.emberline.core.param.Lists;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which columns some {@link ParticleArrays} have. All the instances of an emitter share one, so it stays in the cache. */
public final class ColumnLayout {
    final Column<?>[] columns;
    final int[] slots;
    final int rowBytes;

    /** For each column's slot, its index here, or −1. */
    private final int[] indices;

    public ColumnLayout(Collection<Column<?>> wanted) {
        columns = wanted.stream().distinct().toArray(Column<?>[]::new);
        slots = Stream.of(columns).mapToInt(column -> column.slot).toArray();
        rowBytes = Stream.of(columns).mapToInt(column -> column.bytes).sum();
        indices =
                new int[Math.max(Columns.HEIGHT.slot, IntStream.of(slots).max().orElse(0)) + 1];
        Arrays.fill(indices, -1);
        for (int i = 0; i < slots.length; i++) {
            indices[slots[i]] = i;
        }
    }

    /** With one array for both the width and the height. */
    public static ColumnLayout ofSquares(Collection<Column<?>> wanted) {
        ColumnLayout squares = new ColumnLayout(
                wanted.stream().filter(column -> !column.equals(Columns.HEIGHT)).collect(Lists.immutable()));
        squares.indices[Columns.HEIGHT.slot] = squares.indexOf(Columns.WIDTH);
        return squares;
    }

    int indexOf(Column<?> column) {
        return column.slot < indices.length ? indices[column.slot] : -1;
    }

    public boolean has(Column<?> column) {
        return indexOf(column) >= 0;
    }
}
