package dev.emberline.core.read;

import dev.emberline.core.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** Ends the reading of one value. The reader notes its problems and goes on with the next. */
final class InvalidValueException extends RuntimeException {
    final transient List<Problem> problems;

    InvalidValueException(String place, String cause) {
        this(List.of(new Problem(place, cause)));
    }

    private InvalidValueException(List<Problem> problems) {
        super(null, null, false, false);
        this.problems = problems;
    }

    /** Reads every part of a value even if some are refused, and then refuses it with the problems of them all. */
    static <P, T> List<T> each(List<P> parts, Function<P, T> reading) {
        ReadReport report = new ReadReport("");
        List<T> read = new ArrayList<>();
        parts.forEach(part -> report.attempt(() -> read.add(reading.apply(part))));
        if (!report.errors.isEmpty()) {
            throw new InvalidValueException(report.errors);
        }
        return read;
    }

    /** As {@link #each}, for two parts of different types. */
    static <A, B, T> T both(Supplier<A> first, Supplier<B> second, BiFunction<A, B, T> join) {
        List<A> a = new ArrayList<>();
        List<B> b = new ArrayList<>();
        each(
                List.<BooleanSupplier>of(() -> a.add(first.get()), () -> b.add(second.get())),
                BooleanSupplier::getAsBoolean);
        return join.apply(a.get(0), b.get(0));
    }
}
