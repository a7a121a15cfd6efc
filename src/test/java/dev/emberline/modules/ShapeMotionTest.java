package dev.emberline.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShapeMotionTest {
    @Test
    void eachBirthTakesTheScaleAndOffsetOfItsMomentInTheCycle() {
        String ramp = "{curve: [{time: 0, value: 0}, {time: 1, value: 10}]}";
        List<Particle> all = Particle.all(Effects.instance(
                        "main: {startSpeed: 0}, shape: {type: 'circle', radiusThickness: 0}, shapeMotion: {scale: "
                                + ramp + ", z: " + ramp + "}")
                .seek(3));
        assertThat(all).hasSize(30).allSatisfy(each -> {
            assertThat(each.position().z()).isCloseTo(2 * (3 - each.age()), within(1e-5));
            assertThat(each.position().with(2, 0).length()).isCloseTo(2 * (3 - each.age()), within(1e-5));
        });
    }
}
