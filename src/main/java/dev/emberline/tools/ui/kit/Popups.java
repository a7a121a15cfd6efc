package dev.emberline.tools.ui.kit;

import dev.emberline.core.math.Nanos;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.event.EventDispatcher;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;

/** The open dropdowns, menus and pop-ups, and typing in them. */
public final class Popups {
    /** Letters typed closer together than this spell one word. */
    private static final long WORD_GAP = Nanos.SECOND;

    private final Stage stage;
    private String word = "";
    private long typedAt;

    private Popups(Stage stage) {
        this.stage = stage;
    }

    /** While a pop-up is open, typing picks its entries, and a single key is no shortcut of the window behind it. */
    public static void captureTyping(Stage stage) {
        Popups popups = new Popups(stage);
        // JavaFX reuses its chain and leaves this in it, so it must not capture an event, which leads to a whole
        // document.
        EventDispatcher picking = (event, rest) -> {
            if (event instanceof KeyEvent key && key.getEventType() == KeyEvent.KEY_TYPED) {
                popups.typed(key.getCharacter().toLowerCase(Locale.ROOT));
            }
            return null;
        };
        EventDispatcher standard = stage.getEventDispatcher();
        stage.setEventDispatcher((event, tail) -> {
            if (!(event instanceof KeyEvent key) || !isTyping(key) || open().isEmpty()) {
                return standard.dispatchEvent(event, tail);
            }
            // The window offers a key to its pop-ups before the rest of the chain, so a field in one still gets it.
            return standard.dispatchEvent(event, tail.prepend(picking));
        });
    }

    public static void closeAll() {
        open().forEach(Window::hide);
    }

    /** From the oldest to the newest. Tooltips are left out. */
    private static List<Window> open() {
        return Window.getWindows().stream()
                .filter(window -> window instanceof PopupWindow popup && popup.isAutoHide())
                .toList();
    }

    /** A dropdown's box and the menu bar steer their pop-ups, and need the keys for that. */
    private static boolean isTyping(KeyEvent key) {
        return key.getEventType() != KeyEvent.KEY_RELEASED
                && !key.isShortcutDown()
                && !key.isAltDown()
                && !key.getCode().isArrowKey()
                && !List.of(KeyCode.ENTER, KeyCode.ESCAPE, KeyCode.TAB).contains(key.getCode());
    }

    private void typed(String letter) {
        List<Window> open = open();
        if (open.isEmpty() || letter.isBlank()) {
            return;
        }
        word = System.nanoTime() - typedAt < WORD_GAP ? word + letter : letter;
        typedAt = System.nanoTime();
        Scene popup = open.get(open.size() - 1).getScene();
        if (stage.getScene().getFocusOwner() instanceof ComboBox<?> box && box.isShowing()) {
            pickOption(box, (ListView<?>) popup.lookup(".list-view"), letter);
        } else {
            List<Node> entries = Nodes.visible(popup.getRoot(), Popups::isEntry)
                    .filter(entry -> !entry.isDisabled())
                    .toList();
            match(entries.stream().map(Popups::caption).toList(), entries.indexOf(popup.getFocusOwner()), letter)
                    .ifPresent(index -> entries.get(index).requestFocus());
        }
    }

    private <T> void pickOption(ComboBox<T> box, ListView<?> list, String letter) {
        List<String> captions =
                box.getItems().stream().map(box.getConverter()::toString).toList();
        match(captions, box.getSelectionModel().getSelectedIndex(), letter).ifPresent(index -> {
            box.getSelectionModel().select(index);
            list.scrollTo(index);
        });
    }

    private static boolean isEntry(Node node) {
        return node instanceof ButtonBase || node.getStyleClass().contains("menu-item");
    }

    private static String caption(Node entry) {
        Node label = entry instanceof Labeled ? entry : entry.lookup(".label");
        return label instanceof Labeled labeled ? Objects.requireNonNullElse(labeled.getText(), "") : "";
    }

    /** The first entry from the present one on that starts with the word, or else the next that starts with its last letter. */
    private OptionalInt match(List<String> captions, int present, String letter) {
        OptionalInt byWord = word.equals(letter) ? OptionalInt.empty() : find(captions, Math.max(0, present), word);
        if (byWord.isPresent()) {
            return byWord;
        }
        word = letter;
        return find(captions, present + 1, letter);
    }

    private static OptionalInt find(List<String> captions, int from, String start) {
        return IntStream.range(from, from + captions.size())
                .map(i -> i % captions.size())
                .filter(i -> captions.get(i)
                        .replace(" ", "")
                        .toLowerCase(Locale.ROOT)
                        .startsWith(start))
                .findFirst();
    }
}
