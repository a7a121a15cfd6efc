package dev.emberline.tools.importer.draft;

import dev.emberline.core.param.Limits;

/**
 * What a 2D file does not say about itself.
 *
 * @param yAxis which way Y points in a Particle Designer file
 */
public record ImportOptions(double pixelsPerUnit, YAxis yAxis) {
    public static final Limits PIXELS_PER_UNIT = new Limits(0.001, 1_000_000, false);
    public static final ImportOptions STANDARD = new ImportOptions(100, YAxis.AUTO);

    /** Which way Y points on the screen that an effect was made for. */
    public enum YAxis {
        AUTO,
        UP,
        DOWN
    }

    public ImportOptions {
        PIXELS_PER_UNIT.problem(pixelsPerUnit).ifPresent(problem -> {
            throw new IllegalArgumentException("Pixels per unit " + problem);
        });
    }
}
