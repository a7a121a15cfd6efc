package dev.emberline.backend.software;

import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.geometry.Material;

/** Draws items into one thread's band: a quad that is parallel to the screen as a sprite, and the rest as triangles. */
final class BandRenderer {
    /** A quad whose depth varies by less than this share is parallel to the screen. */
    private static final double FLAT = 1e-3;

    /** How many items to {@link #prefetch} at a time. */
    static final int AHEAD = 32;

    /** Keeps the JIT from dropping the reads of {@link #prefetch}. */
    float fetched;

    final PixelBand band = new PixelBand();
    private final PixelShader shader = new PixelShader(band);
    private final SpriteRasterizer sprites = new SpriteRasterizer(band, shader);
    private final TriangleRasterizer triangles = new TriangleRasterizer(band, shader);
    private final Occlusion occlusion = new Occlusion(band);
    final SurfaceRasterizer surfaces = new SurfaceRasterizer(band);

    void use(PackedCache cache) {
        shader.frame.use(cache);
        shader.following.use(cache);
    }

    /**
     * Brings some items into the cache. A band's items lie far apart in the list, and drawing would wait for each in turn;
     * here the waits overlap.
     */
    void prefetch(ItemArrays items, ProjectedItems projection, int[] binned, int from, int to) {
        float sum = 0;
        for (int i = from; i < to; i++) {
            int item = binned[i];
            sum += projection.values[9 * item]
                    + projection.values[9 * item + 8]
                    + projection.rows[2 * item]
                    + items.uvs[4 * item]
                    + items.colors[4 * item];
        }
        fetched = sum;
    }

    void draw(ItemArrays items, ProjectedItems projection, Material material, int item, SurfaceView view) {
        float[] p = projection.values;
        int at = 9 * item;
        int top = Math.max(band.top, projection.rows[2 * item]),
                bottom = Math.min(band.bottom, projection.rows[2 * item + 1]);
        if (!band.depth.isEmpty()) {
            occlusion.save(items, item, view, top, bottom);
        }
        if (material.strips) {
            if (items.joined[item]) {
                triangles.drawSegment(items, p, material, item, top, bottom);
            }
        } else if (Math.abs(p[at + 5]) + Math.abs(p[at + 8]) < FLAT * p[at + 2]) {
            sprites.draw(items, p, material, item, top, bottom);
        } else {
            triangles.drawQuad(items, p, material, item, top, bottom);
        }
        if (!band.depth.isEmpty()) {
            occlusion.restore();
        }
    }

    /** The first column whose centre is at or after x. */
    static int column(double x) {
        return (int) Math.ceil(x - 0.5);
    }
}
