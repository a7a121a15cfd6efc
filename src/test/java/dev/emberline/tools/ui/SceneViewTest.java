package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.model.Effect;
import dev.emberline.tools.editor.Samples;
import dev.emberline.tools.editor.preview.SceneTest;
import dev.emberline.tools.ui.viewport.SceneView;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class SceneViewTest extends WindowTest {
    private void awaitScene(String what, Predicate<SceneTest.Frame> condition) {
        await(
                what,
                () -> view().scene().flatMap(SceneView::frame).filter(condition).isPresent());
    }

    private static long awake(SceneTest.Frame frame) {
        return frame.copies().stream().filter(SceneTest.Copy::awake).count();
    }

    @Test
    void proceduralCopiesSleepOutOfViewAndWakeWhenTheCameraArrives() {
        open(Samples.SQUARE);
        click("#scene-test");
        awaitScene("most copies sleep", frame -> frame.copies().size() == 120 && awake(frame) > 0 && awake(frame) < 60);
        assertThat(text("#scene-status")).contains("of 120 awake");
        wheel(at("#scene"), -13);
        awaitScene("all are awake", frame -> awake(frame) == 120);
        click("#scene-leave");
        assertThat(shows("#preview")).isTrue();
    }

    @Test
    void emitAndEditsInvalidateUntilStopAndPlay() {
        open(Samples.SQUARE);
        click("#scene-test");
        awaitScene("it plays", frame -> frame.particles() > 0);
        for (Runnable call : List.<Runnable>of(() -> click("#scene-emit"), () -> enter("#main-startSize", "0.5"))) {
            call.run();
            awaitScene("none sleeps", frame -> awake(frame) == 120);
            assertThat(fx(find("#warning")::getAccessibleText)).contains("From code", "Stop and Play");
            click("#scene-stop", "#scene-play");
            awaitScene("they sleep again", frame -> awake(frame) > 0 && awake(frame) < 60);
            assertThat(shows("#warning")).isFalse();
        }
    }

    @Test
    void itSaysHowManyCopiesThereIsNoMemoryFor() {
        open("{'main':{'maxParticles':30000},'trails':{}}");
        click("#scene-test");
        awaitScene("all play", frame -> frame.copies().size() == 120);
        assertThat(shows("#scene-shortage")).isFalse();
        click("#scene-emit");
        awaitScene("few play", frame -> frame.copies().size() < 20);
        assertThat(text("#scene-shortage")).containsPattern("No memory for 1[01]\\d of the copies");
    }

    @Test
    void aCopyWhoseSphereIsOutOfViewFallsBehindItsTwin() {
        open(Samples.with(Samples.STREAM, "'noise':{}"));
        click("#scene-test");
        enter("#copies", "49");
        enter("#sphere", "1");
        click("#twins");
        awaitScene(
                "the twin in the corner is ahead",
                frame -> frame.copies().size() == 98 && frame.copies().get(1).time() > 0.3);
        List<SceneTest.Copy> copies =
                fx(() -> view().scene().flatMap(SceneView::frame).orElseThrow().copies());
        assertThat(copies.get(0).sphereSeen()).contains(false);
        assertThat(copies.get(0).time()).isZero();
        assertThat(copies.get(48).sphereSeen()).contains(true);
        assertThat(copies.get(48).time()).isEqualTo(copies.get(49).time());
    }

    @Test
    void anInputsSliderScalesItsTargetWithoutEditingTheEffect() {
        open(Samples.STREAM);
        enter("#time", "3.02");
        click("#effect-row", "#effect-inputs-add");
        Effect declared = effect();
        assertThat(frame().count()).isEqualTo(20);
        drag(at("#input-0 .thumb"), at("#input-0"));
        assertThat(frame().count()).isBetween(9, 11);
        assertThat(frame().isClosedForm()).isTrue();
        assertThat(effect()).isSameAs(declared);
    }
}
