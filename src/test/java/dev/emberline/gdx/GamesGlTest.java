package dev.emberline.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ApplicationListener;
import dev.emberline.demo.Demo;
import dev.emberline.demo.Recipe;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("gl")
class GamesGlTest {
    @Test
    void theRecipeShowsAFire() {
        assertShowsFlames(new Recipe());
    }

    @Test
    void theDemoStartsWithItsTorchesBurning() {
        assertShowsFlames(new Demo());
    }

    private static void assertShowsFlames(ApplicationListener game) {
        Gl.run(gl -> {
            game.create();
            game.resize(Gl.SIDE, Gl.SIDE);
            game.render();
            assertThat(IntStream.of(gl.pixels(Gl.SIDE)).filter(rgb -> rgb >> 16 > 200 && (rgb & 0xFF) < 100))
                    .hasSizeGreaterThan(40);
            game.dispose();
        });
    }
}
