package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.core.math.Nanos;
import dev.emberline.tools.editor.EmitterEdits;
import dev.emberline.tools.ui.kit.Nodes;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.testfx.util.WaitForAsyncUtils;

/**
 * A restless designer: random clicks, drags, typing, scrubs, undos, opens, saves and closes, for {@code -Dsoak.minutes}.
 * Nothing may be thrown or logged, and the heap with every document closed must not grow.
 */
@EnabledIfSystemProperty(named = "soak.minutes", matches = "\\d+")
class SoakTest extends WindowTest {
    private static final int ROUNDS = 10;
    private static final int MOST_TABS = 4;
    private static final double SLACK_MEGABYTES = 8;
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.SPACE,
            KeyCode.HOME,
            KeyCode.PERIOD,
            KeyCode.COMMA,
            KeyCode.L,
            KeyCode.E,
            KeyCode.T,
            KeyCode.F,
            KeyCode.DIGIT2,
            KeyCode.DIGIT3,
            KeyCode.O,
            KeyCode.S,
            KeyCode.R,
            KeyCode.C,
            KeyCode.P,
            KeyCode.K,
            KeyCode.M,
            KeyCode.DELETE,
            KeyCode.UP,
            KeyCode.TAB);
    private static final List<KeyCode> SHORTCUTS = List.of(
            KeyCode.D, KeyCode.C, KeyCode.V, KeyCode.M, KeyCode.T, KeyCode.S, KeyCode.N, KeyCode.Y, KeyCode.K,
            KeyCode.G);
    private static final List<String> TYPED = List.of("0", "1", "2", "0.3", "7", "45", "200", "-3", "1/0", "x", "");

    private final Random random = new Random(Long.getLong("soak.seed", 1));
    private final Map<String, Integer> done = new TreeMap<>();
    private final List<Path> files = new ArrayList<>();

    @Test
    void theEditorOutlastsARestlessDesigner() throws IOException {
        for (Path file : Effects.galleryFiles()) {
            files.add(Files.copy(file, folder.resolve(file.getFileName())));
        }
        launch(Optional.empty());
        long round = Long.getLong("soak.minutes") * 60 * Nanos.SECOND / ROUNDS;
        double[] heap = new double[ROUNDS];
        for (int i = 0; i < ROUNDS; i++) {
            for (long end = System.nanoTime() + round; System.nanoTime() < end; ) {
                act();
            }
            heap[i] = restingMegabytes();
            System.out.println(Nodes.format("%.1f MB and %d threads after %s", heap[i], Thread.activeCount(), done));
        }
        // The first rounds load classes and fill caches. Garbage that a collection misses only adds to a reading, and a
        // leak raises them all, so the lowest of the last three is held to the lowest of three in the middle.
        assertThat(lowest(heap, ROUNDS)).isLessThan(lowest(heap, ROUNDS / 2) + SLACK_MEGABYTES);
    }

    private static double lowest(double[] heap, int end) {
        return Arrays.stream(heap, end - 3, end).min().orElseThrow();
    }

    private void act() {
        switch (random.nextInt(16)) {
            case 0, 1, 2 ->
                count(
                        "clicks",
                        () -> somewhere(".button, .toggle-button, .check-box, .combo-box, .emitter", this::click));
            case 3, 4 ->
                count(
                        "drags",
                        () -> somewhere(
                                ".param-label, .slider, #preview, #timeline, #curve-graph, #gradient-bar",
                                this::dragWithCommand));
            case 5, 6 -> count("entries", this::enterSomething);
            case 7, 8 ->
                count(
                        "scrubs",
                        () -> somewhere(
                                "#timeline", this::pointOnRuler, at -> dragBy(at, random.nextInt(201) - 100, 0)));
            case 9, 10 -> count("undos", this::undo);
            case 11 -> count("keys", () -> keys(pick(KEYS)));
            case 12 -> count("keys", () -> shortcut(pick(SHORTCUTS)));
            case 13 -> count("clicks", () -> somewhere(".tab", this::click));
            default -> {
                if (fx(() -> window.workspace.tabs.getTabs().size()) < MOST_TABS) {
                    chosen = Optional.of(pick(files));
                    count("opens", () -> shortcut(KeyCode.O));
                    chosen = Optional.empty();
                } else {
                    count("closes", () -> shortcut(KeyCode.W));
                }
            }
        }
        if (fx(() -> Window.getWindows().size() > 1)) {
            somewhere(".button, .menu-item, .list-cell, .hyperlink", this::click);
            dismiss();
        }
    }

    /** Presses and releases at once: a real display repeats a key for as long as the window is busy with it. */
    @Override
    void keys(KeyCode... chord) {
        onFx(() -> new Robot().keyType(chord[0]));
        WaitForAsyncUtils.waitForFxEvents();
    }

    /** Every other drag has a key pressed in the middle of it. */
    private void dragWithCommand(Point2D from) {
        Point2D to = from.add(random.nextInt(81) - 40, random.nextInt(41) - 20);
        hold(from, from.midpoint(to), MouseButton.PRIMARY);
        if (random.nextBoolean()) {
            keys(pick(KEYS));
        }
        moveTo(to);
        release(MouseButton.PRIMARY);
    }

    private void count(String what, Runnable action) {
        done.merge(what, 1, Integer::sum);
        action.run();
    }

    private void enterSomething() {
        somewhere(".text-field", at -> {
            click(at);
            onFx(() -> {
                if (stage.getScene().getFocusOwner() instanceof TextField field && !"search".equals(field.getId())) {
                    field.setText(pick(TYPED));
                }
            });
            keys(KeyCode.ENTER);
            keys(KeyCode.ESCAPE);
        });
    }

    /** Acts at a random point of a random node of some kind in the newest window, if it has one. */
    private void somewhere(String selector, Consumer<Point2D> action) {
        somewhere(selector, this::pointOn, action);
    }

    /** The node is found and aimed at in one go, since a key that is still on its way may hide it. */
    private void somewhere(String selector, Function<Node, Point2D> aim, Consumer<Point2D> action) {
        fx(() -> {
                    Window top = Window.getWindows().get(Window.getWindows().size() - 1);
                    List<Node> nodes = Stream.of(selector.split(", "))
                            .flatMap(UiRobot::visible)
                            .filter(node -> top.equals(node.getScene().getWindow()))
                            .toList();
                    return nodes.isEmpty()
                            ? Optional.<Point2D>empty()
                            : Optional.of(aim.apply(pick(nodes))).filter(at -> isInside(top, at));
                })
                .ifPresent(action);
    }

    private Point2D pointOn(Node node) {
        return at(node, 0.2 + 0.6 * random.nextDouble(), 0.2 + 0.6 * random.nextDouble());
    }

    private Point2D pointOnRuler(Node timeline) {
        return new Point2D(
                pointOn(timeline).getX(), timeline.localToScreen(0, 12).getY());
    }

    /** The frame round a window has the button that closes it. */
    private static boolean isInside(Window window, Point2D at) {
        Node root = window.getScene().getRoot();
        return root.localToScreen(root.getLayoutBounds()).contains(at);
    }

    /** Shuts every dialog and pop-up, discarding changes where one asks. */
    private void dismiss() {
        await("only the editor's window is left", () -> {
            Window top = Window.getWindows().get(Window.getWindows().size() - 1);
            visible(".button")
                    .filter(node -> ((ButtonBase) node).getText().equals("Discard changes"))
                    .findFirst()
                    .ifPresentOrElse(
                            node -> ((ButtonBase) node).fire(), top.equals(stage) ? stage::requestFocus : top::hide);
            return top.equals(stage);
        });
    }

    private double restingMegabytes() {
        while (fx(() -> window.workspace.tabs.getTabs().size() > 1
                || document().isDirty()
                || !document().effect().emitters().isEmpty())) {
            Platform.runLater(window.workspace::closeFront);
            dismiss();
        }

        // Java skips a collection that is asked for while the software pipeline draws, so nothing may be playing.
        onFx(() -> document().playback.setPlaying(false));
        // JavaFX frees the textures of collected nodes only as it draws the next frames.
        for (int turn = 0; turn < 3; turn++) {
            onFx(() -> EmitterEdits.reroll(document()));
            onFx(() -> document().undo());
            WaitForAsyncUtils.sleep(1, TimeUnit.SECONDS);
            ManagementFactory.getMemoryMXBean().gc();
        }
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
