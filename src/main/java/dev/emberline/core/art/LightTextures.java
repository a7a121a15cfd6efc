package dev.emberline.core.art;

import static dev.emberline.core.art.Distances.falloff;
import static dev.emberline.core.art.Distances.inside;
import static dev.emberline.core.art.Distances.radius;
import static dev.emberline.core.art.Distances.turns;
import static dev.emberline.core.math.Numbers.smoothstep;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;

/** The opacities of the textures that stand for light. Each peaks where it should burn white first. */
final class LightTextures {
    private static final int SPIKES = 11;

    private LightTextures() {}

    static double glow(double x, double y) {
        double r = radius(x, y);
        return falloff(r) * (0.2 + 0.8 / (1 + 30 * r * r));
    }

    static double spark(double x, double y) {
        double width = 0.95 * falloff(y) * (0.75 + 0.25 * y) + 1e-9, across = x / Math.sqrt(width);
        return smoothstep(1, 0.35, Math.abs(y)) * (0.35 * falloff(across) + falloff(across / 0.55));
    }

    /** A round head at the top, and a tail that thins and fades. */
    static double streak(double x, double y) {
        double tail = Math.min(1, (y + 1) / 1.5), head = Math.max(0, (y - 0.5) / 0.48);
        return falloff(radius(x / (0.3 + 0.6 * tail), head)) * tail * Math.sqrt(tail);
    }

    static double ring(double x, double y) {
        double r = radius(x, y), wake = smoothstep(0.4, 0.88, r);
        return Numbers.mix(0.3 * wake * wake * smoothstep(0.92, 0.86, r), 1, falloff((r - 0.86) / 0.1));
    }

    static double star(double x, double y) {
        double r = radius(x, y), astroid = Math.sqrt(Math.abs(x) + 0.002) + Math.sqrt(Math.abs(y) + 0.002);
        return smoothstep(1.02, 0.6, astroid) + 0.4 * falloff(r / 0.6);
    }

    /** A hot point with four long rays and many short ones. */
    static double flare(double x, double y) {
        double r = radius(x, y);
        if (r >= 1) {
            return 0;
        }
        double rays = NoiseTables.smooth(3, 32 * turns(x, y), 32), rest = 1 - r;
        double cross = falloff(Math.min(Math.abs(x), Math.abs(y)) / (0.012 + 0.05 * rest * rest));
        return falloff(r) * 0.9 / (1 + 70 * r * r) + 0.8 * cross * rest + 0.6 * rays * rays * rays * rest * rest * rest;
    }

    /** A sharp front with a streaked wake inside it. */
    static double shockwave(double x, double y) {
        double r = radius(x, y);
        if (r >= 1 || r < 0.4) {
            return 0;
        }
        double around = turns(x, y), streaks = NoiseTables.rough(2 * r, 32 * around, 32);
        double wake = smoothstep(0.72 - 0.32 * streaks, 0.98, r),
                strength = 0.7 + 0.3 * NoiseTables.smooth(9, 8 * around, 8);
        return smoothstep(0.97, 0.93, r)
                * strength
                * (wake * wake * (0.3 + 0.7 * streaks) + 0.5 * falloff((r - 0.92) / 0.05));
    }

    /** A crescent over the top that swings clockwise: densest at its leading edge, so that it dissolves from the tail. */
    static double slash(double x, double y) {
        double r = radius(x, y), along = 0.5 + turns(y, x) / 0.62;
        if (along <= 0 || along >= 1 || r >= 1) {
            return 0;
        }
        double thickness = 2.7 * along * Math.sqrt(along) * (1 - along) + 1e-9, depth = (0.94 - r) / thickness;
        double grain = NoiseTables.smooth(26 * r, 1.5 * along, 4), body = smoothstep(0.65 + 0.5 * grain, 0, depth);
        return inside(r - 0.94) * body * (0.3 + 0.7 * smoothstep(0, 0.8, along));
    }

    /** Three frayed arms that wind inward. */
    static double swirl(double x, double y) {
        double r = radius(x, y);
        if (r >= 1) {
            return 0;
        }
        double wound = turns(x, y) + 1.1 * Math.sqrt(r), arms = 0.5 + 0.5 * Trig.sinTurns(3 * wound);
        double strands = NoiseTables.rough(2.5 * r, 16 * wound, 16);
        return smoothstep(0.98, 0.7, r) * smoothstep(0, 0.5, r) * (0.15 + 0.85 * arms * arms) * (0.1 + 1.3 * strands);
    }

    /** A comic-book star with spikes of uneven length. */
    static double burst(double x, double y) {
        double around = SPIKES * (turns(x, y) + 0.5), off = Math.abs(2 * Numbers.fraction(around) - 1);
        double tip = 0.66 + 0.3 * Distances.chance((int) around % SPIKES, 5);
        // 1 ÷ radius is close to linear in the angle along a straight edge.
        double edge = 1 / Numbers.mix(1 / tip, 1 / 0.42, off);
        return inside((radius(x, y) - edge) * 0.4);
    }
}
