package dev.emberline.tools.editor.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import org.junit.jupiter.api.Test;

class ThumbnailTest {
    @Test
    void aOneShotsThumbnailSkipsItsDelayAndItsInvisibleTail() {
        Effect effect = Effects.with("stage: {background: '#000000'}", """
                main: {looping: false, duration: 3, startDelay: 1, startLifetime: 1, startSpeed: 0},
                renderer: {texture: 'builtin:square'},""" + Effects.ONE);
        Thumbnail thumbnail = new Thumbnail(effect, 32, 32);
        PreviewRenderer renderer = new PreviewRenderer(false);
        for (long time = 0; time < 6 * Nanos.SECOND; time += Nanos.SECOND / 24) {
            assertThat(thumbnail.paint(renderer, time).pixels[16 * 32 + 16])
                    .as("the middle at %d ns", time)
                    .isEqualTo(0xFFFFFFFF);
        }
    }
}
