package dev.emberline.modules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.runtime.EffectInstance;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class ColorVarianceTest {
    private static long count(List<Particle> all, Predicate<List<Double>> color) {
        return all.stream().map(Particle::color).filter(color).count();
    }

    @Test
    void eachChannelIsDrawnApartAtEachEndAndHeldWithinItsRange() {
        EffectInstance instance = Effects.instance("main: {startColor: '#666600ff'}, " + Effects.burst(1000)
                + ", colorVariance: {red: 0.2, green: 0.2, blue: 1, endAlpha: 0.1}, endValues: {color: '#00000099'}");
        List<Particle> born = Particle.all(instance.seek(0));
        assertThat(count(born, color -> Math.abs(color.get(0) - 0.4) <= 0.2001 && color.get(3) == 1))
                .isEqualTo(1000);
        assertThat(count(born, color -> color.get(0) > 0.4 && color.get(1) > 0.4))
                .isBetween(200L, 300L);
        assertThat(count(born, color -> color.get(2) == 0)).isBetween(450L, 550L);
        List<Particle> dying = Particle.all(instance.seek(4.9999));
        assertThat(count(dying, color -> color.get(0) < 0.001 && Math.abs(color.get(3) - 0.6) <= 0.101))
                .isEqualTo(1000);
        assertThat(count(dying, color -> color.get(3) > 0.65)).isBetween(200L, 300L);
    }
}
