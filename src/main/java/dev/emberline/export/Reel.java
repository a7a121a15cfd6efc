package dev.emberline.export;

import dev.emberline.model.Baking;
import dev.emberline.param.Settings;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.util.function.Function;

/** An export's finished frames, made anew for each pass over them. */
record Reel(Pipeline pipeline, Shot shot, Settings<Baking> settings, Rgba background) {
    /**
     * Makes one pass.
     *
     * @param encoder takes a frame's ARGB pixels, on any thread
     */
    <R> void play(Progress.Phase phase, Function<int[], R> encoder, Pipeline.Sink<R> sink) throws IOException {
        pipeline.run(
                phase,
                shot.camera(),
                () -> encoder.compose(new Darkroom(settings, shot.camera(), background)::develop),
                sink);
    }

    int width() {
        return settings.get(Baking.WIDTH);
    }

    int height() {
        return settings.get(Baking.HEIGHT);
    }

    int frames() {
        return pipeline.take().frames();
    }

    double fps() {
        return pipeline.take().fps();
    }
}
