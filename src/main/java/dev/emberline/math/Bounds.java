package dev.emberline.math;

import java.util.List;

/** An axis-aligned box that is filled in place, so that asking for bounds allocates nothing. It starts empty. */
public final class Bounds {
    private double minX;
    private double minY;
    private double minZ;
    private double maxX;
    private double maxY;
    private double maxZ;

    public Bounds() {
        clear();
    }

    public void clear() {
        minX = minY = minZ = Double.POSITIVE_INFINITY;
        maxX = maxY = maxZ = Double.NEGATIVE_INFINITY;
    }

    public boolean isEmpty() {
        return minX > maxX;
    }

    /** The low face on an axis: 0 is X, 1 is Y, 2 is Z. */
    public double min(int axis) {
        return axis == 0 ? minX : axis == 1 ? minY : minZ;
    }

    public double max(int axis) {
        return axis == 0 ? maxX : axis == 1 ? maxY : maxZ;
    }

    public double center(int axis) {
        return (min(axis) + max(axis)) / 2;
    }

    public double size(int axis) {
        return max(axis) - min(axis);
    }

    /** Grows to hold a sphere. */
    public void include(double x, double y, double z, double radius) {
        include(x - radius, y - radius, z - radius, x + radius, y + radius, z + radius);
    }

    public void include(Bounds other) {
        include(other.minX, other.minY, other.minZ, other.maxX, other.maxY, other.maxZ);
    }

    /** Grows to hold a box. */
    public void include(double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
        minX = Math.min(minX, lowX);
        minY = Math.min(minY, lowY);
        minZ = Math.min(minZ, lowZ);
        maxX = Math.max(maxX, highX);
        maxY = Math.max(maxY, highY);
        maxZ = Math.max(maxZ, highZ);
    }

    /** Moves every face outward, unless it is empty. */
    public void grow(double margin) {
        include(minX - margin, minY - margin, minZ - margin, maxX + margin, maxY + margin, maxZ + margin);
    }

    /** Shrinks to the part that another box holds too. */
    public void intersect(Bounds other) {
        minX = Math.max(minX, other.minX);
        minY = Math.max(minY, other.minY);
        minZ = Math.max(minZ, other.minZ);
        maxX = Math.min(maxX, other.maxX);
        maxY = Math.min(maxY, other.maxY);
        maxZ = Math.min(maxZ, other.maxZ);
        if (minX > maxX || minY > maxY || minZ > maxZ) {
            clear();
        }
    }

    @Override
    public String toString() {
        return isEmpty() ? "empty" : List.of(minX, minY, minZ) + " to " + List.of(maxX, maxY, maxZ);
    }
}
