package dev.emberline.tools.export;

import dev.emberline.backend.software.Bloom;
import dev.emberline.backend.software.Rasterizer;
import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.param.Settings;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.tools.play.PixelGrid;
import dev.emberline.value.Rgba;
import java.util.Arrays;
import java.util.Optional;

/** Turns a draw list into a finished frame: it draws large, averages, adds bloom and rounds once. It belongs to one thread. */
final class FrameRenderer {
    private final Rasterizer rasterizer = new Rasterizer(false);
    private final Settings<ExportSettings> settings;
    private final Camera camera;
    private final Rgba background;
    private final int width;
    private final int samples;
    private final float[] picture;
    private final Bloom bloom;
    private final Optional<PixelGrid> grid;

    FrameRenderer(Settings<ExportSettings> settings, Camera camera, Rgba background, Optional<PixelGrid> grid) {
        this.grid = grid;
        this.settings = settings;
        this.camera = camera;
        this.background = background;
        width = settings.get(ExportSettings.WIDTH);
        samples = settings.get(ExportSettings.SUPERSAMPLE).orElseThrow();
        picture = new float[4 * width * settings.get(ExportSettings.HEIGHT)];
        bloom = Bloom.NONE.with(settings);
    }

    /** About the most memory that one thread takes: its float planes, and the frames that it has in flight. */
    static long bytesNeeded(Settings<ExportSettings> settings) {
        return (Bloom.NONE.with(settings).strength() > 0 ? 60L : 36L)
                * settings.get(ExportSettings.WIDTH)
                * settings.get(ExportSettings.HEIGHT);
    }

    static boolean isPremultiplied(Settings<ExportSettings> settings) {
        return ExportSettings.ALPHA.appliesTo(settings)
                && settings.get(ExportSettings.ALPHA) == ExportSettings.Alpha.PREMULTIPLIED;
    }

    /** ARGB, in rows from the top. */
    int[] render(DrawList list) {
        if (grid.isPresent()) {
            PixelGrid.snap(list, camera, width, settings.get(ExportSettings.HEIGHT));
        }
        Arrays.fill(picture, 0);
        rasterizer.render(
                list, camera, width * samples, settings.get(ExportSettings.HEIGHT) * samples, background, this::addRow);
        bloom.addTo(picture, width, settings.get(ExportSettings.HEIGHT), background, false);
        if (isPremultiplied(settings) && grid.filter(PixelGrid::hasPalette).isEmpty()) {
            return AlphaConversion.premultiplied(picture);
        }
        int[] argb = AlphaConversion.straight(picture);
        grid.ifPresent(found -> found.applyPalette(argb, argb.length, background));
        if (background.get(3) == 0 && !isPremultiplied(settings)) {
            AlphaConversion.bleed(argb, width);
        }
        return argb;
    }

    private void addRow(int y, float[] row) {
        float share = 1f / (samples * samples);
        for (int x = 0, from = 0, to = 4 * width * (y / samples); x < width; x++, to += 4) {
            for (int sample = 0; sample < samples; sample++) {
                for (int channel = 0; channel < 4; channel++) {
                    picture[to + channel] += row[from++] * share;
                }
            }
        }
    }
}
