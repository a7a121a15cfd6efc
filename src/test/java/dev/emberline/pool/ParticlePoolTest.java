package dev.emberline.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParticlePoolTest {
    @Test
    void aFullPoolRefusesASpawn() {
        ParticlePool pool = new ParticlePool(2);
        assertThat(IntStream.range(0, 3).mapToObj(i -> pool.spawn(i, 0, 0, 0, 0, 0, 1, 1, -1)))
                .containsExactly(true, true, false);
        assertThat(pool.column(Attribute.X)).containsExactly(0, 1);
    }

    @Test
    void spawningWritesEveryAttribute() {
        ParticlePool pool = new ParticlePool(1);
        pool.spawn(1, 2, 3, 4, 5, 6, 7, 8, 0xFF330066);
        assertThat(Attribute.STANDARD.stream().map(attribute -> pool.column(attribute)[0]))
                .containsExactly(1f, 2f, 3f, 4f, 5f, 6f, 7f, 8f, 1f, 0.2f, 0f, 0.4f);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8, 256})
    void gravityIsExactAtAnyFrameRate(int frames) {
        ParticlePool pool = new ParticlePool(1);
        pool.spawn(0, 0, 0, 3, 4, 0, 1, 1, -1);
        IntStream.range(0, frames).forEach(frame -> pool.move(2f / frames, -10));
        assertThat(pool.column(Attribute.X)[0]).isEqualTo(6);
        assertThat(pool.column(Attribute.Y)[0]).isEqualTo(4 * 2 - 10 * 2 * 2 / 2);
    }

    @Property(tries = 100, seed = "1")
    void compactionRemovesTheFadedAndKeepsOrderAndExtraAttributes(@ForAll byte[] alphas) {
        ParticlePool pool = new ParticlePool(alphas.length, Attribute.ROTATION);
        for (int i = 0; i < alphas.length; i++) {
            pool.spawn(i, 0, 0, 0, 0, 0, 1, 1, alphas[i] & 0xFF);
            pool.column(Attribute.ROTATION)[i] = -i;
        }
        int[] expected = IntStream.range(0, alphas.length)
                .filter(i -> (alphas[i] & 0xFF) >= 128)
                .toArray();
        pool.fade(0.5f);
        assertThat(pool.compact()).isEqualTo(alphas.length - expected.length);
        assertThat(IntStream.range(0, pool.count())
                        .map(i -> (int) pool.column(Attribute.X)[i])
                        .toArray())
                .isEqualTo(expected);
        assertThat(IntStream.range(0, pool.count())
                        .map(i -> (int) -pool.column(Attribute.ROTATION)[i])
                        .toArray())
                .isEqualTo(expected);
    }

    @Test
    void aReusedRowStartsItsExtraAttributesAtZero() {
        ParticlePool pool = new ParticlePool(1, Attribute.ROTATION);
        pool.column(Attribute.ROTATION)[0] = 45;
        pool.spawn(0, 0, 0, 0, 0, 0, 1, 1, -1);
        assertThat(pool.column(Attribute.ROTATION)[0]).isZero();
        assertThatThrownBy(() -> new ParticlePool(1).column(Attribute.ROTATION))
                .hasMessage("this pool has no attribute rotation");
    }
}
