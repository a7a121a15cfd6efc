package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.core.math.Nanos;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.tools.editor.Samples;
import dev.emberline.tools.editor.ValueForms;
import dev.emberline.tools.editor.preview.ParticleCounts;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TimelineTest extends WindowTest {
    @Test
    void theKeyboardPlaysStepsAndStops() {
        open(Samples.STREAM);
        click("#title-main");
        keys(KeyCode.PERIOD);
        assertThat(time()).isCloseTo(31 / 60.0, within(1e-6));
        keys(KeyCode.COMMA);
        click("#step-back");
        assertThat(time()).isCloseTo(29 / 60.0, within(1e-6));
        keys(KeyCode.SPACE);
        await("time passes", () -> document().playback.time() > Nanos.SECOND / 2);
        keys(KeyCode.HOME);
        assertThat(time()).isZero();
        assertThat(isPlaying()).isFalse();
    }

    @Test
    void aNegativeSpeedPlaysBackToTheStart() {
        open(Samples.STREAM);
        click("#speed", "−2×", "#play");
        await("it stops", () -> !document().playback.isPlaying());
        assertThat(time()).isZero();
    }

    @Test
    void everyPartOfATrackIsDragged() {
        open(Samples.RISER);
        drag(onTimeline(4, 0), onTimeline(3, 0));
        assertThat(ValueForms.peak(value(Main.START_LIFETIME))).isCloseTo(3, within(0.02));
        drag(onTimeline(1, 0), onTimeline(2, 0));
        assertThat(value(Main.DURATION)).isCloseTo(2, within(0.02));
        drag(onTimeline(0, 0), onTimeline(0.4, 0));
        assertThat(value(Emission.BURSTS).get(0).get(Burst.TIME)).isCloseTo(0.4, within(0.02));
        drag(onTimeline(1, 0), onTimeline(1.5, 0));
        assertThat(value(Main.START_DELAY)).isCloseTo(0.5, within(0.02));
        IntStream.range(0, 4).forEach(step -> undo());
        assertThat(effect()).isEqualTo(Samples.effect(Samples.RISER));
    }

    @Test
    void theBarOfASelectedRowDragsThemAllAndChangesNothingElse() {
        open(Samples.RISER, Samples.RISER.replace("riser", "larger").replace("0.5", "2"));
        holding(KeyCode.SHIFT, () -> click("#name-1"));
        drag(onTimeline(0.5, 1), onTimeline(1.5, 1));
        assertThat(fx(() -> document().selected())).hasSize(2);
        assertThat(effect().emitters())
                .allSatisfy(emitter ->
                        assertThat(emitter.modules().get(Main.START_DELAY)).isCloseTo(1, within(0.02)))
                .extracting(emitter -> ValueForms.peak(emitter.modules().get(Main.START_SIZE)))
                .containsExactly(0.5, 2.0);
    }

    @Test
    void theLoopRangeIsDraggedAndTheWheelZoomsAtTheCursor() {
        open(Samples.STREAM);
        click("#loop");
        drag(onTimeline(0, -1), onTimeline(2, -1));
        assertThat(Nanos.seconds(
                        fx(() -> document().playback.loop().orElseThrow().start())))
                .isCloseTo(2, within(0.05));
        Point2D three = onTimeline(3, -1);
        double second = onTimeline(4, -1).getX() - three.getX();
        wheel(three, 3);
        assertThat(onTimeline(3, -1).getX()).isCloseTo(three.getX(), within(2.0));
        assertThat(onTimeline(4, -1).getX() - three.getX()).isGreaterThan(1.1 * second);
    }

    @Test
    void stopEmittingLetsParticlesFinishWherePauseHoldsThem() {
        open(Samples.STREAM);
        enter("#time", "3.05");
        assertThat(frame().count()).isEqualTo(20);
        click("#stop-emitting");
        enter("#time", "4.05");
        assertThat(frame().count()).isEqualTo(10);
        enter("#time", "5.05");
        assertThat(frame().count()).isZero();
        click("#stop-emitting");
        assertThat(frame().count()).isEqualTo(20);
    }

    @Test
    void anEditShowsAtThePausedPlayheadAndAOneShotReplaysByItself() {
        open(Samples.RISER);
        enter("#main-startSpeed", "1*2");
        assertThat(time()).isEqualTo(0.5);
        assertThat(List.of(pixel(0, 0.5), pixel(0, 1))).containsExactly("#14161c", "#ffffff");
        enter("#time", "3.9");
        keys(KeyCode.SPACE);
        await("it starts again", () -> document().playback.time() < 3 * Nanos.SECOND);
    }

    @Test
    void theCountGraphMarksWhereBirthsAreDropped() {
        open(Samples.STREAM);
        click("#more-main");
        enter("#main-maxParticles", "5");
        await(
                "it is counted",
                () -> view().tracks
                        .particleCounts()
                        .filter(particleCounts -> Collections.max(particleCounts.counts()) == 5)
                        .isPresent());
        ParticleCounts particleCounts = fx(() -> view().tracks.particleCounts().orElseThrow());
        double firstDrop = Nanos.seconds(particleCounts.window().end())
                * particleCounts.dropped().nextSetBit(0)
                / (particleCounts.counts().size() - 1);
        assertThat(firstDrop).isCloseTo(0.6, within(0.06));
    }

    @Test
    void tracksThatDoNotFitScrollAndFollowTheSelection() {
        open(IntStream.range(0, 40).mapToObj(i -> "{'name':'e" + i + "'}").toArray(String[]::new));
        Node timeline = find("#timeline");
        Point2D topName = fx(() -> timeline.localToScreen(30, 49));

        // A notch is 40 pixels, and a track 18.
        wheel(topName, -3);
        click(topName);
        assertThat(fx(() -> document().selection())).isEqualTo(7);
        onFx(() -> document().select(39));
        click(topName);
        assertThat(fx(() -> document().selection())).isBetween(25, 35);

        onFx(() -> document()
                .edit("Delete", effect -> effect.withEmitters(effect.emitters().subList(0, 3))));
        assertThat(shows("#tracks-scroll")).isFalse();
        click(topName);
        assertThat(fx(() -> document().selection())).isZero();
    }

    @Test
    void aSubEmittersTrackIsDraggedWhereItFires() {
        open(Samples.linked(Samples.RISER, "death", "square"), Samples.SQUARE);
        await("its event is found", () -> view().tracks.track(1).isPresent());
        drag(onTimeline(4.5, 1), onTimeline(5, 1));

        assertThat(value(Main.START_DELAY)).isCloseTo(0.5, within(0.02));
        assertThat(fx(() -> view().tracks.track(1).orElseThrow().start())).isCloseTo(4.5, within(0.02));
    }
}
