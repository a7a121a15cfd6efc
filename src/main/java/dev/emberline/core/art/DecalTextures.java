package dev.emberline.core.art;

import static dev.emberline.core.art.Distances.chance;
import static dev.emberline.core.art.Distances.radius;
import static dev.emberline.core.art.Distances.segment;
import static dev.emberline.core.art.Distances.turns;
import static dev.emberline.core.math.Numbers.smoothstep;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;
import dev.emberline.math.Vec2;

/** The opacities of the marks that effects leave on the ground. */
final class DecalTextures {
    private static final int RUNES = 24;

    private DecalTextures() {}

    /** The joints between plates that grow with their distance from the middle, where the joints are widest and densest. */
    static double crack(double x, double y) {
        double r = radius(x, y);
        if (r >= 1) {
            return 0;
        }
        double around = 2 * turns(x, y),
                outward = 0.62 * Math.sqrt(r),
                wobble = 0.035 * TilingNoise.rough(x, y, 14, 14, 2);
        Vec2 near = TilingNoise.nearest(around + wobble, outward + wobble, 11);
        double reach = r / (0.8 + 0.45 * TilingNoise.smooth(around, 0.3, 9, 2)), rest = Math.max(0, 1 - reach);
        double gap = (near.y() - near.x()) * (0.1 + r), width = 0.075 * rest + 1e-9;
        double joint = smoothstep(width + 0.012, 0.5 * width, gap) * Math.min(1, 6 * rest) * (0.45 + 0.65 * rest);
        return smoothstep(1, 0.9, r) * (joint + 0.3 * rest * rest / (1 + 14 * gap) + smoothstep(0.12, 0.03, r));
    }

    /** Soot that has been thrown out in rays. */
    static double scorch(double x, double y) {
        double r = radius(x, y),
                rays = TilingNoise.rough(2 * turns(x, y), r, 14, 1, 3),
                blots = TilingNoise.rough(x, y, 6, 6, 4);
        return smoothstep(0.85, 0.15, r * (1 - 0.7 * rays) + 0.22 * blots)
                * smoothstep(1, 0.8, r)
                * (0.92 + 0.3 * blots);
    }

    /** Rings, a band of made-up letters, and two squares round a small sun. */
    static double runes(double x, double y) {
        double r = radius(x, y), around = turns(x, y) + 0.5;
        if (r >= 1) {
            return 0;
        }
        double line = Math.min(Math.abs(r - 0.95) - 0.006, Math.min(Math.abs(r - 0.905), Math.abs(r - 0.72) - 0.003));
        line = Math.min(line, Math.min(Math.abs(r - 0.44), Math.abs(r - 0.17)));
        if (r > 0.72 && r < 0.905) {
            line = Math.min(
                    line,
                    letter(
                            (int) (around * RUNES) % RUNES,
                            (Numbers.fraction(around * RUNES) - 0.5) * Trig.TURN * r / RUNES,
                            r - 0.812));
        } else if (r < 0.72) {
            // The plane is folded onto a sixteenth of a turn, which holds one piece of each square.
            double folded = Math.abs(Numbers.fraction(8 * around) - 0.5) / 8,
                    along = r * Trig.cosTurns(folded),
                    across = r * Trig.sinTurns(folded);
            line = Math.min(
                    line, Math.min(Math.abs(along - 0.505), Math.abs((along + across) * Math.sqrt(0.5) - 0.505)));
            line = Math.min(
                    line,
                    Math.min(Math.abs(radius(along - 0.61, across) - 0.04), segment(along, across, 0.2, 0.08, 0.4, 0)));
        }
        return (smoothstep(0.011, 0.003, line) + 0.3 * smoothstep(0.045, 0, line)) * smoothstep(1, 0.98, r);
    }

    /** The distance to a stem and three strokes between the points of a grid. */
    private static double letter(int index, double x, double y) {
        double stem = 0.04 * (int) (2 * chance(index, 20)) - 0.04, distance = segment(x, y, stem, -0.055, stem, 0.055);
        for (int stroke = 0; stroke < 3; stroke++) {
            double from = 0.055 * ((int) (3 * chance(index, 21 + stroke)) - 1),
                    to = 0.055 * ((int) (3 * chance(index, 25 + stroke)) - 1);
            distance = Math.min(distance, segment(x, y, stem, from, stroke == 2 && stem == 0 ? -0.045 : 0.045, to));
        }
        return distance;
    }
}
