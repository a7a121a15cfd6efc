package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Slot;
import dev.emberline.images.codec.Images;
import dev.emberline.math.Vec3;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.Preferences;
import dev.emberline.tools.editor.Samples;
import dev.emberline.tools.editor.preview.Preview;
import dev.emberline.tools.ui.kit.Palette;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.ClipboardContent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Gives each test a window of its own, and fails it if anything is logged or thrown on the window's thread. */
abstract class WindowTest extends UiRobot {
    @TempDir
    Path folder;

    EditorWindow window;
    Stage stage;

    /** What the next file dialog answers. */
    volatile Optional<Path> chosen = Optional.empty();

    /** The file that the last dialog proposed. */
    volatile Path proposed = Path.of("");

    private final List<String> troubles = new CopyOnWriteArrayList<>();
    private final Handler log = new Handler() {
        @Override
        public void publish(LogRecord entry) {
            if (entry.getLevel().intValue() >= Level.WARNING.intValue()) {
                troubles.add(entry.getMessage() + " " + entry.getThrown());
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    };

    @BeforeEach
    void watchForTrouble() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Logger.getLogger("").addHandler(log);
        onFx(() -> Thread.currentThread()
                .setUncaughtExceptionHandler((thread, failure) ->
                        troubles.add(failure + " at " + Arrays.toString(failure.getStackTrace()))));
    }

    @AfterEach
    void closeWindows() {
        release(MouseButton.PRIMARY);
        onFx(() -> {
            window.workspace.dispose();
            List<Window> open = new ArrayList<>(Window.getWindows());
            Collections.reverse(open);
            open.forEach(Window::hide);
        });
        Logger.getLogger("").removeHandler(log);
        assertThat(troubles).isEmpty();
    }

    /** Says that failures with some text in them were meant to happen. */
    void expectTrouble(String text) {
        assertThat(troubles.removeIf(trouble -> trouble.contains(text))).isTrue();
    }

    /** Opens a window on some emitters, paused at half a second. */
    Path open(String... emitters) {
        return openJson(Samples.json("", emitters));
    }

    Path openJson(String json) {
        Path file = write("effect.json", json);
        launch(Optional.of(file));
        onFx(() -> {
            document().playback.setPlaying(false);
            document().playback.seek(Nanos.SECOND / 2);
        });
        frame();
        return file;
    }

    Path write(String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Opens a window of the smallest size that the editor is made for. */
    void launch(Optional<Path> file) {
        onFx(() -> {
            Preferences preferences = new Preferences(folder);
            preferences.setNumber("window.width", 1280);
            preferences.setNumber("window.height", 690);
            stage = new Stage();
            window = new EditorWindow(stage, preferences, (chooser, save) -> {
                proposed =
                        new File(chooser.getInitialDirectory(), String.valueOf(chooser.getInitialFileName())).toPath();
                return chosen;
            });
            window.show(file);
            stage.requestFocus();
        });
    }

    DocumentView view() {
        return window.workspace.view();
    }

    Document document() {
        return window.workspace.document();
    }

    Effect effect() {
        return fx(() -> document().effect());
    }

    List<String> names() {
        return effect().emitters().stream().map(Emitter::name).toList();
    }

    ModuleSet modules() {
        return fx(
                () -> document().effect().emitters().get(document().selection()).modules());
    }

    /** A parameter of the selected emitter. */
    <M, T> T value(Param<M, T> param) {
        return modules().get(param);
    }

    double time() {
        return Nanos.seconds(fx(() -> document().playback.time()));
    }

    boolean isPlaying() {
        return fx(() -> document().playback.isPlaying());
    }

    void undo() {
        shortcut(KeyCode.Z);
    }

    /** Chooses an item of the menu bar. */
    void menu(String title, String item) {
        Node button = fx(() -> visible(".menu-button")
                .filter(node -> ((Labeled) node).getText().replace("_", "").equals(title))
                .findFirst()
                .orElseThrow());
        click(fx(() -> button.localToScreen(12, 10)));
        click(item);
    }

    /** Waits until the paused preview has caught up with the document. */
    Preview.Frame frame() {
        Slot<Optional<Preview.Frame>> found = Slot.holding(Optional.empty());
        await("the preview settles", () -> {
            stage.getScene().getRoot().layout();
            found.set(view().viewport.settledFrame());
            return found.get().isPresent();
        });
        return found.get().orElseThrow();
    }

    /** Where a point of the world is on screen. */
    Point2D onScreen(Vec3 point) {
        frame();
        Node preview = find("#preview");
        return fx(() -> preview.localToScreen(view().viewport.project(point).orElseThrow()));
    }

    /** The preview's colour, without its overlays, at a point of the XY plane, as "#rrggbb". */
    String pixel(double x, double y) {
        frame();
        Node preview = find("#preview");
        return fx(() -> {
            List<javafx.beans.property.BooleanProperty> shown = window.workspace.options.remembered().stream()
                    .filter(option -> option.get())
                    .toList();
            shown.forEach(option -> option.set(false));
            Point2D at = view().viewport.project(new Vec3(x, y, 0)).orElseThrow();
            Color color = preview.snapshot(null, null).getPixelReader().getColor((int) at.getX(), (int) at.getY());
            shown.forEach(option -> option.set(true));
            return Palette.rgba(color).toString().substring(0, 7);
        });
    }

    /** A point on the timeline: on the ruler for row −1, and otherwise on a track. */
    Point2D onTimeline(double seconds, int row) {
        Node timeline = find("#timeline");
        return fx(() -> timeline.localToScreen(view().tracks.xOf(seconds), row < 0 ? 12 : 56 + 24 * row));
    }

    /** Drags a file in from outside the editor's panels, and drops it on a node. */
    void drop(Path file, String query) {
        Point2D target = at(query);
        Label source = new Label("file");
        onFx(() -> {
            source.setManaged(false);
            source.resizeRelocate(700, 0, 60, 20);
            source.setOnDragDetected(event -> {
                ClipboardContent content = new ClipboardContent();
                content.putFiles(List.of(file.toFile()));
                source.startDragAndDrop(TransferMode.COPY).setContent(content);
            });
            ((Pane) stage.getScene().getRoot()).getChildren().add(source);
        });
        Point2D from = fx(() -> source.localToScreen(10, 10));
        hold(from, from.add(30, 0), MouseButton.PRIMARY);
        moveTo(target.add(2, 0));
        moveTo(target);
        release(MouseButton.PRIMARY);
        onFx(() -> ((Pane) stage.getScene().getRoot()).getChildren().remove(source));
        // Monocle tells a window that the drag has left before it has told it that the drag has entered.
        troubles.removeIf(trouble -> trouble.contains("MonocleView.notifyDragLeave"));
    }

    /** With {@code -Ddocs.update}, saves the window and its pop-ups as a picture of the manual. */
    void illustrate(String name) throws IOException {
        if (System.getProperty("docs.update") != null) {
            frame();
            WaitForAsyncUtils.sleep(1, TimeUnit.SECONDS);
            Image shot = fx(() -> new Robot()
                    .getScreenCapture(
                            null,
                            stage.getX() + stage.getScene().getX(),
                            stage.getY() + stage.getScene().getY(),
                            stage.getScene().getWidth(),
                            stage.getScene().getHeight()));
            int width = (int) shot.getWidth(), height = (int) shot.getHeight();
            int[] argb = new int[width * height];
            shot.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
            Files.write(Path.of("docs", "images", name + ".png"), Images.png(new Images.Pixels(width, height, argb)));
        }
    }
}
