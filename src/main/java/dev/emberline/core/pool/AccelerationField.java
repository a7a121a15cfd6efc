package dev.emberline.core.pool;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Pose;

/** A force field. It is mutable, so that a game can move it and a step can transform it. */
public final class AccelerationField {
    /** The kinds of field. */
    public enum Type {
        WIND,
        ATTRACTOR,
        VORTEX
    }

    private Type type = Type.WIND;
    private final double[] center = new double[3];

    /** The wind's acceleration, or the unit axis of a vortex. */
    private final double[] vector = new double[3];

    private double strength;
    private double radius;

    public void setType(Type type) {
        this.type = type;
    }

    public void setCenter(double x, double y, double z) {
        center[0] = x;
        center[1] = y;
        center[2] = z;
    }

    /** Sets the wind's acceleration, or the axis of a vortex at any length above 0. */
    public void setVector(double x, double y, double z) {
        double length = type == Type.VORTEX ? Numbers.length(x, y, z) : 1;
        vector[0] = x / length;
        vector[1] = y / length;
        vector[2] = z / length;
    }

    public void setStrength(double strength) {
        this.strength = strength;
    }

    public void setRadius(double radius) {
        this.radius = radius;
    }

    public double strongestPull() {
        return type == Type.WIND ? Numbers.length(vector[0], vector[1], vector[2]) : Math.abs(strength);
    }

    /** Becomes another field after a pose. */
    public void place(AccelerationField other, Pose pose) {
        type = other.type;
        strength = other.strength * pose.scale();
        radius = other.radius * pose.scale();
        // A mirror reverses the sense in which a vortex turns about its axis.
        double factor = type == Type.WIND ? pose.scale() : pose.isMirrored() ? -1 : 1;
        for (int c = 0; c < 3; c++) {
            center[c] = pose.point(c, other.center[0], other.center[1], other.center[2]);
            vector[c] = factor * pose.direction(c, other.vector[0], other.vector[1], other.vector[2]);
        }
    }

    /** Adds the field's acceleration at {@code n} places, each times its weight. */
    public void accelerate(float[][] at, float[] weight, float[][] acceleration, int n) {
        if (type == Type.WIND) {
            for (int c = 0; c < 3; c++) {
                FloatArrays.addScaled(acceleration[c], weight, (float) vector[c], n);
            }
            return;
        }
        boolean vortex = type == Type.VORTEX;
        for (int i = 0; i < n; i++) {
            double dx = at[0][i] - center[0], dy = at[1][i] - center[1], dz = at[2][i] - center[2];
            // The length of axis × offset is the distance from the axis, as that of −offset is from the centre.
            double ux = vortex ? vector[1] * dz - vector[2] * dy : -dx;
            double uy = vortex ? vector[2] * dx - vector[0] * dz : -dy;
            double uz = vortex ? vector[0] * dy - vector[1] * dx : -dz;
            double distance = Numbers.length(ux, uy, uz);
            if (distance > 0 && distance < radius) {
                double factor = weight[i] * strength * (1 - distance / radius) / distance;
                acceleration[0][i] += (float) (ux * factor);
                acceleration[1][i] += (float) (uy * factor);
                acceleration[2][i] += (float) (uz * factor);
            }
        }
    }
}
