package dev.emberline.bench;

import com.badlogic.gdx.math.MathUtils;
import dev.emberline.core.math.Nanos;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Times some work beside its peers. On shared hardware the speed of a core drifts by a third within seconds, so a harness
 * that runs one candidate after another gives ratios that are mostly noise. Here they take turns in short bursts, and each
 * round gives a ratio of its own.
 *
 * @param goal the least that the ratio should be, or 0 if it is only reported
 * @param candidates sets them up: ours, and then the peers, of which the quickest counts
 */
record Race(String work, String against, double goal, Supplier<List<Runnable>> candidates) {
    private static final long BURST = Nanos.SECOND / 25;
    private static final long WARM_UP = 3 * Nanos.SECOND;
    private static final long MEASURING = 6 * Nanos.SECOND;

    /** Runs it, and returns its row of a Markdown table. */
    String run() {
        MathUtils.random.setSeed(1);
        List<Runnable> all = candidates.get();
        double[] first = rounds(all, WARM_UP).get(0);
        // Work that takes longer than the whole measurement has been its own warm-up, and is not repeated.
        List<Runnable> again = IntStream.range(0, all.size())
                .filter(i -> first[i] < MEASURING)
                .mapToObj(all::get)
                .toList();
        List<double[]> rounds = rounds(again, MEASURING);
        double once = DoubleStream.of(first).skip(1).min().orElseThrow();
        ToDoubleFunction<double[]> peer =
                round -> DoubleStream.of(round).skip(1).min().orElse(once);
        double ratio = median(rounds, round -> peer.applyAsDouble(round) / round[0]);
        String verdict = goal == 0 ? "" : rounded(goal) + "x";
        return "| %s | %s | %s: %s | %sx | %s |"
                .formatted(
                        work,
                        time(median(rounds, round -> round[0])),
                        against,
                        time(median(rounds, peer)),
                        rounded(ratio),
                        verdict);
    }

    private static List<double[]> rounds(List<Runnable> all, long duration) {
        List<double[]> rounds = new ArrayList<>();
        for (long start = System.nanoTime(); System.nanoTime() - start < duration; ) {
            rounds.add(all.stream().mapToDouble(Race::nanosEach).toArray());
        }
        return rounds;
    }

    private static double nanosEach(Runnable work) {
        long start = System.nanoTime(), spent = 0, runs = 0;
        // Doubling keeps reading the clock out of the time of very short work.
        for (long batch = 1; spent < BURST; batch = runs, spent = System.nanoTime() - start) {
            for (long i = 0; i < batch; i++, runs++) {
                work.run();
            }
        }
        return (double) spent / (double) runs;
    }

    private static double median(List<double[]> rounds, ToDoubleFunction<double[]> value) {
        return rounds.stream().mapToDouble(value).sorted().toArray()[rounds.size() / 2];
    }

    private static String time(double nanos) {
        return nanos < 1e6
                ? rounded(nanos / 1e3) + " us"
                : nanos < 1e9 ? rounded(nanos / 1e6) + " ms" : rounded(nanos / 1e9) + " s";
    }

    private static String rounded(double value) {
        return new BigDecimal(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Stops the run if a candidate is not carrying the load that the others are. */
    static void requireFull(int count, int wanted) {
        if (Math.abs(count - wanted) > 0.05 * wanted) {
            throw new IllegalStateException(count + " particles are alive, instead of about " + wanted);
        }
    }
}
