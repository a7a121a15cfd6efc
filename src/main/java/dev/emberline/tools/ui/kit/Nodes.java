package dev.emberline.tools.ui.kit;

import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.Document;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.event.EventDispatcher;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.controlsfx.control.PopOver;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes the plain nodes that panels share, each with its style, its tooltip and its accessible name. */
public final class Nodes {
    public static final String THEME = Objects.requireNonNull(
                    Nodes.class.getResource("/dev/emberline/tools/ui/theme.css"))
            .toExternalForm();

    /** The letters that a long menu item keeps at each end. */
    private static final int HALF_ITEM = 40;

    private Nodes() {}

    public static <N extends Node> N styled(N node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static <N extends Node> N named(N node, String id) {
        node.setId(id);
        return node;
    }

    /** Lets a node take the spare room of its row or column, and shrink when there is none. */
    public static <N extends Region> N growing(N node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        node.setMinWidth(0);
        node.setMaxWidth(Double.MAX_VALUE);
        return node;
    }

    /** Keeps a node from shrinking below what it needs. */
    public static <N extends Region> N rigid(N node) {
        node.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        return node;
    }

    public static <N extends Region> N sized(N node, double width) {
        node.setMinWidth(width);
        node.setPrefWidth(width);
        node.setMaxWidth(width);
        return node;
    }

    public static Region spacer() {
        return growing(new Region());
    }

    public static HBox row(Node... children) {
        return styled(new HBox(children), "row");
    }

    public static HBox bar(Node... children) {
        return styled(row(children), "bar");
    }

    public static HBox titleBar(Node... children) {
        return styled(bar(children), "title-bar");
    }

    public static Label label(String text, String... classes) {
        return styled(new Label(text), classes);
    }

    public static Label paragraph(String text, String... classes) {
        Label label = label(text, classes);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** A Material Design icon, such as "play". */
    public static FontIcon icon(String name) {
        return new FontIcon("mdi2" + name.charAt(0) + "-" + name);
    }

    /** Gives a label or a button an icon, unless it has that one. The empty name is none. */
    public static void setIcon(Labeled control, String name) {
        if (!name.equals(control.getProperties().put(FontIcon.class, name))) {
            control.setGraphic(name.isEmpty() ? null : icon(name));
        }
    }

    public static <C extends Control> C explained(C control, String help) {
        onHover(control, () -> help);
        control.setAccessibleText(help);
        return control;
    }

    /** Gives a control its tooltip when the mouse arrives. Each is a window, and too costly to make for every row. */
    public static void onHover(Control control, Supplier<String> help) {
        control.setOnMouseEntered(event -> control.setTooltip(help.get().isEmpty() ? null : tooltip(help.get())));
    }

    private static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(400);
        tooltip.setShowDelay(Duration.millis(350));
        tooltip.setShowDuration(Duration.INDEFINITE);
        return tooltip;
    }

    public static Button button(String text, Runnable action) {
        Button button = rigid(new Button(text));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button button(String id, String text, Runnable action) {
        return named(button(text, action), id);
    }

    public static Button iconButton(String id, String icon, String help, Runnable action) {
        Button button = styled(explained(button(id, "", action), help), "flat");
        button.setGraphic(icon(icon));
        return button;
    }

    /** A toggle with a text, an icon or both. An empty icon is none. */
    public static ToggleButton toggle(String id, String icon, String text, String help) {
        ToggleButton toggle = named(new ToggleButton(text, icon.isEmpty() ? null : icon(icon)), id);
        return rigid(styled(explained(toggle, help), "flat"));
    }

    public static MenuItem item(String text, Runnable action) {
        // A menu is as wide as its longest item, which may be the name of a file.
        int letters = text.codePointCount(0, text.length());
        MenuItem item = new MenuItem(
                letters <= 2 * HALF_ITEM
                        ? text
                        : text.substring(0, text.offsetByCodePoints(0, HALF_ITEM)) + "…"
                                + text.substring(text.offsetByCodePoints(text.length(), -HALF_ITEM)));
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    public static MenuItem item(String text, boolean enabled, Runnable action) {
        MenuItem item = item(text, action);
        item.setDisable(!enabled);
        return item;
    }

    public static MenuItem radioItem(String text, boolean chosen, Runnable action) {
        RadioMenuItem item = new RadioMenuItem(text);
        item.setSelected(chosen);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** A button whose menu is made afresh each time that it opens. */
    public static Button menuButton(String id, String icon, String help, Supplier<List<MenuItem>> items) {
        Button button = iconButton(id, icon, help, () -> {});
        button.setOnAction(
                event -> new ContextMenu(items.get().toArray(MenuItem[]::new)).show(button, Side.BOTTOM, 0, 0));
        return button;
    }

    public static void onContextMenu(Node node, Supplier<List<MenuItem>> items) {
        node.setOnContextMenuRequested(event -> {
            new ContextMenu(items.get().toArray(MenuItem[]::new))
                    .show(node.getScene().getWindow(), event.getScreenX(), event.getScreenY());
            event.consume();
        });
    }

    /** Shows content beside a node, without dimming or blocking the preview. */
    public static PopOver popOver(Node owner, Node content, PopOver.ArrowLocation arrow) {
        PopOver popOver = new PopOver(styled(content, "popover-body"));
        // A key that a pop-up leaves unused goes on to the window, where it would be taken for a shortcut.
        content.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getTarget() instanceof TextInputControl && event.getCode() != KeyCode.ESCAPE) {
                event.consume();
            }
        });
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        popOver.setArrowSize(0);
        popOver.setCornerRadius(0);
        popOver.setArrowLocation(arrow);
        popOver.getRoot().getStylesheets().add(THEME);
        popOver.show(owner, -4);
        // Its skin clips it to a path, which JavaFX draws through three images of its size, and keeps them.
        popOver.getRoot().getChildren().forEach(part -> part.setClip(null));
        return popOver;
    }

    /**
     * A pane that scrolls its content up and down. JavaFX would draw that through a cached image, which it keeps locked
     * after the pane is gone: about a megabyte for each tab or pop-up that has been closed.
     */
    public static ScrollPane scroll(Node content) {
        ScrollPane scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        scroll.skinProperty()
                .addListener(skin -> scroll.getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
        return scroll;
    }

    /** Scrolls as little as will bring a node into view. */
    public static void scrollTo(ScrollPane scroll, Node node) {
        scroll.applyCss();
        scroll.layout();
        Bounds box = scroll.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
        double shown = scroll.getViewportBounds().getHeight(),
                spare = scroll.getContent().getLayoutBounds().getHeight() - shown;
        if (spare > 0) {
            scroll.setVvalue(
                    Math.min(box.getMinY(), Math.max(box.getMaxY() - shown, scroll.getVvalue() * spare)) / spare);
        }
    }

    /** The outermost visible nodes of some kind within a node, in order. */
    public static Stream<Node> visible(Node node, Predicate<Node> kind) {
        if (node instanceof Parent parent && node.isVisible() && !kind.test(node)) {
            return parent.getChildrenUnmodifiable().stream().flatMap(child -> visible(child, kind));
        }
        return Stream.of(node).filter(kind.and(Node::isVisible));
    }

    /** Shows a node, or takes it out of the layout. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static void mark(Node node, String state, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(state), on);
    }

    /** On each press, focuses a node and asks what the drag that follows is to do. */
    public static void onDrag(Node node, Function<MouseEvent, Consumer<MouseEvent>> pressed) {
        node.setOnMousePressed(press -> {
            node.requestFocus();
            node.setOnMouseDragged(pressed.apply(press)::accept);
        });
    }

    /** A drag that reports how far each event is from the one before. */
    public static Consumer<MouseEvent> bySteps(MouseEvent press, BiConsumer<MouseEvent, Point2D> step) {
        Slot<Point2D> last = Slot.holding(new Point2D(press.getScreenX(), press.getScreenY()));
        return event -> {
            Point2D at = new Point2D(event.getScreenX(), event.getScreenY());
            step.accept(event, at.subtract(last.get()));
            last.set(at);
        };
    }

    /** Makes each press and drag within a node a gesture of a document. Esc cancels it, and any other key ends it. */
    public static void watchGestures(Node node, Document document) {
        EventDispatcher standard = node.getEventDispatcher();
        node.setEventDispatcher((event, tail) -> {
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
                document.beginGesture();
            } else if (event.getEventType() != MouseEvent.MOUSE_DRAGGED) {
                Event left = standard.dispatchEvent(event, tail);
                if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
                    document.endGesture();
                }
                return left;
            }
            Slot<Optional<Event>> left = Slot.holding(Optional.empty());
            document.continueGesture(() -> left.set(Optional.ofNullable(standard.dispatchEvent(event, tail))));
            return left.get().orElse(null);
        });
        node.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && document.inGesture()) {
                document.cancelGesture();
                event.consume();
            } else if (!event.getCode().isModifierKey()) {
                document.endGesture();
            }
        });
    }

    public static String format(String pattern, Object... values) {
        return new java.util.Formatter(Locale.ROOT).format(pattern, values).toString();
    }
}
