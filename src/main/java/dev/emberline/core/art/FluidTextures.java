package dev.emberline.core.art;

import static dev.emberline.core.art.Distances.chance;
import static dev.emberline.core.art.Distances.falloff;
import static dev.emberline.core.art.Distances.inside;
import static dev.emberline.core.art.Distances.radius;
import static dev.emberline.core.math.Numbers.smoothstep;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;

/** The textures of smoke, fire and water. A phase runs through 0..1 and ends where it began, so flipbooks loop. */
final class FluidTextures {
    /** The puff's lobes from back to front: x, y and radius. */
    private static final double[][] LOBES = {
        {0.22, -0.45, 0.46}, {-0.4, -0.3, 0.5}, {0.5, 0.08, 0.45}, {-0.12, 0.3, 0.63}
    };

    private static final int JETS = 9;

    private FluidTextures() {}

    /** Billows lit from above. Their opacity is uneven throughout, which is what a dissolve eats into. */
    static TextureFrame smoke(double phase) {
        double sin = 0.3 * Trig.sinTurns(phase), cos = 0.3 * Trig.cosTurns(phase);
        return new TextureFrame(
                (x, y) -> {
                    double r = radius(x, y);
                    if (r >= 1) {
                        return 0;
                    }
                    double heap = heap(x, y, sin, cos), wisps = NoiseTables.rough(4.5 * x + sin, 4.5 * y - cos, 16);
                    double body = smoothstep(0.98, 0.35, r + 0.5 * (0.8 - heap) + 0.4 * (0.5 - wisps));
                    return body * smoothstep(1, 0.85, r) * (0.7 * heap + 0.6 * wisps - 0.02);
                },
                (x, y) -> {
                    double heap = heap(x, y, sin, cos);
                    return 0.6 + 0.3 * heap + 0.14 * y + 0.6 * (heap - heap(x - 0.03, y + 0.07, sin, cos));
                });
    }

    /** Three sizes of billow, each circling its own way. */
    private static double heap(double x, double y, double sin, double cos) {
        return 0.62 * NoiseTables.billows(1.5 * x + cos, 1.5 * y + sin)
                + 0.28 * NoiseTables.billows(2.5 * x + 1.9 * y - 1.5 * sin, 2.5 * y - 1.9 * x + 1.5 * cos + 1.3)
                + 0.1 * NoiseTables.billows(7 * x - 3 * y - 2 * cos, 7 * y + 3 * x + 2 * sin);
    }

    /** A tongue whose noise scrolls up by one period in a loop, bending it and tearing pieces off its tip. */
    static TextureFrame flame(double phase) {
        return new TextureFrame((x, y) -> {
            double rise = (y + 1) / 2, climb = 1.1 * y - 2 * phase;
            double bent = x + 1.1 * rise * (NoiseTables.smooth(1.2 * x + 40, climb, 2) - 0.5);
            double width = 2.1 * Math.sqrt(rise) * (1 - 0.9 * rise) + 1e-9, across = bent / width;
            if (Math.abs(across) >= 1) {
                return 0;
            }
            double licks = NoiseTables.rough(3.4 * bent + 11, climb + 0.6, 2);
            double heat = (1 - across * across) * (1.05 - 0.55 * rise)
                    - (0.15 + 1.3 * rise) * smoothstep(0.95, 0.1, licks) * 0.8;
            return smoothstep(0, 0.16, heat)
                    * (0.35 + 0.8 * heat)
                    * smoothstep(0, 0.3, rise - 0.3 * x * x)
                    * smoothstep(1, 0.85, rise)
                    * smoothstep(1, 0.85, Math.abs(x));
        });
    }

    /** A cartoon cloud in two tones: each lobe has a crescent of shadow below it. */
    static TextureFrame puff() {
        return new TextureFrame(
                (x, y) -> {
                    double nearest = 1;
                    for (double[] lobe : LOBES) {
                        nearest = Math.min(nearest, radius(x - lobe[0], y - lobe[1]) - lobe[2]);
                    }
                    return inside(nearest);
                },
                (x, y) -> {
                    double lit = 1;
                    for (double[] lobe : LOBES) {
                        double cover = inside(radius(x - lobe[0], y - lobe[1]) - lobe[2]);
                        double light = inside(radius(x - lobe[0] + 0.04, y - lobe[1] - 0.17) - 1.12 * lobe[2]);
                        lit = Numbers.mix(lit, light, cover);
                    }
                    return 0.8 + 0.2 * lit;
                });
    }

    static TextureFrame drop() {
        return new TextureFrame(
                (x, y) -> inside(Distances.teardrop(x, y + 0.95, 1.9, 1.5)),
                (x, y) -> 0.78 + 0.3 * falloff(radius(x + 0.18, y + 0.3) / 0.35));
    }

    /** A crown of liquid thrown up from the middle of the bottom edge: jets with beads, joined by a sheet. */
    static TextureFrame splash() {
        double[][] tips = new double[JETS][];
        for (int jet = 0; jet < JETS; jet++) {
            double lean = (jet - 4 + 0.6 * (chance(jet, 3) - 0.5)) / 4, length = 0.62 + 0.38 * chance(jet, 8);
            tips[jet] =
                    new double[] {0.74 * lean * length, (1.5 - 0.8 * lean * lean) * length, 0.03 + 0.03 * chance(jet, 4)
                    };
        }
        return new TextureFrame((x, y) -> {
            double up = y + 0.92, field = 0, bead = 1;
            for (double[] tip : tips) {
                double along = Numbers.clamp((x * tip[0] + up * tip[1]) / (tip[0] * tip[0] + tip[1] * tip[1]), 0, 1);
                double off = radius(x - along * tip[0], up - along * tip[1]);
                // Summing the jets' fields webs them together where they are close.
                field += falloff(off / (0.2 - 0.16 * along)) + falloff(radius(x - tip[0], up - tip[1]) / (2 * tip[2]));
                bead = Math.min(bead, radius(x - 1.17 * tip[0], up - 1.17 * tip[1]) - 0.7 * tip[2]);
            }
            double sheet = smoothstep(0.35, 0.6, field) * smoothstep(-0.05, 0.05, up);
            return Math.max(sheet, inside(bead)) * (0.55 + 0.45 * smoothstep(0.1, 1, radius(x, up)));
        });
    }

    /** A film that shows at its rim, with a highlight and that highlight's reflection. */
    static double bubble(double x, double y) {
        double r = radius(x, y), rim = smoothstep(0.45, 0.98, r);
        double highlight = smoothstep(1, 0.6, radius((x + y - 0.02) / 0.34, (y - x - 0.82) / 0.17));
        double reflection = falloff((r - 0.76) / 0.07) * smoothstep(0.75, 1.08, x - y);
        return inside(r - 0.94) * (0.07 + 0.75 * rim * rim * rim + highlight + 0.5 * reflection);
    }
}
