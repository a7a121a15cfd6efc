package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.math.Nanos;
import dev.emberline.math.Vec3;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaybackTest {
    private final Playback playback = new Playback();

    @ParameterizedTest
    @CsvSource({"1, 1.25", "-1, 1.75", "0.1, 1.575"})
    void aLoopRangeWrapsInBothDirections(double speed, double expected) {
        playback.setLoop(Optional.of(new Playback.Range(Nanos.of(1), Nanos.of(2))));
        playback.seek(Nanos.of(1.5));
        playback.setSpeed(speed);
        playback.advance(Nanos.of(0.75));
        assertThat(playback.time()).isEqualTo(Nanos.of(expected));
    }

    @Test
    void sixtyStepsAreExactlyASecondAndPause() {
        IntStream.range(0, 60).forEach(frame -> playback.step(1));
        playback.advance(Nanos.SECOND);
        assertThat(playback.time()).isEqualTo(Nanos.SECOND);
    }

    @Test
    void aOneShotReplaysAndALoopRunsOn() {
        Playback once = Samples.document(Samples.RISER).playback, looping = Samples.document(Samples.STREAM).playback;
        Stream.of(once, looping).forEach(each -> each.advance(Nanos.of(6)));
        assertThat(once.time()).isLessThan(Nanos.of(2));
        assertThat(looping.time()).isEqualTo(Nanos.of(6));
    }

    @Test
    void anEmptyEffectWaitsAtTheStartForItsFirstEmitter() {
        Document empty = Samples.document();
        empty.playback.advance(Nanos.of(3));
        EmitterEdits.add(empty, Starters.emitters().get(0));
        empty.playback.advance(Nanos.of(0.1));
        assertThat(empty.playback.time()).isEqualTo(Nanos.of(0.1));
    }

    @Test
    void aCarriedEffectScrubsAlongItsPathUntilStop() {
        playback.carryTo(Vec3.ZERO);
        playback.seek(Nanos.of(0.1));
        playback.carryTo(new Vec3(4, 0, 0));
        assertThat(playback.dragPath().at(Nanos.of(0.025)).x()).isEqualTo(1);
        playback.stop();
        assertThat(playback.dragPath().at(Nanos.SECOND)).isEqualTo(Vec3.ZERO);
    }
}
