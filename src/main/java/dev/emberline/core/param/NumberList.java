package dev.emberline.core.param;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** An immutable list of numbers that may be long, such as a model's positions. */
public final class NumberList {
    public static final NumberList EMPTY = new NumberList(new double[0]);

    private final double[] values;
    private final int hash;

    public NumberList(double[] values) {
        this.values = values.clone();
        hash = Arrays.hashCode(values);
    }

    public int size() {
        return values.length;
    }

    public double get(int index) {
        return values[index];
    }

    public DoubleStream stream() {
        return DoubleStream.of(values);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NumberList that && hash == that.hash && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return values.length + " numbers";
    }
}
