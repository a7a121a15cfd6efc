package dev.emberline.core.param;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Immutable lists: collected from a stream, or copied with one change. */
public final class Lists {
    private Lists() {}

    /** For {@code stream.collect}, since Android lacks {@code Stream.toList}. */
    public static <T> Collector<T, ?, List<T>> immutable() {
        return Collectors.collectingAndThen(Collectors.<T>toList(), List::copyOf);
    }

    public static <T> List<T> replaced(List<T> list, int index, T value) {
        List<T> copy = new ArrayList<>(list);
        copy.set(index, value);
        return List.copyOf(copy);
    }

    public static <T> List<T> inserted(List<T> list, int index, T value) {
        List<T> copy = new ArrayList<>(list);
        copy.add(index, value);
        return List.copyOf(copy);
    }

    public static <T> List<T> appended(List<T> list, T value) {
        return inserted(list, list.size(), value);
    }

    public static <T> List<T> removed(List<T> list, int index) {
        List<T> copy = new ArrayList<>(list);
        copy.remove(index);
        return List.copyOf(copy);
    }
}
