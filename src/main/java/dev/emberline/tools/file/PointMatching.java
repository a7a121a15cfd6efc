package dev.emberline.tools.file;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Finds a curve's keys or a gradient's stops again after edits, which may have moved, changed, added or removed some. */
final class PointMatching {
    private final List<Map<?, ?>> before;
    private final List<Map<?, ?>> after;
    private final int[] indices;
    private final boolean[] taken;

    private PointMatching(List<Map<?, ?>> before, List<Map<?, ?>> after) {
        this.before = before;
        this.after = after;
        indices = new int[before.size()];
        taken = new boolean[after.size()];
        Arrays.fill(indices, -1);
    }

    /** For each point of one list, its index in the other, or −1 if it is gone. Nothing is known if the other is empty. */
    static int[] of(String beforeJson, String afterJson) {
        List<Map<?, ?>> before = points(beforeJson), after = points(afterJson);
        if (after.isEmpty()) {
            return new int[0];
        }
        PointMatching matching = new PointMatching(before, after);
        matching.pair((old, now) -> before.get(old).equals(after.get(now)));
        matching.pair((old, now) -> matching.distance(old, now) == 0);
        matching.pair((old, now) -> value(before.get(old)).equals(value(after.get(now))));
        matching.pair(matching::keepsOrder);
        return matching.indices;
    }

    /** Pairs the points that are still single and pass a test, the nearest in time first. */
    private void pair(BiPredicate<Integer, Integer> alike) {
        List<int[]> pairs = new ArrayList<>();
        for (int old = 0; old < indices.length; old++) {
            for (int now = 0; indices[old] < 0 && now < taken.length; now++) {
                if (!taken[now] && alike.test(old, now)) {
                    pairs.add(new int[] {old, now});
                }
            }
        }
        pairs.sort(Comparator.comparingDouble(pair -> distance(pair[0], pair[1])));
        for (int[] pair : pairs) {
            if (indices[pair[0]] < 0 && !taken[pair[1]]) {
                indices[pair[0]] = pair[1];
                taken[pair[1]] = true;
            }
        }
    }

    private boolean keepsOrder(int old, int now) {
        return IntStream.range(0, indices.length)
                .allMatch(other -> indices[other] < 0 || (other < old) == (indices[other] < now));
    }

    private double distance(int old, int now) {
        return Math.abs(time(before.get(old)) - time(after.get(now)));
    }

    private static List<Map<?, ?>> points(String json) {
        return JsonTrees.parse(json) instanceof List<?> list
                ? list.stream().<Map<?, ?>>map(point -> (Map<?, ?>) point).toList()
                : List.of();
    }

    private static double time(Map<?, ?> point) {
        return point.get("time") instanceof Number time ? time.doubleValue() : 0;
    }

    private static List<?> value(Map<?, ?> point) {
        return Arrays.asList(point.get("value"), point.get("color"), point.get("alpha"));
    }
}
