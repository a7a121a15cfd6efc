package dev.emberline.core.math;

/** Vectors as arrays of three numbers, changed in place, for code that must not allocate. */
public final class Vectors {
    private Vectors() {}

    public static void set(double[] out, double x, double y, double z) {
        out[0] = x;
        out[1] = y;
        out[2] = z;
    }

    /** out = vector × factor. */
    public static void set(double[] out, double[] vector, double factor) {
        set(out, vector[0] * factor, vector[1] * factor, vector[2] * factor);
    }

    /** out += vector × factor. */
    public static void add(double[] out, double[] vector, double factor) {
        set(out, out[0] + vector[0] * factor, out[1] + vector[1] * factor, out[2] + vector[2] * factor);
    }

    public static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }

    public static void cross(double[] out, double[] a, double[] b) {
        set(out, a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]);
    }

    /** Scales a vector to length 1, unless it is zero, and returns the length that it had. */
    public static double normalize(double[] vector) {
        double length = Math.sqrt(dot(vector, vector));
        set(vector, vector, length > 0 ? 1 / length : 0);
        return length;
    }

    /** Turns two axes in their plane, from the first towards the second. */
    public static void turn(double[] a, double[] b, double degrees) {
        double sin = Trig.sinTurns(degrees * (1 / 360.0)), cos = Trig.cosTurns(degrees * (1 / 360.0));
        for (int c = 0; c < 3; c++) {
            double first = a[c];
            a[c] = first * cos + b[c] * sin;
            b[c] = b[c] * cos - first * sin;
        }
    }

    /**
     * Turns three axes of one length the shortest way until the second points along a unit vector d. That takes a vector v at right
     * angles to Y to v − (v · d) (Y + d) ÷ (1 + Y · d).
     */
    public static void pointAlong(double[] x, double[] y, double[] z, double[] way, double length) {
        double lean = length + dot(y, way);
        if (lean > 1e-9 * length) {
            add(y, way, length);
            add(x, y, -dot(x, way) / lean);
            add(z, y, -dot(z, way) / lean);
        } else {
            set(z, z, -1);
        }
        set(y, way, length);
    }
}
