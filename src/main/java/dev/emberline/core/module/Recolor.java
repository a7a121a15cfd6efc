package dev.emberline.core.module;

import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;

/**
 * A change of colour as in HSV.
 *
 * @param hue degrees that are added
 */
public record Recolor(double hue, double saturation, double brightness) {
    public static final Recolor NONE = new Recolor(0, 1, 1);

    /** The three parameters of whatever can be recoloured. */
    public static final class Params<M> {
        public final Param<M, Double> hue = Param.number("hue", 0)
                .unit("°")
                .help("Turns the hue of particles, ramps, rims and edges, but not of texels.");
        public final Param<M, Double> saturation =
                Param.number("saturation", 1).unit("×").range(0, 10).help("0 makes them grey.");
        public final Param<M, Double> brightness =
                Param.number("brightness", 1).unit("×").range(0, 10).help("Multiplies their brightness.");

        public Recolor of(Settings<M> settings) {
            return new Recolor(settings.get(hue), settings.get(saturation), settings.get(brightness));
        }

        public Settings<M> set(Settings<M> settings, Recolor value) {
            return settings.with(hue, value.hue())
                    .with(saturation, value.saturation())
                    .with(brightness, value.brightness());
        }
    }

    public Recolor then(Recolor other) {
        return new Recolor(hue + other.hue, saturation * other.saturation, brightness * other.brightness);
    }

    /** Changes a red, green and blue in place. The turn is in sixths, from 0 to 6. */
    public static void apply(float[] rgb, int at, float turn, float saturation) {
        float red = rgb[at], green = rgb[at + 1], blue = rgb[at + 2];
        float most = Math.max(red, Math.max(green, blue)), chroma = most - Math.min(red, Math.min(green, blue));
        if (!(chroma > 0)) {
            return;
        }
        float hue = turn
                + (most == red
                        ? (green - blue) / chroma
                        : most == green ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma);
        for (int c = 0; c < 3; c++) {
            float k = hue + 11 - 2 * c;
            k -= 6 * (int) (k / 6);
            rgb[at + c] = most - Math.min(most, chroma * saturation) * Fragments.unit(Math.min(k, 4 - k));
        }
    }
}
