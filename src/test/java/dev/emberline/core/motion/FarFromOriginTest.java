package dev.emberline.core.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.math.Vec3;
import dev.emberline.runtime.EffectInstance;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Far from the origin only the drawn position loses digits: a float's step is 1 mm at 10 km, and 8 mm at 100 km. */
class FarFromOriginTest {
    private static final String DRIFTER =
            "main: {looping: false, startLifetime: 10, startSpeed: 0.2, startSize: 0, simulationSpace: 'world'}, transform: {rotation: [0, 0, -90]}, "
                    + Effects.ONE;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "collision: {colliders: [{point: [0, -5, 0]}]}",
                "collision: {colliders: [{point: [0.5, 0, 0], normal: [-1, 0, 0]}], bounce: 0.5}",
                "collision: {colliders: [{}]}, forceOverLifetime: {y: -1, space: 'world'}",
                "limitVelocity: {speed: 0.1}",
                "velocityOverLifetime: {speedModifier: 0.5, orbital: 20, orbitalAxis: [0, 0, 1]}",
                "velocityOverLifetime: {radial: 0.1}",
                "externalForces: {fields: [{type: 'attractor', center: [3, 1, 0], strength: 0.05}]}"
            })
    void aSlowParticleMovesAsItDoesAtTheOrigin(String modules) {
        Vec3 near = Particle.only(Effects.instance(DRIFTER + ", " + modules).seek(5))
                .position();
        assertThat(near.length()).isGreaterThan(0.2);
        for (Vec3 place : List.of(new Vec3(1e4, 0, 0), new Vec3(-1e5, 1e5, 1e5))) {
            EffectInstance far =
                    Effects.instance(DRIFTER + ", " + modules).setPosition(place.x(), place.y(), place.z());
            Particle.assertNear(Particle.only(far.seek(5)).position().minus(place), near, 0.01);
        }
    }

    @Test
    void itDoesNotMatterWhereTheEffectHasGoneOrWhoPutTheParticleThere() {
        EffectInstance left = Effects.instance(DRIFTER + ", triggers: {}")
                .setPosition(1e5, 0, 0)
                .play()
                .update(1);
        assertThat(Particle.only(left.teleport(0, 0, 0).update(3.5)).position().x())
                .isCloseTo(1e5 + 0.9, within(0.004));
        EffectInstance emitted = Effects.instance("name: 'a'")
                .emit("a", 1e5, 0, 0, 0.2, 0, 0, 1, -1)
                .update(4.5);
        assertThat(Particle.only(emitted).position().x()).isCloseTo(1e5 + 0.9, within(0.004));
    }
}
