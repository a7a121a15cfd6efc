package dev.emberline.tools.export;

import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.param.Settings;
import dev.emberline.tools.play.PixelGrid;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** An export's finished frames, made anew for each pass over them. */
record FrameSource(
        FramePipeline pipeline,
        ExportCamera camera,
        Settings<ExportSettings> settings,
        Rgba background,
        Optional<PixelGrid> grid) {
    /**
     * Makes one pass.
     *
     * @param encoder takes a frame's ARGB pixels, on any thread
     */
    <R> void play(Progress.Phase phase, Function<int[], R> encoder, FramePipeline.Sink<R> sink) throws IOException {
        pipeline.run(
                phase,
                camera.camera(),
                () -> encoder.compose(new FrameRenderer(settings, camera.camera(), background, grid)::render),
                sink);
    }

    int width() {
        return settings.get(ExportSettings.WIDTH);
    }

    int height() {
        return settings.get(ExportSettings.HEIGHT);
    }

    int frames() {
        return pipeline.sequence().frames();
    }

    double fps() {
        return pipeline.sequence().fps();
    }

    List<FrameSequence.MarkedFrame> markers() {
        return pipeline.sequence().markers();
    }
}
