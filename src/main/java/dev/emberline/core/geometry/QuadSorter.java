package dev.emberline.core.geometry;

import dev.emberline.core.math.DepthOrder;
import dev.emberline.core.module.InstanceLook;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.draw.Camera;
import java.util.ArrayList;
import java.util.List;

/** Holds back quads that are not drawn in the order of their birth, and adds them to a list in their own. */
final class QuadSorter {
    /** Where such quads are written first. */
    final ItemArrays waiting = new ItemArrays();

    private final DepthOrder order = new DepthOrder();

    /** The material of each quad that waits. */
    private final List<Material> materials = new ArrayList<>();

    /** Adds the waiting quads from one on, last first. */
    void addReversed(Material material, int first, BatchList list, InstanceLook look) {
        ItemArrays out = list.itemsOf(material);
        int start = out.size;
        while (waiting.size > first) {
            out.addCopy(waiting, --waiting.size, material.steps);
        }
        list.addBatch(material, start, look);
    }

    /** Keeps the waiting quads from one on until {@link #flush}. A particle's depth counts, not that of its pivoted quad. */
    void holdByDepth(Material material, int first, ParticleRows pool, InstanceView at, Camera camera) {
        float[] xs = pool.column(Columns.X), ys = pool.column(Columns.Y), zs = pool.column(Columns.Z);
        for (int i = pool.from; i < pool.end; i++) {
            float x = xs[i], y = ys[i], z = zs[i];
            order.add(
                    camera.depth(at.originX + at.x(x, y, z), at.originY + at.y(x, y, z), at.originZ + at.z(x, y, z)),
                    first + i - pool.from);
            materials.add(material);
        }
    }

    /** Adds the quads from far to near. At equal depth, the earlier emitter comes first, and then the older particle. */
    void flush(BatchList list, InstanceLook look) {
        while (!order.isEmpty()) {
            int quad = order.next();
            Material material = materials.get(quad);
            ItemArrays out = list.itemsOf(material);
            out.addCopy(waiting, quad, material.steps);
            list.addBatch(material, out.size - 1, look);
        }
        materials.clear();
        waiting.size = 0;
    }
}
