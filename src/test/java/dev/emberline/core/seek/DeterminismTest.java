package dev.emberline.core.seek;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.math.Hash;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.modules.Modules;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.tools.play.StagePath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * The effect files here use every module of format version 1 between them and are never edited: they are also the proof
 * that files of that version keep opening, and keep meaning the same. A new module gets a new file.
 */
class DeterminismTest {
    private static final Map<String, String> HASHES = Map.of(
            "version-1.json",
            "8f7efce9a03cab25",
            "version-1-additions.json",
            "c43456099a47d35e",
            "texture-motion.json",
            "f0e83d53074496a5",
            "materials.json",
            "df79c58ea095fd1e",
            "composition.json",
            "e555b31495cf1b8f");

    private static Effect pinned(String name) throws IOException {
        try (InputStream in = DeterminismTest.class.getResourceAsStream(name)) {
            return Effects.read(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    @Test
    void theEffectsUseEveryModule() throws IOException {
        List<Emitter> emitters = new ArrayList<>();
        for (String name : HASHES.keySet()) {
            emitters.addAll(pinned(name).emitters());
        }
        assertThat(Modules.ALL)
                .allMatch(type ->
                        emitters.stream().anyMatch(emitter -> emitter.modules().isOn(type)));
    }

    @Test
    void theirStatesHaveTheSameBitsOnEveryJvm() throws IOException {
        Map<String, String> found = new HashMap<>();
        for (String name : HASHES.keySet()) {
            found.put(name, hash(pinned(name)));
        }
        assertThat(found).isEqualTo(HASHES);
    }

    private static String hash(Effect effect) {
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
        return Long.toHexString(hash);
    }
}
