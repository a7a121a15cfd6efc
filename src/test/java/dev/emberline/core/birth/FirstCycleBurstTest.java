package dev.emberline.core.birth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.Particle;
import java.util.List;
import org.junit.jupiter.api.Test;

class FirstCycleBurstTest {
    @Test
    void aBurstThatFiresOnceIsLeftOutOfLaterCyclesWhetherPlayedOrSought() {
        String emitter =
                "main: {duration: 1, startLifetime: 0.5}, emission: {rateOverTime: 0, bursts: [{count: 7, once: true}, {count: 2}]}";
        for (double time : List.of(0.2, 1.2, 9.2)) {
            assertThat(Particle.all(Effects.instance(emitter).seek(time))).hasSize(time < 1 ? 9 : 2);
            assertThat(Particle.all(Effects.play(Effects.instance(emitter).play(), time, 60)))
                    .hasSize(time < 1 ? 9 : 2);
        }
    }
}
