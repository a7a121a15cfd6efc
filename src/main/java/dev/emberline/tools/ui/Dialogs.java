package dev.emberline.tools.ui;

import dev.emberline.jvm.Message;
import dev.emberline.tools.editor.Autosave;
import dev.emberline.tools.ui.kit.Modal;
import dev.emberline.tools.ui.kit.Nodes;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** The questions and messages that need an answer. */
record Dialogs(Window owner) {
    static final ButtonType SAVE = new ButtonType("Save", ButtonBar.ButtonData.YES);
    static final ButtonType DISCARD = new ButtonType("Discard changes", ButtonBar.ButtonData.NO);
    static final ButtonType SAVE_AS = new ButtonType("Save as…", ButtonBar.ButtonData.YES);
    static final ButtonType OVERWRITE = new ButtonType("Overwrite", ButtonBar.ButtonData.NO);
    static final ButtonType KEEP_FILE = new ButtonType("Not now", ButtonBar.ButtonData.NO);
    private static final ButtonType REPLACE = new ButtonType("Replace", ButtonBar.ButtonData.YES);
    private static final ButtonType CANCEL = new ButtonType("Cancel", ButtonBar.ButtonData.CANCEL_CLOSE);

    private static final int MOST_LINES = 14;

    ButtonType askToSave(String title) {
        return ask("Save the changes to " + title + "?", "They will be lost otherwise.", SAVE, DISCARD, CANCEL);
    }

    ButtonType askToSaveForVariant(String title) {
        return ask(
                "Save the changes to " + title + " first?",
                "A variant plays the file as it was last saved.",
                SAVE,
                KEEP_FILE,
                CANCEL);
    }

    ButtonType askToOverwrite(String title) {
        return ask(
                title + " was changed by another program",
                "Overwriting it loses that change. Save under another name to keep both.",
                SAVE_AS,
                OVERWRITE,
                CANCEL);
    }

    /** Offers back unsaved work. The answer is for the drafts that are ticked, and the next start asks about the rest. */
    void offerRecovery(List<Autosave.Recoverable> recoverables, Consumer<Autosave.Recoverable> recover) {
        ButtonType yes = new ButtonType("Recover", ButtonBar.ButtonData.YES),
                discard =
                        new ButtonType(
                                recoverables.size() > 1 ? "Discard ticked" : "Discard", ButtonBar.ButtonData.LEFT),
                later = new ButtonType("Ask next time", ButtonBar.ButtonData.CANCEL_CLOSE);
        DateTimeFormatter times =
                DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());
        Map<Autosave.Recoverable, CheckBox> ticks = new HashMap<>();
        VBox list = new VBox(8);
        for (Autosave.Recoverable recoverable : recoverables) {
            CheckBox tick = Nodes.named(new CheckBox(recoverable.title()), "recover-" + ticks.size());
            tick.setMnemonicParsing(false);
            tick.setSelected(true);
            ticks.put(recoverable, tick);
            String place =
                    recoverable.file().map(Path::getParent).map(Path::toString).orElse("never saved");
            list.getChildren()
                    .add(new VBox(2, tick, Nodes.label(times.format(recoverable.time()) + " · " + place, "muted")));
        }
        ScrollPane scroll = Nodes.scroll(list);
        scroll.setMinHeight(44 * Math.min(recoverables.size(), MOST_LINES / 2));
        scroll.setPrefHeight(scroll.getMinHeight());
        String text = "Emberline ended before these changes were saved."
                + (recoverables.size() > 1 ? " Those that are not ticked are kept for next time." : "");
        VBox content = Nodes.named(new VBox(8, Nodes.paragraph(text), scroll), "recovery");
        content.setPrefWidth(520);
        Alert alert = Modal.alert(owner, "Recover unsaved work?", content, discard, later, yes);
        alert.setOnHidden(event -> {
            Stream<Autosave.Recoverable> ticked = recoverables.stream()
                    .filter(recoverable ->
                            Objects.requireNonNull(ticks.get(recoverable)).isSelected());
            if (yes.equals(alert.getResult())) {
                ticked.forEach(recover);
            } else if (discard.equals(alert.getResult())) {
                ticked.forEach(Autosave.Recoverable::discard);
            }
        });
        Platform.runLater(alert::show);
    }

    boolean askToReplace(Path file) {
        return REPLACE.equals(ask(
                Message.of("Replace ", file.getFileName(), "?"),
                Message.of(file, " already exists."),
                REPLACE,
                CANCEL));
    }

    void tell(String heading, String message) {
        long more = message.lines().count() - MOST_LINES;
        String shown = message.lines().limit(MOST_LINES).collect(Collectors.joining("\n"))
                + (more > 0 ? "\n… and " + more + " more" : "");
        Label text = Nodes.named(Nodes.paragraph(shown), "message");
        text.setPrefWidth(520);
        show(heading, text);
    }

    void show(String heading, Node content) {
        // Later, so that a message about the first file finds its window on screen.
        Platform.runLater(() -> Modal.alert(owner, heading, content, new ButtonType("OK", ButtonBar.ButtonData.OK_DONE))
                .show());
    }

    private ButtonType ask(String heading, String text, ButtonType... buttons) {
        return Modal.alert(owner, heading, Nodes.paragraph(text), buttons)
                .showAndWait()
                .orElse(CANCEL);
    }
}
