package dev.emberline.tools.ui.kit;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.PopupWindow;

/** A text field for a slot. Enter or leaving it commits, Esc reverts, and what cannot be committed is marked as it is typed. */
public final class EntryField extends TextField {
    private final Supplier<String> current;
    private final Function<String, Optional<String>> problem;
    private final Consumer<String> commit;

    private String shownProblem = "";
    private boolean typing;
    private boolean refreshing;

    /**
     * Makes a field.
     *
     * @param problem says why some text cannot be committed
     */
    public EntryField(Supplier<String> current, Function<String, Optional<String>> problem, Consumer<String> commit) {
        this.current = current;
        this.problem = problem;
        this.commit = commit;
    }

    /** Connects the field, and returns it as a part of a panel. */
    public BoundNode bind(String id, String name) {
        setId(id);
        setAccessibleText(name);
        setPrefColumnCount(3);
        textProperty().addListener((property, old, text) -> {
            typing |= !refreshing;
            showProblem(typing ? problem.apply(text).orElse("") : "");
        });
        focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                Platform.runLater(this::selectAllIfUntouched);
            } else {
                finish(getScene() != null);
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
        return new BoundNode(Nodes.growing(this), this::refresh);
    }

    private void selectAllIfUntouched() {
        if (isFocused() && !typing) {
            selectAll();
        }
    }

    private void pressed(KeyEvent event) {
        boolean enter = event.getCode() == KeyCode.ENTER;
        // With nothing to revert, Esc is left to close the pop-up that the field is in.
        boolean reverts =
                event.getCode() == KeyCode.ESCAPE && (typing || !(getScene().getWindow() instanceof PopupWindow));
        if (enter || reverts) {
            event.consume();
            if (!enter || problem.apply(getText()).isEmpty()) {
                Parent row = getParent();
                finish(enter);
                // The keyboard's shortcuts work again, and Tab goes on from here.
                row.requestFocus();
            }
        }
    }

    void finish(boolean keep) {
        boolean commits = keep && typing && problem.apply(getText()).isEmpty();
        typing = false;
        if (commits) {
            commit.accept(getText());
        }
        if (getScene() != null) {
            refresh();
        }
    }

    private void refresh() {
        if (!typing && !current.get().equals(getText())) {
            refreshing = true;
            setText(current.get());
            refreshing = false;
        }
    }

    /** Marks the field, and sends the message to its row. An empty message clears both. */
    private void showProblem(String message) {
        if (!message.equals(shownProblem)) {
            shownProblem = message;
            Nodes.mark(this, "invalid", !message.isEmpty());
            fireEvent(new ValidationEvent(message));
        }
    }
}
