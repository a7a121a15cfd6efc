package dev.emberline.modules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.model.Effect;
import dev.emberline.math.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpiralTest {
    @Test
    void aParticleCirclesItsOwnPathInTheEmittersPlaneWithOrWithoutSteps() {
        for (String space : List.of("local", "world")) {
            Effect effect = Effects.of(
                    "main: {startLifetime: 4, startSpeed: 1, simulationSpace: '" + space + "'}, " + Effects.ONE
                            + ", transform: {rotation: [90, 0, 0], scale: 2}, spiral: {radius: 3, endRadius: 1, angle: 45, speed: 135}");
            assertThat(new CompiledEffect(effect).verdict(0).isProcedural()).isEqualTo(space.equals("local"));
            Particle particle = Particle.only(Effects.rig(effect).instance().seek(1));
            // At 180° and a radius of 2.5 that shrinks by 0.5 a second. The emitter's Y is the world's Z.
            Particle.assertNear(particle.position(), new Vec3(-2.5, 0, 1).times(2), 1e-4);
            Particle.assertNear(particle.velocity(), new Vec3(0.5, 0, 1 - 2.5 * Math.toRadians(135)).times(2), 1e-4);
        }
    }
}
