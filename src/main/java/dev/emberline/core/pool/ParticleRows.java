package dev.emberline.core.pool;

import java.util.List;

/** Some consecutive rows of a {@link ParticleArrays}, for reading. It is mutable, so that one serves every emitter in turn. */
public final class ParticleRows {
    /** The first row, and the one after the last. */
    public int from, end;

    private ParticleArrays arrays = new ParticleArrays(List.of());

    public ParticleRows set(ParticleArrays source, int first, int count) {
        arrays = source;
        from = first;
        end = first + count;
        return this;
    }

    public int count() {
        return end - from;
    }

    /** The most rows that the arrays have room for. Scratch arrays of this size grow only when those do. */
    public int capacity() {
        return arrays.capacity();
    }

    public boolean has(Column<?> column) {
        return arrays.has(column);
    }

    /** The whole array. */
    public <A> A column(Column<A> column) {
        return arrays.column(column);
    }
}
