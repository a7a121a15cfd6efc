package dev.emberline.tools.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.emberline.Effects;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Problem;
import dev.emberline.math.Bounds;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FramingTest extends Exports {
    private static Bounds union(List<Decoded> frames) {
        Bounds box = new Bounds();
        frames.forEach(frame -> box.include(frame.visible()));
        return box;
    }

    @ParameterizedTest
    @CsvSource({
        "explosion, 0",
        "firework, 0",
        "magic-aura, 0",
        "sword-slash, 0",
        "rocket-trail, 0",
        "rain, 0",
        "combo-burst, 2"
    })
    void everyFrameFitsAndTheBoxIsTight(String name, int bloom) throws IOException {
        Bounds box = union(frames(gallery(name), "width: 96, height: 64, fps: 6, bloom: " + bloom));
        assertThat(List.of(box.min(0), box.min(1), 96 - box.max(0), 64 - box.max(1)))
                .allMatch(margin -> margin > 0);
        assertThat(Math.max(box.size(0) / 96, box.size(1) / 64)).isGreaterThan(0.8);
    }

    @Test
    void aSparkTooSmallForTheSurveyIsInTheFrame() throws IOException {
        Effect effect = Effects.of(
                RISER,
                "transform: {position: [30, 0, 0]}, main: {startSpeed: 0, startSize: 0.01}, renderer: {texture: 'builtin:square'}, "
                        + Effects.ONE);
        assertThat(union(frames(effect, "width: 2048, height: 128, frames: 1")).size(0))
                .isGreaterThan(2000);
    }

    @Test
    void thePivotIsTheOriginOnAWholePixel() throws IOException {
        // The square starts on the origin, and the last of 4 frames has it 3 m up: the box is −0.5 to 3.5.
        Decoded first = Decoded.png(export(Effects.of(RISER), "width: 100, height: 100, fps: 4", "s.png"))
                .part(0, 0, 100, 100);
        JsonNode pivot = json("s.json").at("/frames/s_0000.png/pivot");
        double y = 100 * pivot.get("y").asDouble();
        assertThat(pivot.get("x").asDouble()).isEqualTo(0.5);
        assertThat(y)
                .isCloseTo(Math.rint(y), within(1e-3))
                .isCloseTo(87.5, within(3.0))
                .isCloseTo(first.visible().center(1), within(0.5));
        assertThat(100 / json("s.json").at("/meta/worldHeight").asDouble())
                .isCloseTo(first.visible().size(0), within(2.0));
    }

    @Test
    void inPerspectiveThePivotAndTheScaleAreThoseOfTheOrigin() throws IOException {
        Decoded first = Decoded.png(export(
                        Effects.of(RISER), "width: 100, height: 100, fps: 4, view: '3d', orbit: [50, 40]", "s.png"))
                .part(0, 0, 100, 100);
        JsonNode pivot = json("s.json").at("/frames/s_0000.png/pivot");
        assertThat(100 * pivot.get("x").asDouble()).isCloseTo(first.visible().center(0), within(0.5));
        assertThat(100 * pivot.get("y").asDouble()).isCloseTo(first.visible().center(1), within(0.5));
        assertThat(100 / json("s.json").at("/meta/worldHeight").asDouble())
                .isCloseTo(first.visible().size(0), within(2.0));
    }

    @Test
    void aGivenCentreIsTheMiddle() throws IOException {
        List<Decoded> frames = frames(Effects.of(RISER), "fps: 4, center: [0, 0]");
        assertThat(frames.get(0).visible().center(1)).isEqualTo(16);
        assertThat(frames.get(3).visible().min(1)).isBetween(1.0, 3.0);
    }

    @Test
    void aOneShotRunsUntilItsLastParticleDies() throws IOException {
        assertThat(plan(Effects.of(RISER), "").summary()).startsWith("30 frames");
        assertThat(plan(Effects.of(RISER), "from: 0.5").summary()).startsWith("15 frames");
        // After a gap, a second burst at 2 s dies at 2.5 s, and its child at 3.25 s.
        Effect late = Effects.of(
                "main: {looping: false, startLifetime: 0.5}, emission: {rateOverTime: 0, bursts: [{count: 1}, {time: 2, count: 1}]},"
                        + " subEmitters: {list: [{event: 'death', emitter: 'child'}]}",
                "name: 'child', main: {startLifetime: 0.75}, " + Effects.ONE);
        assertThat(plan(late, "fps: 10").summary()).startsWith("33 frames");
    }

    @Test
    void anEffectThatShowsNothingOrNeverEndsIsNamedAsSuch() throws IOException {
        assertThatThrownBy(() -> plan(Effects.of(RISER), "from: 2"))
                .hasMessageContaining("no particle is alive in any frame from 2 s on");
        assertThatThrownBy(() -> plan(Effects.of("main: {looping: false, startLifetime: 1e9}, " + Effects.ONE), ""))
                .hasMessage("the effect has not ended after 300 s; give a number of frames");
        Export blank = plan(square("#ffffff00", "alpha"), "frames: 2");
        blank.write(to("s.png"));
        assertThat(blank.warnings()).map(Problem::cause).containsExactly("nothing is visible in any frame");
    }

    @ParameterizedTest
    @CsvSource({"0, 3, 0", "0, -3, 1", "50, 0, 1"})
    void aGivenFrameThatMissesTheEffectIsWarnedOf(int x, int y, int warnings) throws IOException {
        Export export = plan(Effects.of(RISER), "fps: 4, worldHeight: 1, center: [" + x + ", " + y + "]");
        export.write(to("s.png"));
        assertThat(export.warnings())
                .map(Problem::cause)
                .isEqualTo(Collections.nCopies(warnings, "nothing is visible in any frame"));
    }
}
