package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.math.Bounds;
import dev.emberline.modules.Main;
import dev.emberline.tools.editor.Samples;
import dev.emberline.tools.editor.preview.Preview;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.play.Framing;
import dev.emberline.tools.play.ScriptedPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class JourneyTest extends WindowTest {
    private static final String BACKGROUND = "#14161c";

    @Test
    void aDesignerEditsScrubsReadsTheWarningSavesAndReopens() throws IOException {
        Path file = open(Samples.RISER);
        assertThat(pixel(0, 0.5)).isEqualTo("#ffffff");

        click("#main-startColor");
        enter("#color-hex", "00ff00");
        keys(KeyCode.ESCAPE);
        assertThat(pixel(0, 0.5)).isEqualTo("#00ff00");

        hold(onTimeline(1, -1), onTimeline(3, -1), MouseButton.PRIMARY);
        assertThat(List.of(pixel(0, 0.5), pixel(0, 3))).containsExactly(BACKGROUND, "#00ff00");
        moveTo(onTimeline(2, -1));
        release(MouseButton.PRIMARY);
        assertThat(List.of(pixel(0, 2), pixel(0, 3))).containsExactly("#00ff00", BACKGROUND);
        assertThat(text("#method")).isEqualTo("Closed form");
        assertThat(shows("#warning")).isFalse();

        click("#main-simulationSpace", "World");
        moveTo(at("#warning"));
        assertThat(text("Not procedural")).contains("Main › Simulation space", "sleep off screen", "seeking");
        assertThat(pixel(0, 2)).isEqualTo("#00ff00");
        assertThat(text("#method")).startsWith("Replay");
        assertThat(fx(stage::getTitle)).contains("•");

        Effect edited = effect();
        shortcut(KeyCode.S);
        assertThat(fx(stage::getTitle)).isEqualTo("effect.json – Emberline");
        byte[] saved = Files.readAllBytes(file);
        shortcut(KeyCode.W);
        assertThat(names()).isEmpty();
        chosen = Optional.of(file);
        shortcut(KeyCode.O);
        assertThat(effect()).isEqualTo(edited);
        shortcut(KeyCode.S);
        assertThat(file).hasBinaryContent(saved);
    }

    @Test
    void aBadFileIsExplainedAndTheOpenDocumentStays() {
        open(Samples.SQUARE);
        Effect before = effect();
        Map.of(
                        "",
                        "empty",
                        "{\n\"format\": oops",
                        "line 2",
                        Samples.json("", "{'name':'a','main':{'duration':-1}}"),
                        "/emitters/0/main/duration")
                .forEach((content, message) -> {
                    chosen = Optional.of(write("bad.json", content));
                    menu("File", "Open…");
                    assertThat(text("#message")).contains("bad.json", message);
                    click("OK");
                    assertThat(effect()).isSameAs(before);
                });
    }

    @Test
    void closingAsksBeforeLosingWork() throws IOException {
        Path file = open(Samples.SQUARE);
        enter("#main-duration", "3");
        menu("File", "Close");
        click("Cancel");
        assertThat(value(Main.DURATION)).isEqualTo(3);

        menu("File", "Close");
        click("Discard changes");
        await("the tab closes", () -> document().file().isEmpty());
        assertThat(EffectReader.read(file).effect()).isEqualTo(Samples.effect(Samples.SQUARE));
    }

    @Test
    void quittingSavesWhatIsStillBeingTypedAndRemembersTheLayout() throws IOException {
        Path file = open(Samples.SQUARE);
        dragBy(at(".emitters", 1, 0.5).add(1, 0), 60, 0);
        double width = at(".emitters", 1, 0).getX() - at(".emitters", 0, 0).getX();
        click("#show-grid");
        type("#main-duration", "7");
        menu("File", "Quit");
        click("Save");
        await("the window closes", () -> !stage.isShowing());
        assertThat(EffectReader.read(file).effect().emitters().get(0).modules().get(Main.DURATION))
                .isEqualTo(7);

        launch(Optional.empty());
        assertThat(width).isGreaterThan(250);
        await("the list has its width", () -> Math.abs(view().emitters.node().getWidth() - width) < 3);
        assertThat(marked("#show-grid", "selected")).isFalse();
        keys(KeyCode.SPACE);
        menu("File", "Open recent");
        click(file.toString());
        assertThat(names()).containsExactly("square");
    }

    @Test
    void aFailedSaveKeepsTheChangesAndSaysSo() {
        open(Samples.SQUARE);
        enter("#main-duration", "3");
        chosen = Optional.of(write("plain.txt", "").resolve("effect.json"));
        shortcut(KeyCode.SHIFT, KeyCode.S);
        assertThat(text("#message")).contains("your changes are still here");
        assertThat(fx(() -> document().isDirty())).isTrue();
    }

    @Test
    void theGalleryIsNarrowedByCategoryAndBySearch() {
        open(Samples.SQUARE);
        shortcut(KeyCode.N);
        click("#category-Pixel-art");
        assertThat(fx(() -> visible(".tile").count()))
                .as("three and the empty effect")
                .isEqualTo(4);
        click("#category-Pixel-art");
        enter("#gallery-search", "black hole");
        assertThat(effect().name()).isEqualTo("Black hole");
    }

    @Test
    void theGalleryOpensAnEffectFramedAndPlaying() {
        open(Samples.SQUARE);
        shortcut(KeyCode.N);
        click("Candle");
        assertThat(effect().name()).isEqualTo("Candle");
        await("it plays", () -> document().playback.time() > 0);
        click("#play");
        Preview.Frame frame = frame();
        Bounds seen = Framing.ofMoment(settled(frame));
        assertThat(seen.size(1) / frame.picture().viewpoint.height()).isGreaterThan(0.4);
        assertThat(pixel(
                        frame.picture().viewpoint.center().x(),
                        frame.picture().viewpoint.center().y()))
                .isNotEqualTo(effect().stage()
                        .get(StageSettings.BACKGROUND)
                        .toString()
                        .substring(0, 7));
    }

    private static ScriptedPlayer settled(Preview.Frame frame) {
        ScriptedPlayer player = frame.request().input().player();
        player.seek(frame.request().time(), SeekMonitor.PATIENT);
        return player;
    }

    @Test
    void aDroppedEffectOpensInATabOfItsOwn() {
        open(Samples.SQUARE);
        drop(write("other.json", Samples.json("", Samples.RISER)), "#preview");
        await("it opens", () -> document().title().equals("other.json"));
        click("effect.json");
        assertThat(names()).containsExactly("square");
    }
}
