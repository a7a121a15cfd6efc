package dev.emberline.modules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.runtime.EffectInstance;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EndValuesTest {
    private static final String MAIN =
            "main: {startLifetime: 4, startSize: 2, startRotation: 10, startColor: '#ff0000ff'";

    @Test
    void valuesBlendFromStartToEndAndOtherModulesApplyOnTop() {
        Particle particle = Particle.only(Effects.instance(
                        MAIN + "}, " + Effects.ONE
                                + ", transform: {scale: 3}, endValues: {size: 6, rotation: 90, color: '#0000ff00'}, sizeOverLifetime: {y: 2}, rotationOverLifetime: {angularVelocity: 5}")
                .seek(1));
        assertThat(List.of(particle.width(), particle.height(), particle.rotation()))
                .containsExactly(9.0, 18.0, 35.0);
        assertThat(particle.color()).containsExactly(0.75, 0.0, 0.25, 0.75);
    }

    @Test
    void anEndCanAddToTheStartAndAHeightOfItsOwnStaysApart() {
        Particle particle = Particle.only(Effects.instance(
                        MAIN + ", startSizeY: 5}, " + Effects.ONE
                                + ", endValues: {size: 6, sizeAdds: true, sizeProgress: {curve: [{time: 0, value: 0}, {time: 0.5, value: 1}]}, rotation: 90, rotationAdds: true}")
                .seek(1));
        assertThat(List.of(particle.width(), particle.height(), particle.rotation()))
                .containsExactly(5.0, 5.0, 32.5);
    }

    @Test
    void theEndIsDrawnApartFromTheStart() {
        EffectInstance instance = Effects.instance("main: {startSize: {min: 0, max: 1}}, " + Effects.burst(1000)
                + ", endValues: {size: {min: 0, max: 1}}");
        List<Particle> born = Particle.all(instance.seek(0)), dying = Particle.all(instance.seek(4.9999));
        assertThat(IntStream.range(0, 1000)
                        .filter(i -> born.get(i).width() > 0.5 && dying.get(i).width() > 0.5)
                        .count())
                .isBetween(200L, 300L);
    }
}
