package dev.emberline.core.art;

import static dev.emberline.core.art.Distances.falloff;
import static dev.emberline.core.art.TilingNoise.nearest;
import static dev.emberline.core.art.TilingNoise.rough;
import static dev.emberline.core.art.TilingNoise.smooth;
import static dev.emberline.core.math.Numbers.smoothstep;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;
import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import java.util.List;

/** The opacities of the textures that repeat. The noises use the whole of 0..1, so that a dissolve through one lasts throughout. */
final class TilingTextures {
    private TilingTextures() {}

    static double cloud(double x, double y) {
        return 0.5 + 0.95 * rough(x + 0.12 * smooth(x, y, 3, 3), y + 0.12 * smooth(y, x, 3, 3), 4, 4, 5);
    }

    /** Round heaps with creases between them. */
    static double cells(double x, double y) {
        double
                large =
                        nearest(x + 0.05 * smooth(x, y, 6, 6), y + 0.05 * smooth(y, x, 6, 6), 5)
                                .x(),
                small = nearest(x, y, 12).x();
        return 1.08 - 1.15 * large * large - 0.2 * large - 0.25 * small * small;
    }

    /** They run along v. */
    static double streaks(double x, double y) {
        return 0.48 + 1.05 * rough(x + 0.03 * smooth(x, y, 4, 3), y, 12, 2, 3) + 0.25 * smooth(x, y, 4, 2);
    }

    /** A net of bright lines, as on the bed of a pool. */
    static double caustics(double x, double y) {
        double bentX = x + 0.14 * smooth(x, y, 5, 5), bentY = y + 0.14 * smooth(y, x, 5, 5);
        return 0.04
                + 0.95 * net(nearest(bentX, bentY, 4)) * (0.8 + 0.6 * smooth(x, y, 3, 3))
                + 0.3 * net(nearest(bentY, bentX, 7));
    }

    private static double net(Vec2 near) {
        double gap = (near.y() - near.x()) / (0.04 + 0.16 * near.x() * near.x());
        return 1 / (1 + gap * gap * 0.6 + gap * 0.4);
    }

    /** A normal map of rolling bumps, with green up. Its red and green also serve as a noise of two channels. */
    static TextureFrame bumps() {
        return new TextureFrame(
                (x, y) -> 1, List.of((x, y) -> normal(x, y, 0), (x, y) -> normal(x, y, 1), (x, y) -> normal(x, y, 2)));
    }

    private static double normal(double x, double y, int component) {
        double step = 0.02, here = rough(x, y, 4, 4, 2);
        return 0.5
                + 0.5
                        * new Vec3(here - rough(x + step, y, 4, 4, 2), here - rough(x, y + step, 4, 4, 2), 2.2 * step)
                                .normalized()
                                .get(component);
    }

    /** Seven across, and four pairs of rows down: bright walls, and a glow inside them. */
    static double hexagons(double x, double y) {
        double u = (x + 1) * 3.5, v = (y + 1) * 2, edge = Math.min(hexagon(u, v), hexagon(u + 0.5, v + 0.5));
        return Math.max(smoothstep(0.44, 0.475, edge), 0.08 + 0.35 * smoothstep(0.22, 0.5, edge));
    }

    private static double hexagon(double u, double v) {
        double across = Math.abs(Numbers.fraction(u) - 0.5), along = Math.abs(Numbers.fraction(v) - 0.5) * Math.sqrt(3);
        return Math.max(across, across / 2 + along * Math.sqrt(0.75));
    }

    /** A bolt along v, with two fainter strands that part from it and rejoin it. */
    static double lightning(double x, double y) {
        double trunk = zigzag(y, 0), light = 0;
        for (int strand = 0; strand < 3; strand++) {
            double apart = strand == 0 ? 0 : Math.max(0, Trig.sinTurns(y * 0.5 + 0.45 * strand)),
                    off = Math.abs(x - trunk - 1.5 * apart * zigzag(y, strand));
            light = Math.max(
                    light,
                    strand == 0
                            ? smoothstep(0.06, 0.02, off) + 0.6 / (1 + 14 * off + 60 * off * off)
                            : 0.7 * smoothstep(0.035, 0.005, off));
        }
        return light * falloff(x * x);
    }

    /** Straight pieces at three scales. */
    private static double zigzag(double y, int seed) {
        double sum = 0;
        for (int pieces = 5; pieces < 50; pieces *= 3) {
            double along = (y + 1) / 2 * pieces;
            int piece = (int) along;
            sum += 3.2
                    / (pieces + 1)
                    * (Numbers.mix(
                                    Distances.chance(piece % pieces, seed + pieces),
                                    Distances.chance((piece + 1) % pieces, seed + pieces),
                                    along - piece)
                            - 0.5);
        }
        return sum;
    }
}
