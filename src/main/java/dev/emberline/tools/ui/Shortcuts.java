package dev.emberline.tools.ui;

import dev.emberline.tools.ui.kit.Nodes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.event.ActionEvent;
import javafx.event.EventDispatcher;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Control;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.stage.Stage;

/**
 * The keys that fire menu items, and the list of them. Typing in a field triggers none but the File menu's.
 *
 * <p>On macOS, JavaFX 21 hands a key to the window and then, consumed or not, to the system menu bar, which fires the item
 * as well (JDK-8087863). So the window alone decides what a key does, and an item ignores being fired after its own key
 * until a menu has been opened.
 */
final class Shortcuts {
    private static final List<Map.Entry<String, String>> GESTURES = List.of(
            Map.entry("Esc", "Cancel a drag"),
            Map.entry("Wheel", "Zoom at the cursor"),
            Map.entry("Middle drag", "Pan"),
            Map.entry("Right drag", "Orbit in 3D"),
            Map.entry("Alt+drag", "Carry the effect; break a tangent"),
            Map.entry("Drag a label", "Change its number; Shift for fine"),
            Map.entry("↑ ↓", "Nudge a number"));

    private final Map<KeyCombination, MenuItem> items = new LinkedHashMap<>();
    private final Map<MenuItem, EventHandler<ActionEvent>> actions = new HashMap<>();
    private final Set<MenuItem> always = new HashSet<>();

    /** The item whose key was the last pressed, unless a menu has opened since. */
    private Optional<MenuItem> pressed = Optional.empty();

    /** Binds keys to an item. The first that an item gets are shown beside it. */
    void bind(String keys, MenuItem item) {
        KeyCombination combination = KeyCombination.valueOf(keys);
        items.put(combination, item);
        if (item.getAccelerator() == null) {
            item.setAccelerator(combination);
            actions.put(item, item.getOnAction());
            item.setOnAction(event -> firedByMenu(item));
        }
    }

    private void firedByMenu(MenuItem item) {
        if (!pressed.equals(Optional.of(item)) || item.getParentMenu().isShowing()) {
            run(item);
        } else if (item instanceof CheckMenuItem check) {
            // The menu bar has flipped the mark before firing.
            check.setSelected(!check.isSelected());
        }
    }

    /** Does what any menu item does. */
    void run(MenuItem item) {
        actions.getOrDefault(item, item.getOnAction()).handle(new ActionEvent(item, item));
    }

    /** Lets an item's keys work in the middle of typing, as the File menu's do. */
    void alwaysWorks(MenuItem item) {
        always.add(item);
    }

    private Optional<MenuItem> itemFor(KeyEvent event) {
        return items.entrySet().stream()
                .filter(entry -> entry.getKey().match(event))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /**
     * Takes over the shortcuts from the scene, which would fire them in the middle of typing too.
     *
     * @param neutral takes the focus before a File action, which commits what has been typed
     */
    void listenTo(Stage stage, MenuBar bar, Menu file, Node neutral) {
        // Unlike a filter, a dispatcher also sees the keys that a pop-up consumes.
        EventDispatcher standard = stage.getEventDispatcher();
        stage.setEventDispatcher((event, tail) -> {
            if (event instanceof KeyEvent key && key.getEventType() == KeyEvent.KEY_PRESSED) {
                pressed = itemFor(key);
            }
            return standard.dispatchEvent(event, tail);
        });
        bar.getMenus().forEach(menu -> menu.addEventHandler(Menu.ON_SHOWING, event -> pressed = Optional.empty()));
        Parent root = stage.getScene().getRoot();
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            // Tab and scroll panes would swallow these two keys. They belong to a control only if the keyboard, and
            // not a click, brought the focus there.
            if ((event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.HOME)
                    && event.getTarget() instanceof Node target
                    && !(target instanceof TextInputControl)
                    && !(target instanceof Control && target.isFocusVisible() && !(target instanceof TabPane))) {
                dispatch(event, file, neutral);
            }
        });
        root.addEventHandler(KeyEvent.KEY_PRESSED, event -> dispatch(event, file, neutral));
    }

    private void dispatch(KeyEvent event, Menu file, Node neutral) {
        boolean typing = event.getTarget() instanceof TextInputControl;
        boolean pressesControl = event.getCode() == KeyCode.SPACE
                && event.getTarget() instanceof ButtonBase button
                && button.isFocusVisible();
        itemFor(event).ifPresent(item -> {
            event.consume();
            if (file.getItems().contains(item) || always.contains(item)) {
                neutral.requestFocus();
            } else if (typing || pressesControl || item.isDisable()) {
                return;
            }
            run(item);
        });
    }

    /** Every shortcut and mouse gesture, in two columns. */
    Node table() {
        List<Map.Entry<String, String>> rows = new ArrayList<>();
        items.forEach((keys, item) -> rows.add(Map.entry(
                keys.getDisplayText().replace("␣", "Space"), item.getText().replaceFirst("^(Undo|Redo) .*", "$1"))));
        rows.addAll(GESTURES);
        GridPane grid = Nodes.styled(new GridPane(), "shortcuts");
        int perColumn = (rows.size() + 1) / 2;
        for (int i = 0; i < rows.size(); i++) {
            grid.add(Nodes.label(rows.get(i).getKey(), "strong"), i / perColumn * 2, i % perColumn);
            grid.add(Nodes.label(rows.get(i).getValue(), "muted"), i / perColumn * 2 + 1, i % perColumn);
        }
        return grid;
    }
}
