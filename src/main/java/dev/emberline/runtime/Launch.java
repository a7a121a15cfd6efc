package dev.emberline.runtime;

import dev.emberline.core.math.Vectors;
import dev.emberline.core.param.InputValue;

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
    private double hue;
    private double importance;
    int layer;
    final LaunchInputs inputs = new LaunchInputs();

    public Launch at(double x, double y, double z) {
        Require.finite(x, y, z, "a position");
        Vectors.set(position, x, y, z);
        return this;
    }

    public Launch at(double x, double y) {
        return at(x, y, 0);
    }

    /** Counter-clockwise, in a 2D game. */
    public Launch rotation(double degrees) {
        return rotation(0, 0, degrees);
    }

    /** A budget drops instances of lower importance first; the default is 0. */
    public Launch importance(double value) {
        importance = Require.finite(value, "an importance");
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

    /** Degrees that are added to the hue. */
    public Launch hue(double degrees) {
        hue = Require.finite(degrees, "a hue");
        return this;
    }

    /** Sets a number input. Firing an effect that lacks an input of the launch is refused. */
    public Launch input(String name, double value) {
        inputs.set(name, InputValue.Type.NUMBER, false)[0] = Require.finite(value, "an input");
        return this;
    }

    /** Sets a colour input to 0xRRGGBBAA. */
    public Launch colorInput(String name, int rgba) {
        double[] numbers = inputs.set(name, InputValue.Type.COLOR, false);
        for (int c = 0; c < 4; c++) {
            numbers[c] = channel(rgba, c);
        }
        return this;
    }

    /** Sets a point input, in the effect's own coordinates. */
    public Launch input(String name, double x, double y, double z) {
        Require.finite(x, y, z, "a point");
        Vectors.set(inputs.set(name, InputValue.Type.POINT, false), x, y, z);
        return this;
    }

    /** Sets a point input to a place in the world. */
    public Launch aim(String name, double x, double y, double z) {
        Require.finite(x, y, z, "a point");
        Vectors.set(inputs.set(name, InputValue.Type.POINT, true), x, y, z);
        return this;
    }

    public Launch aim(String name, double x, double y) {
        return aim(name, x, y, 0);
    }

    /** Forgets the inputs, before firing another effect. */
    public Launch clearInputs() {
        inputs.clear();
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

    void applyTo(WorldPlayer player) {
        player.importance = importance;
        player.movement.target.setMirrored(flipped);
        player.movement.target.setAngles(angles[0], angles[1], angles[2]);
        player.setScale(scale);
        player.teleport(position[0], position[1], position[2]);
        player.speed = speed;
        player.hue = hue;
        inputs.applyTo(player);
        unpack(tint, player.tint);
        if (seeded) {
            player.context.seed = seed;
        }
    }

    static void unpack(int rgba, float[] out) {
        for (int c = 0; c < 4; c++) {
            out[c] = (float) channel(rgba, c);
        }
    }

    static double channel(int rgba, int c) {
        return (rgba >>> (24 - 8 * c) & 0xFF) / 255.0;
    }
}
