package dev.emberline.core.param;

import java.util.ArrayList;
import java.util.List;

/** Copies of immutable lists with one change. */
public final class Lists {
    private Lists() {}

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
