package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Jvm;
import dev.emberline.core.model.Effect;
import dev.emberline.tools.cli.Emberline;
import dev.emberline.tools.editor.Autosave;
import dev.emberline.tools.editor.BundledEffects;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EmitterEdits;
import dev.emberline.tools.editor.ErrorLog;
import dev.emberline.tools.editor.Samples;
import dev.emberline.tools.file.EffectReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.testfx.util.WaitForAsyncUtils;

/** Crashes, other programs and failures, as the designer meets them in the window. */
class WorkSurvivesTest extends WindowTest {
    /** The whole application, started as a user starts it, in which one menu item is then chosen. */
    static final class Designer {
        public static void main(String[] args) {
            Thread editor = new Thread(() -> Emberline.main(args));
            editor.start();
            while (editor.isAlive() && Window.getWindows().isEmpty()) {
                WaitForAsyncUtils.sleep(20, TimeUnit.MILLISECONDS);
            }
            Platform.runLater(() -> {
                MenuBar bar = (MenuBar) Window.getWindows().get(0).getScene().lookup(".menu-bar");
                bar.getMenus().stream()
                        .flatMap(menu -> menu.getItems().stream())
                        .filter(item -> "Duplicate".equals(item.getText()))
                        .forEach(MenuItem::fire);
            });
        }
    }

    private int drafts() {
        return (int) Stream.ofNullable(folder.resolve("drafts").toFile().list())
                .flatMap(Stream::of)
                .filter(name -> name.endsWith(".json"))
                .count();
    }

    private void reroll() {
        onFx(() -> EmitterEdits.reroll(document()));
    }

    private boolean isDirty() {
        return fx(() -> document().isDirty());
    }

    @Test
    void aKilledEditorsWorkIsOfferedBackButARunningOnesIsNot() throws IOException {
        Jvm other = Jvm.start(
                Map.of("DISPLAY", "unused"),
                "-Dglass.platform=Monocle",
                "-Dmonocle.platform=Headless",
                "-Dprism.order=sw",
                "-XX:TieredStopAtLevel=1",
                "-Demberline.home=" + folder,
                Designer.class);
        try (other;
                Autosave second = new Autosave(folder, trouble -> {})) {
            await("the other editor has autosaved", () -> drafts() == 1);
            assertThat(second.recoverables()).isEmpty();
        }
        launch(Optional.empty());
        click("Recover");
        assertThat(names()).hasSize(BundledEffects.first().emitters().size() + 1);
        assertThat(isDirty()).isTrue();
        assertThat(fx(() -> window.workspace.tabs.getTabs().size())).isEqualTo(1);
        chosen = Optional.of(folder.resolve("kept.json"));
        shortcut(KeyCode.S);
        await("the draft is removed", () -> drafts() == 0);
    }

    @Test
    void aChangeOnDiskReloadsACleanDocumentAndAsksAboutAChangedOne() {
        open(Samples.STREAM);
        write("effect.json", Samples.json("", Samples.SQUARE));
        find("Reloaded effect.json");
        assertThat(names()).containsExactly("square");
        reroll();
        write("effect.json", Samples.json("", Samples.RISER));
        find("effect.json was changed by another program, and you");
        assertThat(names()).containsExactly("square");
        click("#conflict-reload");
        assertThat(List.of(names(), isDirty(), shows("#conflict"))).containsExactly(List.of("riser"), false, false);
    }

    @Test
    void savingOverAnotherProgramsChangeAsksFirst() {
        Path file = open(Samples.STREAM);
        reroll();
        write("effect.json", Samples.json("", Samples.RISER));
        find("#conflict");
        shortcut(KeyCode.S);
        click("Cancel");
        assertThat(file).content().contains("riser");
        shortcut(KeyCode.S);
        click("Overwrite");
        await("it is saved", () -> !document().isDirty());
        assertThat(file).content().contains("stream");
        assertThat(shows("#conflict")).isFalse();
    }

    @Test
    void aSaveToAVanishedDriveSaysSoAndLeavesTheDocumentUnsaved() {
        open(Samples.STREAM);
        reroll();
        chosen = Optional.of(folder.resolve("drive/b.json"));
        shortcut(KeyCode.SHIFT, KeyCode.S);
        assertThat(text("#message")).contains("b.json: cannot be written: there is no such file or folder");
        assertThat(isDirty()).isTrue();
    }

    @Test
    void anUnexpectedFailureIsANoticeAndALogAndTheDocumentStillSaves() throws IOException {
        Path file = open(Samples.STREAM);
        reroll();
        ErrorLog log = ErrorLog.openIn(folder);
        try (log) {
            window.workspace.report(new OutOfMemoryError("Java heap space"));
        }
        assertThat(text("#notice"))
                .contains("ran out of memory", folder.resolve("emberline.log").toString());
        assertThat(folder.resolve("emberline.log"))
                .content()
                .contains("OutOfMemoryError: Java heap space", "at dev.emberline");
        shortcut(KeyCode.S);
        assertThat(EffectReader.read(file).effect()).isEqualTo(effect());
    }

    @Test
    void quittingAsksAboutATabBehindWhoseFileHasGone() throws IOException {
        Path behind = open(Samples.STREAM), front = write("front.json", Samples.json("", Samples.SQUARE));
        onFx(() -> window.workspace.open(front));
        Files.delete(behind);
        shortcut(KeyCode.Q);
        find("Save the changes to effect.json?");
        click("Cancel");
        assertThat(fx(stage::isShowing)).isTrue();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileAndALinkToItShareOneTab() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), open(Samples.STREAM));
        onFx(() -> window.workspace.open(link));
        assertThat(fx(() -> window.workspace.tabs.getTabs().size())).isEqualTo(1);
    }

    @Test
    void aNameWithADotInItIsStillSavedAsJson() {
        open(Samples.STREAM);
        chosen = Optional.of(folder.resolve("fire_v1.2"));
        shortcut(KeyCode.SHIFT, KeyCode.S);
        assertThat(folder.resolve("fire_v1.2.json")).exists();
    }

    @Test
    void aDraftThatIsNotTickedIsKeptForNextTime() {
        try (Autosave crashed = new Autosave(folder, trouble -> {})) {
            crashed.track(Document.unsaved(Samples.effect(Samples.STREAM)));
            crashed.track(Document.unsaved(Samples.effect(Samples.SQUARE)));
        }
        launch(Optional.empty());
        click("#recover-0", "Recover");
        await("one is recovered", () -> names().equals(List.of("square")));
        assertThat(fx(() -> window.workspace.tabs.getTabs().size())).isEqualTo(1);
        assertThat(drafts()).isEqualTo(2);
    }

    @Test
    void aTabBehindAnotherFollowsItsFileToo() {
        open(Samples.STREAM);
        Document behind = fx(this::document);
        onFx(() -> window.workspace.add(Effect.of(""), Optional.empty()));
        write("effect.json", Samples.json("", Samples.SQUARE));
        await("it has reloaded", () -> behind.effect().indexOf("square") == 0);
    }

    @Test
    void aNewVariantSavesTheOriginalOnlyIfThatIsWanted() throws IOException {
        Path file = open(Samples.STREAM);
        String saved = Files.readString(file);
        reroll();
        chosen = Optional.of(folder.resolve("ice.json"));
        menu("File", "New variant…");
        click("Not now");
        await("the variant is open", () -> document().title().equals("ice.json"));
        assertThat(file).hasContent(saved);
    }
}
