package dev.emberline.tools.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.Effects;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Settings;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.draw.Texture;
import dev.emberline.draw.TextureSource;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeamlessTest extends Exports {
    private static final TextureSource BUILT_IN = name -> Texture.builtin("missing");

    /** Plays on past the export's end, where nothing wraps the time. Frame n + i must be frame i, pixel for pixel. */
    private void assertRepeats(Effect effect, int fps, int frames) throws IOException {
        Settings<ExportSettings> settings =
                settings("width: 48, height: 48, supersample: 1, loop: true, fps: " + fps + ", frames: " + frames);
        FrameSequence sequence = FrameSequence.of(
                        new LoadedEffect(effect, path -> Texture.builtin("missing")), settings, Progress.UNWATCHED)
                .looped(BUILT_IN, Progress.UNWATCHED, note -> {});
        ExportCamera camera = ExportCamera.of(
                new FramePipeline(sequence, 2, Progress.UNWATCHED),
                settings,
                effect.stage().get(StageSettings.VIEW));
        List<Integer> hashes = new ArrayList<>();
        FramePipeline longer = new FramePipeline(
                new FrameSequence(sequence.player(), sequence.from(), fps, frames + 2), 2, Progress.UNWATCHED);
        new FrameSource(longer, camera, settings, new Rgba(0), Optional.empty())
                .play(Progress.Phase.DRAWING, Arrays::hashCode, (frame, hash) -> hashes.add(hash));
        assertThat(hashes.subList(0, frames)).doesNotHaveDuplicates();
        assertThat(hashes.subList(frames, frames + 2)).isEqualTo(hashes.subList(0, 2));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "noise: {scrollSpeed: 1, octaves: 2}",
                "trails: {lifetime: 0.5}",
                "subEmitters: {list: [{event: 'death', emitter: 'other'}]}",
                "collision: {colliders: [{type: 'plane', point: [0, 1, 0], normal: [0, -1, 0]}]}",
                "forceOverLifetime: {x: {min: -9, max: 9}, randomize: true}"
            })
    void theFrameAfterTheLastIsTheFirst(String module) throws IOException {
        assertRepeats(
                Effects.of(
                        "main: {duration: 0.7, startLifetime: {min: 1, max: 2.5}, startSpeed: 2, startSize: 0.4}, shape: {}, emission: {rateOverTime: 13.3}, "
                                + module,
                        "name: 'other', main: {duration: 1.9, startLifetime: 0.4, maxParticles: 6}, shape: {type: 'sphere'}, emission: {bursts: [{count: 3}]}"),
                7,
                9);
    }

    @Test
    void everyLoopingGalleryEffectRepeats() throws IOException {
        int looping = 0;
        for (Path file : Effects.galleryFiles()) {
            Effect effect = EffectReader.readWhole(file).effect();
            if (Effects.asset(effect).isLooping()) {
                assertRepeats(effect, 3, 5);
                looping++;
            }
        }
        assertThat(looping).isGreaterThan(10);
    }

    @Test
    void aLoopIsPrewarmedAndHasNoDipInDensity() throws IOException {
        // 20 a second living 3 s are 60 at every moment, each adding 2 to the grey.
        Effect steady = Effects.of(
                "main: {duration: 1, startLifetime: 3, startSpeed: 0, startColor: '#020202'}, emission: {rateOverTime: 20},"
                        + " renderer: {texture: 'builtin:square', blend: 'additive'}");
        assertThat(frames(steady, "loop: true, fps: 7, background: 'color'"))
                .hasSize(7)
                .allMatch(frame -> frame.rgba(16, 16)[0] == 120);
    }

    @Test
    void theDefaultLengthIsTheLongestCycleOnTheEffectsClock() throws IOException {
        Effect effect = Effects.of(
                "main: {duration: 1}",
                "main: {duration: 3, simulationSpeed: 2}",
                "main: {duration: 9, looping: false}");
        Export export = plan(effect, "loop: true");
        assertThat(export.summary()).startsWith("45 frames");
        assertThat(export.warnings()).anyMatch(note -> note.place().equals("/emitters/2/main/looping"));
    }

    @Test
    void aOneShotIsRefusedWithItsSetting() {
        assertThatThrownBy(() -> plan(Effects.of(RISER), "loop: true"))
                .hasMessageStartingWith("it cannot loop: /emitters/0/main/looping");
    }

    @Test
    void aSeededLoopGivesTheSameSheetEachTimeAndAnotherSeedAnother() throws IOException {
        String settings =
                "width: 128, height: 128, supersample: 1, loop: true, fps: 32, frames: 64, columns: 8, seed: ";
        Effect effect = Effects.of("main: {duration: 2, seamless: true, startLifetime: 1}, shape: {}");
        Decoded first = Decoded.png(export(effect, settings + 5, "a.png"));
        assertThat(List.of(first.width, first.height)).containsExactly(1024, 1024);
        assertThat(Decoded.png(export(effect, settings + 5, "b.png")).hash()).isEqualTo(first.hash());
        assertThat(Decoded.png(export(effect, settings + 6, "c.png")).hash()).isNotEqualTo(first.hash());
        assertRepeats(effect.with(Effect.SEED, 5), 32, 64);
    }

    @Test
    void onlyAnExportThatIsNotALoopWaitsForAStartDelay() throws IOException {
        Effect late = Effects.of("main: {duration: 2, startDelay: 4, simulationSpeed: 2}");
        assertThat(plan(late, "fps: 10").summary()).startsWith("30 frames");
        assertThat(plan(late, "fps: 10, loop: true").summary()).startsWith("10 frames");
        Effect warm = Effects.of("main: {duration: 2, startDelay: 4, prewarm: true}");
        assertThat(plan(warm, "fps: 10").summary()).startsWith("20 frames");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            shape: {}                                                   | rateOverTime: 0, bursts: [{count: 3, probability: 0.001}]
            shape: {}                                                   | rateOverTime: 0, bursts: [{count: {min: 0, max: 0.51}}]
            shape: {}                                                   | rateOverTime: {min: 0, max: 0.001}
            subEmitters: {list: [{event: 'death', emitter: 'pop', probability: 0.001}]} | rateOverTime: 0, bursts: [{count: 3}]
            subEmitters: {list: [{event: 'death', emitter: 'pop', probability: 0.001}]} | rateOverTime: 0, bursts: [{count: 3, probability: 0.001}]
            """)
    void whatCanFireByChanceDoesSoInTheLoop(String base, String emission) throws IOException {
        Effect effect = Effects.of(
                "name: 'base', main: {duration: 1, startLifetime: 0.5}, renderer: {mode: 'none'}, " + base,
                "name: 'pop', main: {duration: 1, startLifetime: 0.5, startColor: '#ff0000'}, "
                        + "renderer: {texture: 'builtin:square'}, emission: {" + emission + "}");
        assertThat(frames(effect, "loop: true, fps: 8"))
                .anyMatch(frame -> IntStream.of(frame.argb).anyMatch(pixel -> pixel == 0xFFFF0000));
    }
}
