package dev.emberline.value;

import java.util.List;

/**
 * Colour and opacity over 0..1, each with its own stops, linear in the stored sRGB components.
 *
 * @param colors in time order; none is white. Two stops at one time make a sharp edge.
 * @param alphas in time order; none is opaque
 * @param step whether each stop holds until the next instead of blending
 */
public record Gradient(List<ColorStop> colors, List<AlphaStop> alphas, boolean step) {
    /** A colour at a time in 0..1. The colour's own alpha is dropped. */
    public record ColorStop(double time, Rgba color) {
        public ColorStop {
            color = color.opaque();
        }
    }

    /** An opacity at a time, both in 0..1. */
    public record AlphaStop(double time, double alpha) {}

    public Gradient {
        colors = colors.isEmpty() ? List.of(new ColorStop(0, Rgba.WHITE)) : List.copyOf(colors);
        alphas = alphas.isEmpty() ? List.of(new AlphaStop(0, 1)) : List.copyOf(alphas);
        requireOrdered(colors.stream().mapToDouble(ColorStop::time).toArray());
        requireOrdered(alphas.stream().mapToDouble(AlphaStop::time).toArray());
    }

    /** A blend from one colour at time 0 to another at time 1. */
    public static Gradient of(Rgba from, Rgba to) {
        return new Gradient(
                List.of(new ColorStop(0, from), new ColorStop(1, to)),
                List.of(new AlphaStop(0, from.get(3)), new AlphaStop(1, to.get(3))),
                false);
    }

    private static void requireOrdered(double[] times) {
        double previous = 0;
        for (double time : times) {
            if (!(time >= previous && time <= 1)) {
                throw new IllegalArgumentException("the times of a gradient's stops must ascend within 0..1");
            }
            previous = time;
        }
    }
}
