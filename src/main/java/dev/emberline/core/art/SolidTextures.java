package dev.emberline.core.art;

import static dev.emberline.core.art.Distances.falloff;
import static dev.emberline.core.art.Distances.inside;
import static dev.emberline.core.art.Distances.polygon;
import static dev.emberline.core.art.Distances.radius;
import static dev.emberline.core.art.Distances.segment;
import static dev.emberline.core.math.Numbers.smoothstep;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;

/** The textures of things with an outline. */
final class SolidTextures {
    /** Convex outlines: x, y pairs, counter-clockwise. */
    private static final double[][] SHARDS = {
        {-0.04, 0.92, -0.66, -0.14, -0.05, -0.72, 0.72, -0.28},
        {0.1, 0.93, -0.42, -0.88, 0.45, -0.4},
        {-0.7, 0.72, -0.5, -0.6, 0.1, -0.85, 0.85, -0.1},
        {0, 0.93, -0.34, 0.2, -0.14, -0.93, 0.3, -0.3}
    };

    private static final double[][] STONES = {
        {0.85, 0.1, 0.45, 0.75, -0.3, 0.82, -0.85, 0.2, -0.6, -0.62, 0.35, -0.8},
        {0.88, 0.42, -0.6, 0.6, -0.9, 0.1, -0.76, -0.5, 0.7, -0.55},
        {0.8, -0.3, 0.5, 0.5, -0.15, 0.88, -0.82, -0.1, -0.5, -0.72, 0.3, -0.76},
        {0.72, 0.66, -0.45, 0.74, -0.8, -0.3, -0.3, -0.8, 0.78, -0.42}
    };

    private static final double[] TRIANGLE = {0, 0.85, -0.78, -0.55, 0.78, -0.55};

    private SolidTextures() {}

    /** A sliver of glass or metal, whose facets meet in ridges. */
    static TextureFrame shard(int variant) {
        double[] corners = SHARDS[variant];
        return new TextureFrame(
                (x, y) -> inside(polygon(x, y, corners)),
                (x, y) -> Numbers.mix(facet(x, y, corners), 1, inside(-polygon(x, y, corners) - 0.05)));
    }

    /** A lump of stone: a grainy flat face within bevelled sides. */
    static TextureFrame stone(int variant) {
        double[] corners = STONES[variant];
        return new TextureFrame((x, y) -> inside(polygon(x, y, corners)), (x, y) -> {
            double face = inside(polygon(x + 0.08, y - 0.1, corners) + 0.3);
            return Numbers.mix(facet(x, y, corners), 0.84, face)
                    * (0.8 + 0.3 * NoiseTables.rough(4 * x + 9 * variant, 4 * y, 16));
        });
    }

    /** The brightness of the facet that rises from the nearest side, lit from the top left. */
    private static double facet(double x, double y, double[] corners) {
        double edge = polygon(x, y, corners), light = 0, weights = 0;
        for (int side = 0; side < corners.length / 2; side++) {
            // Sides that are almost as near mix in, which smooths the ridges.
            double weight = 1 + (Distances.side(x, y, corners, side) - edge) / 0.04;
            if (weight > 0) {
                light += weight * (Distances.side(-0.6, 0.8, corners, side) - Distances.side(0, 0, corners, side));
                weights += weight;
            }
        }
        return 0.72 + 0.3 * light / weights;
    }

    /** A slip, a dot, a curl or a triangle. */
    static TextureFrame confetti(int variant) {
        return switch (variant) {
            case 0 ->
                new TextureFrame(
                        (x, y) -> inside(Math.max(Math.abs(x) - 0.45, Math.abs(y) - 0.85)), (x, y) -> 0.92 + 0.1 * y);
            case 1 -> new TextureFrame((x, y) -> inside(radius(x, y) - 0.55));
            case 2 ->
                new TextureFrame(
                        (x, y) -> inside(Math.max(
                                Math.abs(x - 0.25 * Trig.sinTurns(0.85 * y)) - 0.22, Math.abs(y) - 0.92)),
                        (x, y) -> 0.86 + 0.14 * Trig.cosTurns(0.85 * y));
            default -> new TextureFrame((x, y) -> inside(polygon(x, y, TRIANGLE)));
        };
    }

    static TextureFrame leaf() {
        return new TextureFrame(
                (x, y) -> {
                    double fromRib = Math.abs(x - rib(y));
                    double stalk = y > -0.95 && y < 0 ? inside(fromRib - 0.025) : 0;
                    return Math.max(stalk, inside(Distances.teardrop(fromRib, y + 0.7, 1.65, 1.4)));
                },
                (x, y) -> {
                    double fromRib = x - rib(y), vein = Numbers.fraction(3 * (y - 0.9 * Math.abs(fromRib))) - 0.5;
                    return (fromRib > 0 ? 0.82 : 1) - 0.3 * falloff(fromRib / 0.05) - 0.14 * falloff(vein / 0.1);
                });
    }

    private static double rib(double y) {
        return 0.12 * (y * y - 0.4);
    }

    /** Six branched arms: the plane is folded onto one half of the arm along +X. */
    static double snowflake(double x, double y) {
        double r = radius(x, y), turns = Math.abs(Numbers.fraction(6 * Distances.turns(y, x) + 0.5) - 0.5) / 6;
        double along = r * Trig.cosTurns(turns), off = r * Trig.sinTurns(turns);
        double branches = Math.min(segment(along, off, 0.38, 0, 0.53, 0.22), segment(along, off, 0.64, 0, 0.75, 0.16));
        return inside(Math.min(Math.min(segment(along, off, 0, 0, 0.89, 0), branches) - 0.045, along - 0.17));
    }

    /** A raised rim, a stamped diamond and a band of sheen. */
    static TextureFrame coin() {
        return new TextureFrame((x, y) -> inside(radius(x, y) - 0.94), (x, y) -> {
            double r = radius(x, y),
                    light = (y - x) / (r + 1e-9),
                    diamond = 0.8 * Math.abs(x) + 0.55 * Math.abs(y) - 0.28;
            double field =
                    Numbers.mix(0.76, x < 0 ? 1 : 0.88, inside(diamond)) - 0.2 * falloff((diamond - 0.02) / 0.04);
            double face = Numbers.mix(0.9 + 0.07 * light, field, inside(r - 0.72));
            return face
                    - falloff((r - 0.71) / 0.06) * (0.16 + 0.1 * light)
                    - 0.25 * smoothstep(0.86, 0.94, r)
                    + 0.1 * falloff((y - x - 0.4) / 0.3);
        });
    }

    /** A length of wood along Y, a quarter as thick as it is long, with furrowed bark and a sawn top. */
    static TextureFrame log() {
        return new TextureFrame(
                (x, y) -> inside(radius(
                                x * (1 + 0.2 * NoiseTables.smooth(2, 4 * y, 8)), 2 * Math.max(0, Math.abs(y) - 0.82))
                        - 0.25),
                (x, y) -> {
                    double bark = (0.3 + 0.75 * NoiseTables.rough(16 * x, 2.2 * y, 8))
                            * (0.45 + 0.55 * falloff((x + 0.04) / 0.4));
                    double end = radius(x, 2 * (y - 0.82));
                    return Numbers.mix(bark, 0.88 + 0.1 * Trig.sinTurns(14 * end), inside(end - 0.19));
                });
    }

    /** The chequerboard that stands in for an image that failed to load. */
    static TextureFrame missing() {
        return new TextureFrame(
                (x, y) -> inside(Math.max(Math.abs(x), Math.abs(y)) - 0.94),
                (x, y) -> (int) (Math.floor(2 * x) + Math.floor(2 * y)) % 2 == 0 ? 1 : 0.3);
    }
}
