package dev.emberline.bench;

import dev.emberline.Effects;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints how the time and memory to load an effect and play two seconds grow when one thing in it is made ten times larger. */
public final class Scaling {
    private static final com.sun.management.ThreadMXBean THREAD =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    private record Cost(double millis, double megabytes) {}

    private Scaling() {}

    public static void main(String[] args) throws IOException {
        System.out.println("| From | To | Time | Memory allocated |\n|---|---|---|---|");
        row(
                "emitters",
                25,
                n -> Collections.nCopies(n, "shape: {}, emission: {rateOverTime: 100}")
                        .toArray(String[]::new));
        row(
                "keys in a curve",
                400,
                n -> one("velocityOverLifetime: {x: {curve: ["
                        + list(n, i -> "{time: " + (double) i / n + ", value: " + i % 3 + "}") + "]}}"));
        row(
                "bursts",
                400,
                n -> one("main: {maxParticles: 100000}, emission: {bursts: ["
                        + list(n, i -> "{time: " + 2.0 * i / n + ", count: 5}") + "]}"));
        row(
                "colliders",
                100,
                n -> one("emission: {rateOverTime: 100}, collision: {colliders: ["
                        + list(n, i -> "{type: 'sphere', center: [" + i + ", 4, 0]}") + "]}"));
        row(
                "particles, procedural",
                100_000,
                n -> one("main: {maxParticles: " + n + "}, shape: {}, " + Effects.burst(n)));
        row(
                "particles, stepped",
                20_000,
                n -> one("main: {maxParticles: " + n + "}, shape: {}, noise: {}, " + Effects.burst(n)));
    }

    private static String[] one(String emitter) {
        return new String[] {emitter};
    }

    private static String list(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(","));
    }

    private static void row(String what, int usual, IntFunction<String[]> emitters) throws IOException {
        Cost large = cost(emitters.apply(10 * usual)), small = cost(emitters.apply(usual));
        System.out.println(String.format(
                Locale.ROOT,
                "| %,d %s | %,d | %.1f → %.1f ms | %.1f → %.1f MB |",
                usual,
                what,
                10 * usual,
                small.millis(),
                large.millis(),
                small.megabytes(),
                large.megabytes()));
    }

    /** The least of several runs, in this thread's processor time. */
    private static Cost cost(String[] emitters) throws IOException {
        byte[] file = Effects.json("name: 'scaling'", emitters).getBytes(StandardCharsets.UTF_8);
        List<Cost> runs = new ArrayList<>();
        for (int run = 0; run < 12; run++) {
            long time = THREAD.getCurrentThreadCpuTime(), bytes = THREAD.getCurrentThreadAllocatedBytes();
            EffectWorld world = new EffectWorld();
            EffectInstance instance = world.spawn(EffectAsset.load(new ByteArrayInputStream(file), "scaling"))
                    .play();
            for (int frame = 0; frame < 120; frame++) {
                world.update(1 / 60.0);
                if (frame > 20 && instance.particleCount() == 0) {
                    throw new IllegalStateException("nothing is playing");
                }
            }
            runs.add(new Cost(
                    (THREAD.getCurrentThreadCpuTime() - time) / 1e6,
                    (THREAD.getCurrentThreadAllocatedBytes() - bytes) / 1e6));
        }
        return Collections.min(runs, Comparator.comparingDouble(Cost::millis));
    }
}
