package dev.emberline.tools.ui;

import dev.emberline.core.param.Slot;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.Popups;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** Finds any action or module by some of its words, and runs it. */
final class CommandSearch {
    private static final int MOST_SHOWN = 12;

    /**
     * Something to run.
     *
     * @param place the menus that lead to it
     * @param words more that finds it
     */
    record Command(String name, String place, String keys, String words, Runnable action) {
        boolean matches(List<String> query) {
            return query.stream().allMatch((name + " " + place + " " + words).toLowerCase(Locale.ROOT)::contains);
        }
    }

    private CommandSearch() {}

    /** The items of some menus that can be chosen now, at any depth. */
    static Stream<Command> of(List<? extends MenuItem> items, String place, Consumer<MenuItem> run) {
        return items.stream()
                .filter(item -> !item.isDisable() && item.getText() != null)
                .flatMap(item -> item instanceof Menu menu
                        ? of(
                                menu.getItems(),
                                (place.isEmpty() ? menu.getText().replace("_", "") : place + " › " + menu.getText()),
                                run)
                        : Stream.of(new Command(
                                item.getText(),
                                place,
                                item.getAccelerator() == null
                                        ? ""
                                        : item.getAccelerator().getDisplayText(),
                                "",
                                () -> run.accept(item))));
    }

    static void show(Node owner, List<Command> commands) {
        TextField search = Nodes.named(new TextField(), "command-search");
        search.setPromptText("Search actions and modules");
        search.setAccessibleText(search.getPromptText());
        VBox list = Nodes.named(new VBox(), "commands");
        list.setPrefSize(520, 26 * MOST_SHOWN);
        Slot<Integer> chosen = Slot.holding(0);
        IntConsumer choose = index -> {
            chosen.set(Math.floorMod(index, Math.max(1, list.getChildren().size())));
            IntStream.range(0, list.getChildren().size())
                    .forEach(i -> Nodes.mark(list.getChildren().get(i), "chosen", i == chosen.get()));
        };
        Runnable filter = () -> {
            String query = search.getText().strip().toLowerCase(Locale.ROOT);
            List<String> words = List.of(query.split("\\s+", -1));
            list.getChildren()
                    .setAll(commands.stream()
                            .filter(command -> command.matches(words))
                            .sorted(Comparator.<Command, Boolean>comparing(command -> !command.name
                                            .toLowerCase(Locale.ROOT)
                                            .startsWith(query))
                                    .thenComparing(command -> -words.stream()
                                            .filter(command.name.toLowerCase(Locale.ROOT)::contains)
                                            .count()))
                            .limit(MOST_SHOWN)
                            .map(CommandSearch::entry)
                            .toList());
            if (list.getChildren().isEmpty()) {
                list.getChildren().add(Nodes.label("Nothing matches.", "muted", "empty"));
            }
            choose.accept(0);
        };
        search.textProperty().addListener((property, old, text) -> filter.run());
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                choose.accept(chosen.get() + (event.getCode() == KeyCode.UP ? -1 : 1));
                event.consume();
            }
        });
        search.setOnAction(event -> {
            if (list.getChildren().get(chosen.get()) instanceof Button button) {
                button.fire();
            }
        });
        filter.run();
        Nodes.popOver(owner, new VBox(8, search, list), PopOver.ArrowLocation.TOP_CENTER);
        search.requestFocus();
    }

    private static Button entry(Command command) {
        Button entry = Nodes.styled(
                Nodes.button("", () -> {
                    Popups.closeAll();
                    // Later, since a command may wait for a dialog.
                    Platform.runLater(command.action);
                }),
                "flat",
                "command");
        entry.setGraphic(Nodes.sized(
                Nodes.row(
                        Nodes.label(command.name),
                        Nodes.label(command.place, "unit"),
                        Nodes.spacer(),
                        Nodes.rigid(Nodes.label(command.keys, "muted"))),
                506));
        entry.setAccessibleText(command.name + ", " + command.place);
        return entry;
    }
}
