package dev.emberline.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How many times quicker one benchmark is than the quickest of some others.
 *
 * @param goal the least that it should be, or 0 if it is only reported
 */
record Ratio(String work, String against, double goal, String ours, List<String> peers) {
    private static final String VISIBLE = "CullingBenchmark.frame local-visible";

    static final List<Ratio> ALL = List.of(
            step("Fountain step, 1,000", 10, "emberline 1000", 1000),
            step("Fountain step, 100,000", 10, "emberline 100000", 100_000),
            step("Fountain step, 1,000,000", 6, "emberline 1000000", 1_000_000),
            step("Fountain in world space, 100,000, between ticks", 6, "stepped world", 100_000),
            of("120 x 1,000, all visible", "libGDX", 8, VISIBLE, "CullingBenchmark.gdx2d", "CullingBenchmark.gdx3d"),
            of(
                    "Seek to 60 s, 100,000",
                    "libGDX replaying",
                    3000,
                    "SeekBenchmark.emberline",
                    "SeekBenchmark.replay2d",
                    "SeekBenchmark.replay3d"),
            step("Fountain with noise and a plane, 100,000", 1, "stepped rough", 100_000),
            sprites("Upright sprites, 8 to 32 px", 6, "upright"),
            sprites("Rotated sprites, 8 to 32 px", 3, "rotated"),
            sprites("200 puffs of smoke of 400 px", 4, "smoke"),
            sprites("The same, rotated", 4, "smoke-rotated"),
            of(
                    "Step and submit 100,000, uploads ignored",
                    "libGDX",
                    0,
                    "SubmitBenchmark.emberline ignored",
                    "SubmitBenchmark.gdx2d ignored"),
            of(
                    "The same, uploads copied",
                    "libGDX",
                    0,
                    "SubmitBenchmark.emberline copied",
                    "SubmitBenchmark.gdx2d copied"),
            of(
                    "Seek back, 10,000 with noise and a plane",
                    "replaying 60 s",
                    0,
                    "ScrubBenchmark.seekBack",
                    "ScrubBenchmark.replayFromZero"),
            of(
                    "Procedural seek to a day, 10,000",
                    "a seek to 10 s",
                    0,
                    "ScrubBenchmark.proceduralDay",
                    "ScrubBenchmark.proceduralNear"),
            of(
                    "120 x 1,000 off screen, procedural",
                    "world space",
                    0,
                    "CullingBenchmark.frame local-culled",
                    "CullingBenchmark.frame world-culled"),
            of(
                    "The same in world space, in a culling group",
                    "world space",
                    0,
                    "CullingBenchmark.frame world-sphere-culled",
                    "CullingBenchmark.frame world-culled"),
            of("Waking the 120 after an hour", "a visible frame", 0, "CullingBenchmark.wakeAfterAnHour", VISIBLE),
            of("10,000 asleep", "120 visible", 0, "CullingBenchmark.tenThousandAsleep", VISIBLE),
            threads("Noise and a plane, on all cores", "emitter"),
            threads("120 x 1,000, on all cores", "world"),
            threads("Rotated sprites, on all cores", "picture"));

    private static Ratio of(String work, String against, double goal, String ours, String... peers) {
        return new Ratio(work, against, goal, ours, List.of(peers));
    }

    private static Ratio step(String work, double goal, String ours, int particles) {
        return of(
                work,
                "libGDX",
                goal,
                "StepBenchmark." + ours,
                "StepBenchmark.gdx2d " + particles,
                "StepBenchmark.gdx3d " + particles);
    }

    private static Ratio sprites(String work, double goal, String scene) {
        return of(work, "Java2D", goal, "SpriteBenchmark.emberline " + scene, "SpriteBenchmark.java2d " + scene);
    }

    private static Ratio threads(String work, String method) {
        return of(work, "one thread", 0, "ThreadsBenchmark." + method + " all", "ThreadsBenchmark." + method + " one");
    }

    /** Its row of a Markdown table, if all of its benchmarks have been run. */
    Optional<String> row(Map<String, Double> micros) {
        if (!micros.containsKey(ours) || !micros.keySet().containsAll(peers)) {
            return Optional.empty();
        }
        double peer = peers.stream().mapToDouble(micros::get).min().orElseThrow(), ratio = peer / micros.get(ours);
        String verdict = goal == 0 ? "" : rounded(goal, 3) + "x" + (ratio < goal ? ", missed" : "");
        return Optional.of("| %s | %s | %s: %s | %sx | %s |"
                .formatted(work, time(micros.get(ours)), against, time(peer), rounded(ratio, 3), verdict));
    }

    private static String time(double micros) {
        return micros < 1e3
                ? rounded(micros, 3) + " us"
                : micros < 1e6 ? rounded(micros / 1e3, 3) + " ms" : rounded(micros / 1e6, 3) + " s";
    }

    private static String rounded(double value, int digits) {
        return new BigDecimal(value)
                .round(new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }
}
