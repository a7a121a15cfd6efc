package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.math.Nanos;
import dev.emberline.tools.ui.kit.Nodes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Window;
import org.testfx.api.FxRobot;
import org.testfx.robot.BaseRobot;
import org.testfx.util.WaitForAsyncUtils;

/** A mouse and a keyboard, and eyes to find nodes with. Each gesture returns once the window has handled it. */
abstract class UiRobot {
    /** On a busy machine, {@code -Dpatience=SECONDS} waits longer for the window. */
    private static final long PATIENCE = Long.getLong("patience", 30) * Nanos.SECOND;

    /** The toolkit counts two presses as a double click if they are closer than these. */
    private static final long DOUBLE_CLICK_MILLIS = 520;

    private static final double DOUBLE_CLICK_PIXELS = 30;

    private final BaseRobot robot = new FxRobot().robotContext().getBaseRobot();
    private Point2D mouse = Point2D.ZERO;
    private Point2D lastPress = Point2D.ZERO;
    private long lastPressMillis;

    /** Works out a value on the window's thread. */
    static <T> T fx(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(PATIENCE / 1_000_000, question);
    }

    static void onFx(Runnable action) {
        fx(() -> {
            action.run();
            return true;
        });
    }

    static void await(String what, Callable<Boolean> condition) {
        for (long start = System.nanoTime(); !fx(condition); WaitForAsyncUtils.sleep(10, TimeUnit.MILLISECONDS)) {
            assertThat(System.nanoTime() - start).as("waiting until " + what).isLessThan(PATIENCE);
        }
    }

    /** Input is queued behind the robot's call, and a handler may queue more. */
    private static void drain() {
        IntStream.range(0, 4).forEach(round -> fx(() -> true));
    }

    /** A new pop-up or dialog reports its place at once, but the mouse finds it there only after the next pulse. */
    static void awaitPulse() {
        AtomicInteger pulses = new AtomicInteger();
        onFx(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                if (pulses.incrementAndGet() == 2) {
                    stop();
                }
            }
        }.start());
        await("a pulse has passed", () -> pulses.get() == 2);
    }

    /** The visible nodes that match a selector, those of the newest window first. Call it on the window's thread. */
    static Stream<Node> visible(String selector) {
        List<Window> windows = new ArrayList<>(Window.getWindows());
        Collections.reverse(windows);
        return windows.stream().map(window -> window.getScene().getRoot()).flatMap(root -> {
            root.applyCss();
            root.layout();
            return root.lookupAll(selector).stream().filter(UiRobot::isShowing);
        });
    }

    private static boolean isShowing(Node node) {
        return node == null || (node.isVisible() && isShowing(node.getParent()));
    }

    static boolean shows(String selector) {
        return fx(() -> visible(selector).findAny().isPresent());
    }

    /** The node that a selector names, or else the label or button whose text starts so. */
    static Node find(String query) {
        Callable<Optional<Node>> search = () -> query.matches("[#.].*")
                ? visible(query).findFirst()
                : visible("*")
                        .filter(node -> captionOf(node).startsWith(query))
                        .min(Comparator.comparing(node -> !captionOf(node).equals(query)));
        await(query + " shows", () -> search.call().isPresent());
        return fx(search).orElseThrow();
    }

    private static String captionOf(Node node) {
        return node instanceof Labeled labeled ? String.valueOf(labeled.getText()) : "";
    }

    static String text(String query) {
        Node node = find(query);
        return fx(() -> node instanceof TextField field ? field.getText() : ((Labeled) node).getText());
    }

    static boolean marked(String query, String state) {
        Node node = find(query);
        return fx(() -> node.getPseudoClassStates().contains(PseudoClass.getPseudoClass(state)));
    }

    /** A point on screen, in shares of a node's width and height. The node is scrolled into view first. */
    static Point2D at(String query, double across, double down) {
        Node node = find(query);
        if (fx(() -> Window.getWindows().size() > 1)) {
            awaitPulse();
        }
        return fx(() -> at(node, across, down));
    }

    /** As above, on the window's thread. */
    static Point2D at(Node node, double across, double down) {
        for (Node above = node.getParent(); above != null; above = above.getParent()) {
            if (above instanceof ScrollPane scroll) {
                Nodes.scrollTo(scroll, node);
                scroll.layout();
            }
        }
        javafx.geometry.Bounds box = node.localToScreen(node.getLayoutBounds());
        return new Point2D(box.getMinX() + across * box.getWidth(), box.getMinY() + down * box.getHeight());
    }

    static Point2D at(String query) {
        return at(query, 0.5, 0.5);
    }

    void moveTo(Point2D point) {
        mouse = new Point2D(Math.round(point.getX()), Math.round(point.getY()));
        robot.moveMouse(mouse);
        drain();
    }

    void press(Point2D point, MouseButton button) {
        moveTo(point);
        if (mouse.distance(lastPress) < DOUBLE_CLICK_PIXELS) {
            WaitForAsyncUtils.sleep(
                    Math.max(0, lastPressMillis + DOUBLE_CLICK_MILLIS - System.currentTimeMillis()),
                    TimeUnit.MILLISECONDS);
        }
        robot.pressMouse(button);
        drain();
        lastPress = mouse;
        lastPressMillis = System.currentTimeMillis();
    }

    void release(MouseButton button) {
        robot.releaseMouse(button);
        drain();
    }

    void click(Point2D point) {
        press(point, MouseButton.PRIMARY);
        release(MouseButton.PRIMARY);
    }

    void click(String... queries) {
        Stream.of(queries).forEach(query -> click(at(query)));
    }

    /** Monocle does not ask for a context menu after the click, as a desktop does. */
    void rightClick(String query) {
        Point2D point = at(query);
        press(point, MouseButton.SECONDARY);
        release(MouseButton.SECONDARY);
        Node node = find(query);
        onFx(() -> node.fireEvent(new ContextMenuEvent(
                ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, point.getX(), point.getY(), false, null)));
    }

    /** Both clicks are queued at once, so that a slow frame cannot come between them. */
    void doubleClick(Point2D point) {
        moveTo(point);
        onFx(() -> {
            javafx.scene.robot.Robot direct = new javafx.scene.robot.Robot();
            direct.mouseClick(MouseButton.PRIMARY);
            direct.mouseClick(MouseButton.PRIMARY);
        });
        drain();
        lastPress = mouse;
        lastPressMillis = System.currentTimeMillis();
    }

    /** Presses and moves, and leaves the button down. */
    void hold(Point2D from, Point2D to, MouseButton button) {
        press(from, button);
        moveTo(from.midpoint(to));
        moveTo(to);
    }

    void drag(Point2D from, Point2D to, MouseButton button) {
        hold(from, to, button);
        release(button);
    }

    void drag(Point2D from, Point2D to) {
        drag(from, to, MouseButton.PRIMARY);
    }

    void dragBy(Point2D from, double dx, double dy) {
        drag(from, from.add(dx, dy));
    }

    void wheel(Point2D point, int notches) {
        moveTo(point);
        // A desktop scrolls 40 pixels a notch, and Monocle one.
        robot.scrollMouse(40 * notches);
        drain();
    }

    void holding(KeyCode key, Runnable gesture) {
        robot.pressKeyboard(key);
        drain();
        try {
            gesture.run();
        } finally {
            robot.releaseKeyboard(key);
            drain();
        }
    }

    /** Presses keys together. */
    void keys(KeyCode... chord) {
        holding(chord[0], () -> {
            if (chord.length > 1) {
                keys(Arrays.copyOfRange(chord, 1, chord.length));
            }
        });
    }

    /** Presses keys with Ctrl, or Cmd on macOS. */
    void shortcut(KeyCode... chord) {
        holding(System.getProperty("os.name").startsWith("Mac") ? KeyCode.COMMAND : KeyCode.CONTROL, () -> keys(chord));
    }

    /** Types over the text of a field. */
    void type(String field, String text) {
        click(field);
        TextField node = (TextField) find(field);
        onFx(node::selectAll);
        text.chars()
                .forEach(letter -> robot.typeKeyboard(node.getScene(), KeyCode.UNDEFINED, Character.toString(letter)));
        drain();
    }

    void enter(String field, String text) {
        type(field, text);
        keys(KeyCode.ENTER);
    }
}
