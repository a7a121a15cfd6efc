package dev.emberline.backend.software;

import dev.emberline.draw.Mipmaps;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** The {@link PackedTexels} that one {@link Rasterizer} has made. Its threads share them, and they go when it does. */
final class PackedCache {
    /** The most {@code long}s that are kept: 16 MB. */
    private static final int BUDGET = 1 << 21;

    record Rectangle(Mipmaps mipmaps, float left, float top, float right, float bottom) {}

    private final Map<Rectangle, AtomicReferenceArray<@Nullable PackedTexels>> levels = new ConcurrentHashMap<>();
    private final AtomicInteger size = new AtomicInteger();

    /** A place for each level of a rectangle. Whoever fills one must {@link #count} it. */
    AtomicReferenceArray<@Nullable PackedTexels> levelsOf(Rectangle rectangle) {
        if (size.get() > BUDGET) {
            levels.clear();
            size.set(0);
        }
        return levels.computeIfAbsent(
                rectangle, key -> new AtomicReferenceArray<>(key.mipmaps().levels()));
    }

    /** An entry also keeps its bitmap alive, so even an empty one counts for something. */
    void count(PackedTexels added) {
        size.addAndGet(Math.max(added.size(), BUDGET / 1024));
    }
}
