package dev.emberline.tools.ui;

import dev.emberline.format.PathText;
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
import javafx.beans.InvalidationListener;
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
    /** What to do with unsaved changes. */
    enum Choice {
        SAVE,
        DISCARD,
        CANCEL
    }

    private static final int MOST_LINES = 14;

    Choice askToSave(String title) {
        ButtonType save = new ButtonType("Save", ButtonBar.ButtonData.YES),
                discard = new ButtonType("Discard changes", ButtonBar.ButtonData.NO);
        Alert alert = alert(
                "Save the changes to " + title + "?",
                Nodes.paragraph("They will be lost otherwise."),
                save,
                discard,
                cancel());
        return alert.showAndWait()
                .map(answer ->
                        answer.equals(save) ? Choice.SAVE : answer.equals(discard) ? Choice.DISCARD : Choice.CANCEL)
                .orElse(Choice.CANCEL);
    }

    /** What to do when saving would replace another program's change. */
    enum Clash {
        OVERWRITE,
        SAVE_AS,
        CANCEL
    }

    Clash askToOverwrite(String title) {
        ButtonType overwrite = new ButtonType("Overwrite", ButtonBar.ButtonData.NO),
                saveAs = new ButtonType("Save as…", ButtonBar.ButtonData.YES);
        return alert(
                        title + " was changed by another program",
                        Nodes.paragraph("Overwriting it loses that change. Save under another name to keep both."),
                        saveAs,
                        overwrite,
                        cancel())
                .showAndWait()
                .map(answer -> answer.equals(overwrite)
                        ? Clash.OVERWRITE
                        : answer.equals(saveAs) ? Clash.SAVE_AS : Clash.CANCEL)
                .orElse(Clash.CANCEL);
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
        Alert alert = alert("Recover unsaved work?", content, discard, later, yes);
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
        ButtonType replace = new ButtonType("Replace", ButtonBar.ButtonData.YES);
        return alert(
                        "Replace " + file.getFileName() + "?",
                        Nodes.paragraph(PathText.of(file) + " already exists."),
                        replace,
                        cancel())
                .showAndWait()
                .filter(replace::equals)
                .isPresent();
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
        Platform.runLater(() -> alert(heading, content, new ButtonType("OK", ButtonBar.ButtonData.OK_DONE))
                .show());
    }

    private static ButtonType cancel() {
        return new ButtonType("Cancel", ButtonBar.ButtonData.CANCEL_CLOSE);
    }

    private Alert alert(String heading, Node content, ButtonType... buttons) {
        Alert alert = new Alert(Alert.AlertType.NONE, "", buttons);
        Modal.over(owner, alert);
        alert.setTitle("Emberline");
        followOwner(alert);
        alert.getDialogPane().setContent(new VBox(10, Nodes.label(heading, "heading"), content));
        return alert;
    }

    /** A dialog that opens at launch may be centred on a window that has yet to get its size and place. */
    private void followOwner(Alert alert) {
        InvalidationListener centre = any -> {
            alert.setX(owner.getX() + (owner.getWidth() - alert.getWidth()) / 2);
            alert.setY(owner.getY() + (owner.getHeight() - alert.getHeight()) / 2);
        };
        alert.showingProperty()
                .addListener((property, was, showing) -> Stream.of(
                                owner.xProperty(), owner.yProperty(), owner.widthProperty(), owner.heightProperty())
                        .forEach(side -> {
                            if (showing) {
                                side.addListener(centre);
                            } else {
                                side.removeListener(centre);
                            }
                        }));
    }
}
