package dev.emberline.draw;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Vectors;

/** The one light that shades emitters with a Lighting module. It starts as 0.7 white from (−1, 2, 1), with an ambient of 0.3. */
public final class SceneLight {
    private final double[] direction = new double[3], color = new double[3], ambient = new double[3];

    SceneLight() {
        setDirection(-1, 2, 1).setColor(0.7, 0.7, 0.7).setAmbient(0.3, 0.3, 0.3);
    }

    /** The way from the scene to the light, in the world, at any length. */
    public SceneLight setDirection(double x, double y, double z) {
        double length = Numbers.length(x, y, z);
        if (!(length > 0 && Double.isFinite(length))) {
            throw new IllegalArgumentException("a light's direction must be finite, and not all zeros");
        }
        Vectors.set(direction, x / length, y / length, z / length);
        return this;
    }

    public SceneLight setColor(double red, double green, double blue) {
        Vectors.set(color, red, green, blue);
        return this;
    }

    /** The light that reaches every side. */
    public SceneLight setAmbient(double red, double green, double blue) {
        Vectors.set(ambient, red, green, blue);
        return this;
    }

    /** Writes nine numbers: the unit direction, the colour and the ambient. Under a 2D camera with Y down, up stays up. */
    public void write(Camera camera, float[] out) {
        for (int c = 0; c < 3; c++) {
            out[c] = (float) (c == 1 && !camera.isPerspective() && camera.isMirrored() ? -direction[c] : direction[c]);
            out[3 + c] = (float) color[c];
            out[6 + c] = (float) ambient[c];
        }
    }
}
