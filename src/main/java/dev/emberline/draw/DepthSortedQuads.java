package dev.emberline.draw;

import dev.emberline.core.math.DepthOrder;
import dev.emberline.core.math.Pose;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.modules.Renderer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Collects the pools of the emitters that are sorted together, and adds their quads from far to near. */
final class DepthSortedQuads {
    /** One emitter. Its particles are numbered on from those of the emitter before. */
    private static final class Entry {
        int first;

        @Nullable
        ParticleArrays pool;

        @Nullable
        Texture texture;

        EmitterBuilder.Tiles tiles = new EmitterBuilder.Tiles(1, 1);
        Pose pose = new Pose();
        Renderer.Style style = Painter.ALPHA;
    }

    private final Painter painter;
    private final Quads quads;
    private final List<Entry> entries = new ArrayList<>();
    private final DepthOrder order = new DepthOrder();
    private final double[] center = new double[3];
    private int used;
    private int particles;

    DepthSortedQuads(Painter painter, Quads quads) {
        this.painter = painter;
        this.quads = quads;
    }

    /** Holds a pool back, with the painter's present pose and style. */
    void add(ParticleArrays pool, Texture texture, EmitterBuilder.Tiles tiles) {
        if (used == entries.size()) {
            entries.add(new Entry());
        }
        Entry entry = entries.get(used++);
        entry.first = particles;
        entry.pool = pool;
        entry.texture = texture;
        entry.tiles = tiles;
        entry.pose = painter.pose;
        entry.style = painter.style;
        float[] x = pool.column(Columns.X), y = pool.column(Columns.Y), z = pool.column(Columns.Z);
        for (int i = 0; i < pool.count(); i++) {
            painter.point(center, x[i], y[i], z[i]);
            order.add(painter.camera.depth(center[0], center[1], center[2]), particles++);
        }
    }

    /** At equal depth, the earlier emitter comes first, and then the older particle. */
    void flush() {
        for (int bound = -1; !order.isEmpty(); ) {
            int particle = order.next(), at = used - 1;
            while (entries.get(at).first > particle) {
                at--;
            }
            Entry entry = entries.get(at);
            Texture texture = Objects.requireNonNull(entry.texture);
            if (at != bound) {
                painter.begin(painter.camera, entry.pose, painter.ySign() < 0, painter.tint, entry.style);
                quads.bind(Objects.requireNonNull(entry.pool), texture, entry.tiles);
                bound = at;
            }
            quads.addOne(particle - entry.first, texture, entry.tiles);
        }
        while (used > 0) {
            Entry entry = entries.get(--used);
            entry.pool = null;
            entry.texture = null;
        }
        particles = 0;
    }
}
