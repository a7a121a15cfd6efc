package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.tools.editor.preview.FirstEvents;
import dev.emberline.tools.editor.preview.PreviewInput;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrackTest {
    /** It waits 0.6 s of its own at double speed, which is 0.3 s, and its particle lives 0.5 s. */
    private static final String CHILD = """
            {'name':'child','main':{'startDelay':0.6,'simulationSpeed':2,'startLifetime':1,'prewarm':true},
             'emission':{'rateOverTime':0,'bursts':[{'count':1}]}}""";

    /** It waits 1 s, and then rises at 0.5 m/s for 8 s. */
    private static final String PARENT =
            Samples.RISER.replace("'duration'", "'startDelay':0.5,'simulationSpeed':0.5,'duration'");

    private static Optional<Track> lastTrack(String... emitters) {
        Document document = Samples.document(emitters);
        return Track.of(
                document,
                emitters.length - 1,
                FirstEvents.find(PreviewInput.plain(document.effect()), 0, () -> false)
                        .orElseThrow());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            birth     | 1.3 | 'drag':{'enabled':false}
            death     | 9.3 | 'drag':{'enabled':false}
            collision | 3.3 | 'collision':{'colliders':[{'type':'plane','point':[0,1,0],'normal':[0,-1,0]}],'radiusScale':0}
            trigger   | 5.3 | 'triggers':{'volumes':[{'type':'sphere','center':[0,3,0],'radius':1}],'enter':'kill'}
            """)
    void aSubEmittersTrackStartsWhenItFires(String event, double seconds, String module) {
        Track track = lastTrack(Samples.linked(Samples.with(PARENT, module), event, "child"), CHILD)
                .orElseThrow();

        assertThat(track.bursts().get(0).get(0)).as("to within a tick").isCloseTo(seconds, within(0.02));
        assertThat(track.loops()).isFalse();
    }

    @Test
    void aGrandchildIsTimedFromItsParentAndItsTailFromItsBurst() {
        Track track = lastTrack(
                        Samples.linked(PARENT, "death", "child"),
                        Samples.linked(CHILD, "death", "last"),
                        CHILD.replace("child", "last"))
                .orElseThrow();

        assertThat(track.start()).isCloseTo(9.3 + 0.5 + 0.3, within(1e-4));
        assertThat(track.tailEnd()).isCloseTo(10.1 + 0.5, within(1e-4));
    }

    @Test
    void aPrewarmedParentFiresEarlierThanItsLifetime() {
        // Born every 2 s, since before the start, and living 2.5 s.
        String parent =
                Samples.SQUARE.replace("'startLifetime':2", "'startLifetime':2.5,'prewarm':true,'startDelay':7");

        assertThat(lastTrack(Samples.linked(parent, "death", "child"), CHILD)
                        .orElseThrow()
                        .start())
                .isCloseTo(0.5 + 0.3, within(1e-4));
    }

    @Test
    void aCarriedEmitterStopsWithItsParentParticle() {
        assertThat(lastTrack(Samples.linked(PARENT, "birth", "stream"), Samples.STREAM)
                        .orElseThrow()
                        .tailEnd())
                .isCloseTo(1 + 8 + 2, within(1e-4));
    }

    @Test
    void aSubEmitterThatNothingFiresHasNoTrack() {
        assertThat(lastTrack(Samples.linked(PARENT, "collision", "child"), CHILD))
                .isEmpty();
    }

    @Test
    void aLoopOfBurstsHasItsTailFromTheLastBurstLessTheStartAge() {
        assertThat(lastTrack(Samples.SQUARE.replace("'duration'", "'startAge':0.5,'duration'"))
                        .orElseThrow()
                        .tailEnd())
                .isEqualTo(1.5);
    }

    @Test
    void aFirstCycleBurstIsOverBeforeAPrewarmedEmitterStarts() {
        String once = Samples.SQUARE.replace("'count':1", "'count':1,'once':true");

        assertThat(lastTrack(once).orElseThrow().fires(0, 0)).isTrue();
        assertThat(lastTrack(once.replace("'duration'", "'prewarm':true,'duration'"))
                        .orElseThrow()
                        .fires(0, 0))
                .isFalse();
    }
}
