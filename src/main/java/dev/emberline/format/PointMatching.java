package dev.emberline.format;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Finds a curve's keys or a gradient's stops again after edits, which may have moved, changed, added or removed some. */
final class PointMatching {
    private final JsonNode before;
    private final JsonNode after;
    private final int[] indices;
    private final boolean[] taken;

    private PointMatching(JsonNode before, JsonNode after) {
        this.before = before;
        this.after = after;
        indices = new int[before.size()];
        taken = new boolean[after.size()];
        Arrays.fill(indices, -1);
    }

    /** For each point of one list, its index in the other, or −1 if it is gone. Nothing is known if the other is empty. */
    static int[] of(JsonNode before, JsonNode after) {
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
        return Math.abs(before.get(old).path("time").asDouble()
                - after.get(now).path("time").asDouble());
    }

    private static List<JsonNode> value(JsonNode point) {
        return List.of(point.path("value"), point.path("color"), point.path("alpha"));
    }
}
