package dev.emberline.core.geometry;

import dev.emberline.core.math.DepthOrder;
import dev.emberline.core.module.InstanceLook;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.param.Lists;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.modules.SoftFade;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link DrawList} holds. A <b>batch</b> is some consecutive items with one {@link Material}. A <b>run</b> is some
 * consecutive batches that one draw call can draw, with every step that any of them has. A run may
 * instead be one {@link LargePool} or one {@link SurfaceBatch}, and then has no items.
 */
public final class BatchList {
    public final ItemArrays items = new ItemArrays();

    /** The items of shaded materials. */
    public final ItemArrays shaded = new ItemArrays();

    /** What is drawn before all the runs, in any order. */
    public final List<SurfaceBatch> solids = new ArrayList<>();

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
    private @Nullable SurfaceBatch[] surfaces = new SurfaceBatch[16];
    private final List<SurfaceBatch> reusedSurfaces = new ArrayList<>();
    private int surfacesInUse;
    private final float[] constants = new float[64];
    private final DepthOrder order = new DepthOrder();
    private SurfaceBatch[] owners = {};

    private final List<LargePool> reusedPools = new ArrayList<>();
    private int poolsInUse;

    public static BatchList of(DrawList list) {
        return ((BatchListHolder) list).batches;
    }

    public void clear() {
        items.clear();
        shaded.clear();
        solids.clear();
        while (surfacesInUse > 0) {
            reusedSurfaces.get(--surfacesInUse).release();
        }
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

    /** The shaded batch that a run draws instead of items, if it does. */
    public @Nullable SurfaceBatch surface(int run) {
        return surfaces[run];
    }

    public boolean isEmpty() {
        return runs == 0 && solids.isEmpty();
    }

    /** Whether any run reads the scene's depth. */
    public boolean fades() {
        for (int run = 0; run < runs && shaded.size > 0; run++) {
            if (materials[firstBatches[run]].has(SoftFade.STEP)) {
                return true;
            }
        }
        return false;
    }

    /** Every shaded batch, the solids first. It allocates, and is for tools. */
    public List<SurfaceBatch> allSurfaces() {
        return Stream.concat(solids.stream(), Stream.of(surfaces).limit(runs).filter(Objects::nonNull))
                .collect(Lists.immutable());
    }

    /** Puts the solids in order from far to near, for a target with no depth buffer. */
    public void sortSolids(Camera camera) {
        owners = owners.length < shaded.size ? new SurfaceBatch[shaded.joined.length] : owners;
        for (int b = 0; b < solids.size(); b++) {
            for (int i = 0; i < solids.get(b).count; i++) {
                int item = solids.get(b).items[i];
                owners[item] = solids.get(b);
                order.add(
                        camera.depth(
                                shaded.centers[3 * item], shaded.centers[3 * item + 1], shaded.centers[3 * item + 2]),
                        item);
            }
        }
        solids.clear();
        while (!order.isEmpty()) {
            int item = order.next();
            SurfaceBatch owner = owners[item];
            if (solids.isEmpty() || !solids.get(solids.size() - 1).matches(owner.material(), owner.constants)) {
                solids.add(newSurface(owner.material(), owner.constants));
            }
            solids.get(solids.size() - 1).add(item);
        }
    }

    /** Where a material's items go. */
    ItemArrays itemsOf(Material material) {
        return material.shaded ? shaded : items;
    }

    /** Gives a material to its items from one on, of which there must be some. */
    void addBatch(Material material, int start, InstanceLook look) {
        if (material.shaded) {
            SurfaceBatch batch = surfaceFor(material, look);
            for (int item = start; item < shaded.size; item++) {
                if (!material.strips || shaded.joined[item]) {
                    batch.add(item);
                }
            }
            return;
        }
        boolean continues = runs > 0 && pools[runs - 1] == null && surfaces[runs - 1] == null;
        if (continues && materials[count - 1].equals(material)) {
            return;
        }
        if (!continues || !materials[count - 1].sharesCallWith(material)) {
            addRun(null);
        }
        add(material, start);
    }

    /** A clear batch can only continue the last run. A solid one joins any that it matches. */
    private SurfaceBatch surfaceFor(Material material, InstanceLook look) {
        int at = 0;
        for (ShadingStep.Use use : material.uses) {
            use.constants().write(look, constants, at);
            at += use.constantCount();
        }
        for (int i = solids.size() - 1; material.solid && i >= 0; i--) {
            if (solids.get(i).matches(material, constants)) {
                return solids.get(i);
            }
        }
        SurfaceBatch last = runs > 0 ? surfaces[runs - 1] : null;
        if (last != null && last.matches(material, constants)) {
            return last;
        }
        SurfaceBatch batch = newSurface(material, constants);
        if (material.solid) {
            solids.add(batch);
        } else {
            addRun(null);
            surfaces[runs - 1] = batch;
            add(material, items.size);
        }
        return batch;
    }

    private SurfaceBatch newSurface(Material material, float[] values) {
        if (surfacesInUse == reusedSurfaces.size()) {
            reusedSurfaces.add(new SurfaceBatch());
        }
        SurfaceBatch batch = reusedSurfaces.get(surfacesInUse++);
        batch.begin(material, values);
        return batch;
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
        surfaces[runs] = null;
        pools[runs++] = pool;
    }

    private void add(Material material, int start) {
        steps[runs - 1] |= material.shaded ? 0 : material.steps;
        materials[count] = material;
        starts[count++] = start;
        if (count == starts.length) {
            materials = Arrays.copyOf(materials, 2 * count);
            starts = Arrays.copyOf(starts, 2 * count);
            firstBatches = Arrays.copyOf(firstBatches, 2 * count);
            steps = Arrays.copyOf(steps, 2 * count);
            pools = Arrays.copyOf(pools, 2 * count);
            surfaces = Arrays.copyOf(surfaces, 2 * count);
        }
    }
}
