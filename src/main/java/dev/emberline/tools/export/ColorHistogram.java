package dev.emberline.tools.export;

import dev.emberline.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Counts the colours of many frames in fixed memory, and finds the few that stand for them best. */
final class ColorHistogram {
    /** Colours that agree in the top 6 bits of each channel share a bin, which keeps their mean. */
    private static final int BINS = 1 << 18;

    private static final int REFINEMENTS = 4;

    /** Each pixel counts by its alpha. */
    private final long[] counts = new long[BINS];

    private final long[] sums = new long[3 * BINS];

    /** Some colours, as the weighted sums that give their mean and their squared distance from it. */
    private record Cluster(double weight, Vec3 sum, double squares) {
        static final Cluster EMPTY = new Cluster(0, Vec3.ZERO, 0);

        Cluster plus(Cluster other) {
            return new Cluster(weight + other.weight, sum.plus(other.sum), squares + other.squares);
        }

        Cluster minus(Cluster other) {
            return new Cluster(weight - other.weight, sum.minus(other.sum), squares - other.squares);
        }

        Vec3 mean() {
            return sum.times(1 / weight);
        }

        double error() {
            return squares - sum.dot(sum) / weight;
        }
    }

    /** Some bins in the order that they are best cut in, where that cut is, and how much error it removes. */
    private record Cut(List<Cluster> bins, int at, double gain) {
        static Cut best(List<Cluster> bins) {
            Cluster all = total(bins);
            Cut best = new Cut(bins, 0, 0);
            for (int axis = 0; axis < 3; axis++) {
                int channel = axis;
                List<Cluster> sorted = bins.stream()
                        .sorted(Comparator.comparingDouble(bin -> bin.sum.get(channel) / bin.weight))
                        .toList();
                Cluster below = Cluster.EMPTY;
                for (int at = 1; at < sorted.size(); at++) {
                    below = below.plus(sorted.get(at - 1));
                    double gain = all.error() - below.error() - all.minus(below).error();
                    best = gain > best.gain ? new Cut(sorted, at, gain) : best;
                }
            }
            return best;
        }
    }

    /** Adds ARGB pixels with straight alpha. */
    void add(int[] argb) {
        for (int pixel : argb) {
            int alpha = pixel >>> 24, bin = (pixel >> 6 & 0x3F000) | (pixel >> 4 & 0xFC0) | (pixel >> 2 & 0x3F);
            counts[bin] += alpha;
            for (int channel = 0; channel < 3; channel++) {
                sums[3 * bin + channel] += (long) alpha * (pixel >> (16 - 8 * channel) & 0xFF);
            }
        }
    }

    /** At most so many RGB colours. It keeps making the cut that removes most error, and then refines as k-means does. */
    int[] representatives(int most) {
        List<Cluster> bins = IntStream.range(0, BINS)
                .filter(bin -> counts[bin] > 0)
                .mapToObj(this::cluster)
                .toList();
        if (bins.isEmpty()) {
            return new int[0];
        }
        List<Cut> cuts = new ArrayList<>(List.of(Cut.best(bins)));
        while (cuts.size() < most) {
            cuts.sort(Comparator.comparingDouble(Cut::gain));
            Cut best = cuts.get(cuts.size() - 1);
            if (best.at == 0) {
                break;
            }
            cuts.set(cuts.size() - 1, Cut.best(best.bins.subList(0, best.at)));
            cuts.add(Cut.best(best.bins.subList(best.at, best.bins.size())));
        }
        int[] colors = cuts.stream().mapToInt(cut -> rgb(total(cut.bins))).toArray();
        for (int round = 0; round < REFINEMENTS; round++) {
            Cluster[] nearest = new Cluster[colors.length];
            Arrays.fill(nearest, Cluster.EMPTY);
            for (Cluster bin : bins) {
                int index = GifPalette.nearest(colors, 0, rgb(bin));
                nearest[index] = nearest[index].plus(bin);
            }
            Arrays.setAll(colors, index -> nearest[index].weight > 0 ? rgb(nearest[index]) : colors[index]);
        }
        return colors;
    }

    /** A bin weighs the root of its count, so that a wide faint glow does not take the colours of a few bright sparks. */
    private Cluster cluster(int bin) {
        Vec3 mean = new Vec3((double) sums[3 * bin], (double) sums[3 * bin + 1], (double) sums[3 * bin + 2])
                .times(1.0 / counts[bin]);
        double weight = Math.sqrt((double) counts[bin]);
        return new Cluster(weight, mean.times(weight), weight * mean.dot(mean));
    }

    private static Cluster total(List<Cluster> bins) {
        return bins.stream().reduce(Cluster.EMPTY, Cluster::plus);
    }

    private static int rgb(Cluster cluster) {
        Vec3 mean = cluster.mean();
        return (int) (Math.round(mean.x()) << 16 | Math.round(mean.y()) << 8 | Math.round(mean.z()));
    }
}
