package dev.emberline.bench;

import dev.emberline.core.geometry.BatchList;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectWorld;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Locale;

/** Prints how long a new JVM takes to draw its first effect, and how much of that is Emberline's. */
public final class ColdStart {
    private ColdStart() {}

    public static void main(String[] args) throws IOException {
        long start = System.nanoTime();
        EffectWorld world = new EffectWorld();
        world.spawn(EffectAsset.load(Path.of("effects", "campfire.json"))).play();
        world.update(0.5);
        DrawList list = new DrawList();
        world.draw(list, new Camera().setOrthographic(0, 0, 16, 9));
        long texels = 0;
        BatchList batches = BatchList.of(list);
        // The renderers read each batch's own mipmaps, which paints only the built-in textures that it uses.
        for (int batch = 0; batch < batches.firstBatch(list.runs()); batch++) {
            texels = Math.max(texels, batches.material(batch).mipmaps.pixels(0).length);
        }
        long own = System.nanoTime() - start;
        System.out.printf(
                Locale.ROOT,
                "A cold JVM draws the campfire after %d ms, of which %d ms follow the start of main. Its largest image has %d texels.%n",
                ManagementFactory.getRuntimeMXBean().getUptime(),
                own / 1_000_000,
                texels);
    }
}
