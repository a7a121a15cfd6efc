package dev.emberline.core.geometry;

import dev.emberline.draw.DrawList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link DrawList} holds. A <b>batch</b> is some consecutive items with one {@link Material}. A <b>run</b> is some
 * consecutive batches that one draw call can draw, with every step that any of them has.
 */
public final class BatchList {
    public final ItemArrays items = new ItemArrays();
    public final GeometryWriter writer = new GeometryWriter(this);

    /** The most particles of a {@link LargePool} that the back end takes. Only a back end that reads those raises it. */
    public int largestPool;

    private Material[] materials = new Material[16];
    private int[] starts = new int[16];
    private int count;

    // For each run: its first batch, its set of steps, and its pool if it is one.
    private int[] firstBatches = new int[16], steps = new int[16];
    private @Nullable LargePool[] pools = new LargePool[16];
    private int runs;

    private final List<LargePool> reusedPools = new ArrayList<>();
    private int poolsInUse;

    public static BatchList of(DrawList list) {
        return ((BatchListHolder) list).batches;
    }

    public void clear() {
        items.clear();
        writer.clear();
        Arrays.fill(materials, 0, count, null);
        while (poolsInUse > 0) {
            reusedPools.get(--poolsInUse).release();
        }
        count = runs = 0;
    }

    public Material material(int batch) {
        return materials[batch];
    }

    /** A batch's first item. For the batch after the last, it is the number of items. */
    public int start(int batch) {
        return batch < count ? starts[batch] : items.size;
    }

    public int runs() {
        return runs;
    }

    /** For the run after the last, it is the number of batches. */
    public int firstBatch(int run) {
        return run < runs ? firstBatches[run] : count;
    }

    public int steps(int run) {
        return steps[run];
    }

    /** The pool that a run draws instead of items, if it does. */
    public @Nullable LargePool pool(int run) {
        return pools[run];
    }

    /** Gives a material to the items from one on, of which there must be some. */
    void addBatch(Material material, int start) {
        boolean continues = runs > 0 && pools[runs - 1] == null;
        if (continues && materials[count - 1].equals(material)) {
            return;
        }
        if (!continues || !materials[count - 1].sharesCallWith(material)) {
            addRun(null);
        }
        add(material, start);
    }

    /** Adds a run that is one pool, for the caller to bind. */
    LargePool addPool(Material material) {
        if (poolsInUse == reusedPools.size()) {
            reusedPools.add(new LargePool());
        }
        LargePool pool = reusedPools.get(poolsInUse++);
        addRun(pool);
        add(material, items.size);
        return pool;
    }

    private void addRun(@Nullable LargePool pool) {
        firstBatches[runs] = count;
        steps[runs] = 0;
        pools[runs++] = pool;
    }

    private void add(Material material, int start) {
        steps[runs - 1] |= material.steps;
        materials[count] = material;
        starts[count++] = start;
        if (count == starts.length) {
            materials = Arrays.copyOf(materials, 2 * count);
            starts = Arrays.copyOf(starts, 2 * count);
            firstBatches = Arrays.copyOf(firstBatches, 2 * count);
            steps = Arrays.copyOf(steps, 2 * count);
            pools = Arrays.copyOf(pools, 2 * count);
        }
    }
}
