package dev.emberline.draw;

import static dev.emberline.math.Numbers.smoothstep;

import dev.emberline.math.Hash;
import dev.emberline.math.Numbers;
import dev.emberline.math.Trig;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;

/** The built-in textures as functions of x and y in −1..1, with y up. They are grey, so that any tint works. */
final class Artwork {
    /** Opacity, and brightness where it is not clear. */
    record Picture(DoubleBinaryOperator alpha, DoubleBinaryOperator shade) {
        Picture(DoubleBinaryOperator alpha) {
            this(alpha, (x, y) -> 1);
        }
    }

    /** The width of a crisp edge: about two pixels. */
    private static final double EDGE = 0.02;

    static final Map<String, Picture> ALL = all();

    private Artwork() {}

    private static Map<String, Picture> all() {
        Map<String, Picture> all = new LinkedHashMap<>();
        all.put("soft", new Picture((x, y) -> falloff(radius(x, y))));
        all.put("glow", new Picture(Artwork::glow));
        all.put("disc", new Picture((x, y) -> inside(radius(x, y) - 0.94)));
        all.put("square", new Picture((x, y) -> 1));
        all.put("spark", new Picture(Artwork::spark));
        all.put("smoke", new Picture(Artwork::smoke, Artwork::smokeShade));
        all.put("flame", new Picture(Artwork::flame));
        all.put("ring", new Picture(Artwork::ring));
        all.put("star", new Picture(Artwork::star));
        all.put("leaf", new Picture(Artwork::leaf, Artwork::leafShade));
        all.put("drop", new Picture(Artwork::drop, (x, y) -> 0.78 + 0.3 * falloff(radius(x + 0.18, y + 0.3) / 0.35)));
        all.put(
                "shard",
                new Picture(Artwork::shard, (x, y) -> x + 0.25 * y > 0.05 ? (y > 0.2 * x - 0.1 ? 0.72 : 0.5) : 1));
        all.put("trail", new Picture((x, y) -> falloff(Math.abs(x))));
        all.put(
                "missing",
                new Picture(
                        (x, y) -> inside(Math.max(Math.abs(x), Math.abs(y)) - 0.94),
                        (x, y) -> (Math.floor(2 * x) + Math.floor(2 * y)) % 2 == 0 ? 1 : 0.3));
        return Collections.unmodifiableMap(all);
    }

    private static double glow(double x, double y) {
        double r = radius(x, y);
        return falloff(r) * (0.25 + 0.8 / (1 + 40 * r * r));
    }

    private static double spark(double x, double y) {
        double width = 0.95 * falloff(Math.abs(y)) * (0.75 + 0.25 * y) + 1e-9, across = Math.abs(x) / Math.sqrt(width);
        return smoothstep(1, 0.35, Math.abs(y)) * (0.35 * falloff(across) + falloff(across / 0.55));
    }

    private static double smoke(double x, double y) {
        double r = radius(x, y);
        if (r >= 1) {
            return 0;
        }
        double billows = clouds(2.2 * x + 7, 2.2 * y + 3);
        return smoothstep(0.95, 0.2, r + 0.9 * (0.5 - billows)) * smoothstep(1, 0.7, r) * (0.45 + 0.85 * billows);
    }

    /** Lit from above: a billow is bright where it thins upward. */
    private static double smokeShade(double x, double y) {
        return 0.84 + 0.1 * y + 0.75 * (clouds(2.2 * x + 7, 2.2 * y + 3) - clouds(2.2 * x + 6.92, 2.2 * y + 3.2));
    }

    private static double flame(double x, double y) {
        double rise = (y + 1) / 2, licks = clouds(2.6 * x + 11, 1.3 * y + 5);
        double width = 1.75 * Math.sqrt(rise) * (1 - rise) * (1 - 0.25 * rise) + 1e-9;
        double bent = x + rise * (0.9 * (licks - 0.5) + 0.1 * Trig.sinTurns(1.2 * rise));
        return falloff(Math.abs(bent) / (1.3 * width))
                * smoothstep(0, 0.25, rise)
                * smoothstep(1, 0.8, rise)
                * (0.55 + licks)
                * smoothstep(1, 0.85, Math.abs(x));
    }

    private static double ring(double x, double y) {
        double r = radius(x, y), wake = smoothstep(0.4, 0.88, r);
        return falloff(Math.abs(r - 0.86) / 0.1) + 0.3 * wake * wake * smoothstep(0.92, 0.86, r);
    }

    private static double star(double x, double y) {
        double r = radius(x, y), astroid = Math.sqrt(Math.abs(x) + 0.002) + Math.sqrt(Math.abs(y) + 0.002);
        return smoothstep(1.02, 0.6, astroid) + 0.4 * falloff(r / 0.6);
    }

    private static double leaf(double x, double y) {
        double along = (y + 0.7) / 1.65, fromRib = Math.abs(x - rib(y));
        double width = along > 0 && along < 1 ? 1.25 * Math.sqrt(along) * (1 - along) * (1 + 0.35 * along) : -1;
        double stalk = y > -0.95 && y < 0 ? inside(fromRib - 0.025) : 0;
        return Math.max(stalk, inside(fromRib - width));
    }

    private static double leafShade(double x, double y) {
        double fromRib = x - rib(y), vein = Math.abs(Numbers.fraction(3 * (y - 0.9 * Math.abs(fromRib))) - 0.5);
        return (fromRib > 0 ? 0.82 : 1) - 0.3 * falloff(Math.abs(fromRib) / 0.05) - 0.14 * falloff(vein / 0.1);
    }

    private static double rib(double y) {
        return 0.12 * (y * y - 0.4);
    }

    private static double drop(double x, double y) {
        double rise = (y + 0.95) / 1.9;
        return rise > 0 && rise < 1 ? inside(Math.abs(x) - 1.5 * Math.sqrt(rise) * (1 - rise)) : 0;
    }

    private static double shard(double x, double y) {
        return inside(Math.max(
                Math.max(0.85 * x + 0.53 * y - 0.45, -0.9 * x + 0.44 * y - 0.55),
                Math.max(-0.55 * x - 0.84 * y - 0.6, 0.62 * x - 0.78 * y - 0.65)));
    }

    private static double radius(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    /** 1 at 0, easing to 0 at 1. */
    private static double falloff(double distance) {
        double rest = Math.max(0, 1 - distance * distance);
        return rest * rest * (1 - 0.5 * Math.min(1, distance) * Math.min(1, distance));
    }

    private static double inside(double distance) {
        return smoothstep(EDGE / 2, -EDGE / 2, distance);
    }

    /** Four octaves of value noise, in 0..1. */
    private static double clouds(double x, double y) {
        double sum = 0;
        for (int octave = 0; octave < 4; octave++) {
            int scale = 1 << octave;
            sum += lattice(scale * (0.8 * x + 0.6 * y) + 3.7 * octave, scale * (0.8 * y - 0.6 * x)) / scale;
        }
        return sum / 1.875;
    }

    private static double lattice(double x, double y) {
        int column = (int) Math.floor(x), row = (int) Math.floor(y);
        double u = smoothstep(0, 1, x - column), v = smoothstep(0, 1, y - row);
        return Numbers.mix(
                Numbers.mix(corner(column, row), corner(column + 1, row), u),
                Numbers.mix(corner(column, row + 1), corner(column + 1, row + 1), u),
                v);
    }

    private static double corner(int column, int row) {
        return (double) (Hash.combine(column, row) >>> 11) * 0x1p-53;
    }
}
