package dev.emberline.runtime;

import dev.emberline.core.math.Pose;
import dev.emberline.core.pool.ConvexSolid;
import java.util.List;

/** A collider or trigger volume that the game has added to a world. Change it at any time; nothing allocates. */
public final class Body {
    /** Deep enough for any game, and small enough to scale and square. */
    private static final double ENDLESS = 1e18;

    private final ConvexSolid solid = new ConvexSolid();
    private final Pose turn = new Pose();
    private final List<ConvexSolid> owner;

    Body(List<ConvexSolid> owner) {
        this.owner = owner;
        owner.add(solid);
    }

    /** Makes it a plane through its position, solid behind a normal. */
    public Body plane(double normalX, double normalY, double normalZ) {
        Require.direction(normalX, normalY, normalZ, "a normal");
        solid.setPlane(normalX, normalY, normalZ);
        return this;
    }

    public Body sphere(double radius) {
        solid.setSphere(Require.notNegative(radius, "a radius"));
        return this;
    }

    /** Makes it a line through its position, solid behind a normal, in a 2D game. */
    public Body plane(double normalX, double normalY) {
        return plane(normalX, normalY, 0);
    }

    /** Makes it a circle that is endless along Z, so that it catches every particle of a 2D game. */
    public Body circle(double radius) {
        solid.setCylinder(Require.notNegative(radius, "a radius"));
        solid.setAxes(turn);
        return this;
    }

    /** Makes it a rectangle of a full size that is endless along Z. */
    public Body rectangle(double width, double height) {
        return box(width, height, ENDLESS);
    }

    public Body setPosition(double x, double y) {
        return setPosition(x, y, 0);
    }

    /** Turns it counter-clockwise, in a 2D game. */
    public Body setRotation(double degrees) {
        return setRotation(0, 0, degrees);
    }

    /** Makes it a box of a full size, turned as {@link #setRotation} last said. */
    public Body box(double sizeX, double sizeY, double sizeZ) {
        solid.setBox(
                Require.notNegative(sizeX, "a size"),
                Require.notNegative(sizeY, "a size"),
                Require.notNegative(sizeZ, "a size"));
        solid.setAxes(turn);
        return this;
    }

    /** Moves it. Particles that it then overlaps are pushed out. */
    public Body setPosition(double x, double y, double z) {
        Require.finite(x, y, z, "a position");
        solid.setCenter(x, y, z);
        return this;
    }

    /** Turns a box about X, then Y, then Z, in degrees. A plane's normal becomes +Y so turned. */
    public Body setRotation(double x, double y, double z) {
        Require.finite(x, y, z, "an angle");
        turn.setAngles(x, y, z);
        solid.setAxes(turn);
        return this;
    }

    /** Takes it out of its world. */
    public void remove() {
        owner.remove(solid);
    }
}
