package dev.emberline.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.math.Hash;
import dev.emberline.model.Effect;
import dev.emberline.model.Emitter;
import dev.emberline.modules.Modules;
import dev.emberline.raster.StagePath;
import dev.emberline.runtime.EffectInstance;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * The effect file here uses every module of format version 1 and is never edited: it is also the proof that files of
 * that version keep opening, and keep meaning the same.
 */
class DeterminismTest {
    private static Effect everyModule() throws IOException {
        try (InputStream in = DeterminismTest.class.getResourceAsStream("version-1.json")) {
            return Effects.read(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    @Test
    void theEffectUsesEveryModule() throws IOException {
        List<Emitter> emitters = everyModule().emitters();
        assertThat(Modules.ALL)
                .allMatch(type ->
                        emitters.stream().anyMatch(emitter -> emitter.modules().isOn(type)));
    }

    @Test
    void itsStateHasTheSameBitsOnEveryJvm() throws IOException {
        Effect effect = everyModule();
        EffectInstance instance =
                Effects.rig(effect).follow(StagePath.of(effect.stage())).instance();
        long hash = 0;
        for (double time : List.of(0.4, 1.37, 2.905)) {
            instance.seek(time);
            assertThat(IntStream.range(0, effect.emitters().size()))
                    .allMatch(emitter ->
                            time < 2 || !Particle.all(instance, emitter).isEmpty());
            for (float number : Particle.drawn(instance)) {
                hash = Hash.combine(hash, Float.floatToIntBits(number));
            }
        }
        assertThat(Long.toHexString(hash)).isEqualTo("593a344a950cc137");
    }
}
