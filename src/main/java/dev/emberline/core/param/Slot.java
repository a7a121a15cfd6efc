package dev.emberline.core.param;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A place that holds a value. Slots of parts lead from a whole immutable effect down to one number in it. */
public interface Slot<T> {
    T get();

    void set(T value);

    default void update(UnaryOperator<T> change) {
        set(change.apply(get()));
    }

    /** The slot of a part of this value. Setting it sets this slot to a copy with the part replaced. */
    default <P> Slot<P> part(Function<T, P> read, BiFunction<T, P, T> replace) {
        return of(() -> read.apply(get()), part -> set(replace.apply(get(), part)));
    }

    static <T> Slot<T> of(Supplier<T> getter, Consumer<T> setter) {
        return new Slot<>() {
            @Override
            public T get() {
                return getter.get();
            }

            @Override
            public void set(T value) {
                setter.accept(value);
            }
        };
    }

    /** A slot that is a plain variable. */
    static <T> Slot<T> holding(T initial) {
        AtomicReference<T> variable = new AtomicReference<>(initial);
        return of(() -> Objects.requireNonNull(variable.get()), variable::set);
    }

    static <M, T> Slot<T> parameter(Slot<Settings<M>> settings, Param<M, T> param) {
        return settings.part(all -> all.get(param), (all, value) -> all.with(param, value));
    }

    static <T> Slot<T> element(Slot<List<T>> list, int index) {
        return list.part(all -> all.get(index), (all, value) -> Lists.replaced(all, index, value));
    }
}
