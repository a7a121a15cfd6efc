package dev.emberline.runtime;

import dev.emberline.core.pool.AccelerationField;
import java.util.List;

/** A force field that the game has added to a world. Change it at any time; nothing allocates. */
public final class Force {
    private final AccelerationField field = new AccelerationField();
    private final List<AccelerationField> owner;

    Force(List<AccelerationField> owner) {
        this.owner = owner;
        owner.add(field);
    }

    /** Makes it the same acceleration everywhere. */
    public Force wind(double x, double y, double z) {
        Require.finite(x, y, z, "an acceleration");
        field.setType(AccelerationField.Type.WIND);
        field.setVector(x, y, z);
        return this;
    }

    /** Makes it an acceleration towards its position, which falls to 0 at a radius. A negative strength repels. */
    public Force attractor(double strength, double radius) {
        return fading(AccelerationField.Type.ATTRACTOR, strength, radius);
    }

    /** Makes it an acceleration counter-clockwise round an axis through its position, which falls to 0 at a radius from that axis. */
    public Force vortex(double axisX, double axisY, double axisZ, double strength, double radius) {
        Require.direction(axisX, axisY, axisZ, "an axis");
        fading(AccelerationField.Type.VORTEX, strength, radius);
        field.setVector(axisX, axisY, axisZ);
        return this;
    }

    private Force fading(AccelerationField.Type type, double strength, double radius) {
        field.setStrength(Require.finite(strength, "a strength"));
        field.setRadius(Require.notNegative(radius, "a radius"));
        field.setType(type);
        return this;
    }

    public Force setPosition(double x, double y, double z) {
        Require.finite(x, y, z, "a position");
        field.setCenter(x, y, z);
        return this;
    }

    public Force setPosition(double x, double y) {
        return setPosition(x, y, 0);
    }

    public Force wind(double x, double y) {
        return wind(x, y, 0);
    }

    /** Makes it an acceleration counter-clockwise round its position, in a 2D game. */
    public Force vortex(double strength, double radius) {
        return vortex(0, 0, 1, strength, radius);
    }

    /** Takes it out of its world. */
    public void remove() {
        owner.remove(field);
    }
}
