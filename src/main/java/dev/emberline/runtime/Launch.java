package dev.emberline.runtime;

import dev.emberline.core.math.Vectors;
import dev.emberline.core.play.Player;

/**
 * How to {@linkplain EffectWorld#fire(EffectAsset, Launch) fire} a one-shot. Keep one and change it for each shot, so
 * that firing allocates nothing. Its settings stay until you change them.
 */
public final class Launch {
    private final double[] position = new double[3];
    private final double[] angles = new double[3];
    private double scale = 1;
    private double speed = 1;
    private int tint = 0xFFFFFFFF;
    private boolean flipped;
    private boolean seeded;
    private long seed;
    int layer;

    public Launch at(double x, double y, double z) {
        Require.finite(x, y, z, "a position");
        Vectors.set(position, x, y, z);
        return this;
    }

    /** About X, then Y, then Z, in degrees. */
    public Launch rotation(double x, double y, double z) {
        Require.finite(x, y, z, "an angle");
        Vectors.set(angles, x, y, z);
        return this;
    }

    public Launch scale(double factor) {
        scale = Require.notNegative(factor, "the scale");
        return this;
    }

    /** How fast it plays. It must be above 0, or the shot would never end. */
    public Launch speed(double factor) {
        if (Require.notNegative(factor, "the speed") == 0) {
            throw new IllegalArgumentException("the speed of a fired effect must be above 0");
        }
        speed = factor;
        return this;
    }

    /** 0xRRGGBBAA. */
    public Launch tint(int rgba) {
        tint = rgba;
        return this;
    }

    public Launch flipX(boolean mirror) {
        flipped = mirror;
        return this;
    }

    public Launch layer(int number) {
        layer = Require.layer(number);
        return this;
    }

    /** Gives every shot this seed, instead of one of its own. */
    public Launch seed(long value) {
        seeded = true;
        seed = value;
        return this;
    }

    void applyTo(Player player) {
        player.movement.target.setMirrored(flipped);
        player.movement.target.setAngles(angles[0], angles[1], angles[2]);
        player.setScale(scale);
        player.teleport(position[0], position[1], position[2]);
        player.speed = speed;
        unpack(tint, player.tint);
        if (seeded) {
            player.context.seed = seed;
        }
    }

    static void unpack(int rgba, float[] out) {
        for (int c = 0; c < 4; c++) {
            out[c] = (rgba >>> (24 - 8 * c) & 0xFF) / 255f;
        }
    }
}
