package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.model.Emitter;
import dev.emberline.runtime.EffectAsset;
import java.io.IOException;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The steps of docs/tutorial.md. It also takes that page's pictures. */
class TutorialTest extends WindowTest {
    private void group(String name) {
        shortcut(KeyCode.G);
        keys(KeyCode.F2);
        enter("#rename", name);
    }

    @Test
    void theTutorialBuildsAThreePartFireball() throws IOException {
        open();
        click("#add-emitter", "Flash");
        enter("#main-startSize", "3");
        enter("#main-startLifetime", "0.5");
        click("#sizeOverLifetime-size", "#presets", "Linear 1 to 0");
        group("charge");
        click("#name-0", "#sizeOverLifetime-size");
        enter("#time", "0.2");
        illustrate("tutorial-charge");

        click("#effect-row", "#add-emitter", "Flame", "#main-looping", "#main-simulationSpace", "Effect");
        enter("#main-duration", "0.6");
        enter("#main-startLifetime-max", "0.4");
        enter("#main-startLifetime-min", "0.2");
        enter("#emission-rateOverTime", "150");
        group("projectile");
        enter("#group-delay", "0.4");
        enter("#time", "0.4");
        keys(KeyCode.K);
        enter("#time", "1");
        keys(KeyCode.K);
        enter("#group-keys-1-position-x", "8");

        click("#effect-row", "#add-emitter", "Flash");
        group("impact");
        enter("#group-delay", "1");
        enter("#group-position-x", "8");
        click("#add-emitter", "Smoke", "#add-emitter", "Sparks");
        keys(KeyCode.M);
        click("#group-1", "#fit-timeline");
        enter("#time", "1.12");
        illustrate("tutorial-parts");
        assertThat(effect().emitters())
                .extracting(Emitter::group)
                .containsExactly("charge", "projectile", "impact", "impact", "impact");
        assertThat(frame().emitters())
                .extracting(status -> status.count() > 0)
                .containsExactly(false, true, true, true, true);
        assertThat(frame().emitters().get(1).bounds().max(0)).isGreaterThan(8);

        click("#name-3");
        shortcut(KeyCode.K);
        enter("#command-search", "noise");
        enter("#noise-strength", "0.3");
        await("the smoke is stepped", () -> !document().verdict(3).isProcedural());
        click("#dock-cost", "#make-procedural");
        await("the smoke is procedural again", () -> document().verdict(3).isProcedural());
        enter("#time", "1.4");
        await(
                "the cost is measured",
                () -> visible("#cost-verdict")
                        .anyMatch(label -> ((Label) label).getText().startsWith("No budget")));
        illustrate("tutorial-cost");
        assertThat(frame().isClosedForm()).isTrue();

        chosen = Optional.of(folder.resolve("fireball"));
        shortcut(KeyCode.SHIFT, KeyCode.S);
        assertThat(EffectAsset.load(folder.resolve("fireball.json")).emitters())
                .containsExactly("flash", "flame", "flash 2", "smoke", "sparks");
    }
}
