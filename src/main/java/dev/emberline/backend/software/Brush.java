package dev.emberline.backend.software;

import dev.emberline.draw.DrawList;

/** Draws items into one thread's band: a quad that is parallel to the screen as one of the {@link Sprites}, and the rest as {@link Triangles}. */
final class Brush {
    /** A quad whose depth varies by less than this share is parallel to the screen. */
    private static final double FLAT = 1e-3;

    /** How many items to {@link #fetch} at a time. */
    static final int AHEAD = 32;

    /** Keeps the JIT from dropping the reads of {@link #fetch}. */
    float fetched;

    final Band band = new Band();
    private final Shader shader = new Shader(band);
    private final Sprites sprites = new Sprites(band, shader);
    private final Triangles triangles = new Triangles(band, shader);

    /**
     * Brings some items into the cache. A band's items lie far apart in the list, and drawing would wait for each in turn;
     * here the waits overlap.
     */
    void fetch(DrawList list, Projection projection, int[] items, int from, int to) {
        float sum = 0;
        for (int i = from; i < to; i++) {
            int item = items[i];
            sum += projection.values[9 * item]
                    + projection.values[9 * item + 8]
                    + projection.rows[2 * item]
                    + list.uvs()[4 * item]
                    + list.colors()[4 * item];
        }
        fetched = sum;
    }

    void draw(DrawList list, Projection projection, int run, int item) {
        float[] p = projection.values;
        int at = 9 * item;
        int top = Math.max(band.top, projection.rows[2 * item]),
                bottom = Math.min(band.bottom, projection.rows[2 * item + 1]);
        if (list.isStrip(run)) {
            if (list.joined()[item]) {
                triangles.drawSegment(list, p, run, item, top, bottom);
            }
        } else if (Math.abs(p[at + 5]) + Math.abs(p[at + 8]) < FLAT * p[at + 2]) {
            sprites.draw(list, p, run, item, top, bottom);
        } else {
            triangles.drawQuad(list, p, run, item, top, bottom);
        }
    }

    /** The first column whose centre is at or after x. */
    static int column(double x) {
        return (int) Math.ceil(x - 0.5);
    }
}
