package dev.emberline.tools.editor.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.tools.editor.Playback;
import dev.emberline.tools.editor.Samples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PreviewTest {
    private static final String NOISY = Samples.with(Samples.STREAM, "'noise':{}");

    private final List<Preview.Frame> frames = new ArrayList<>();
    private final Preview preview = new Preview(frames::add, reached -> {});

    private Preview.Frame show(Preview on, Effect effect, double seconds) {
        PreviewRenderer.View view = new PreviewRenderer.View(Viewpoint.standard(StageSettings.View.FLAT), 160, 120);
        on.run(
                new Preview.Request(
                        PreviewInput.plain(effect),
                        Nanos.of(seconds),
                        view,
                        Set.of(),
                        0,
                        new Playback.Range(0, Nanos.of(20))),
                Optional::empty);
        return frames.get(frames.size() - 1);
    }

    @Test
    void anEditKeepsTheCheckpointsOfTheEmittersThatItLeftAlone() {
        IntStream.range(0, 40).forEach(half -> show(preview, Samples.effect(NOISY, Samples.SQUARE), half / 2.0));
        int visited = show(preview, Samples.effect(NOISY, Samples.SQUARE), 20)
                .cached()
                .cardinality();
        assertThat(visited).isGreaterThan(Preview.CACHE_SAMPLES * 9 / 10);
        assertThat(show(preview, Samples.effect(NOISY, Samples.RISER), 1)
                        .cached()
                        .cardinality())
                .isEqualTo(visited);
        assertThat(show(
                                preview,
                                Samples.effect(NOISY.replace("'noise':{}", "'noise':{'strength':3}"), Samples.RISER),
                                1)
                        .cached()
                        .cardinality())
                .isLessThan(visited / 4);
    }

    @Test
    void scrubbingBackAfterAnEditShowsWhatAFreshPreviewShows() {
        Effect edited = Samples.effect(NOISY, Samples.RISER);
        show(preview, Samples.effect(NOISY, Samples.SQUARE), 9);
        int[] scrubbed = show(preview, edited, 3.21).picture().pixels;
        assertThat(Arrays.stream(scrubbed).distinct().count()).isGreaterThan(10);
        assertThat(scrubbed)
                .isEqualTo(show(new Preview(frames::add, reached -> {}), edited, 3.21)
                        .picture()
                        .pixels);
    }
}
