package dev.emberline.tools.ui.kit;

import javafx.application.Platform;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;

/**
 * Makes a window open at its scene's size. On GTK it falls back to 200 × 200 in a corner, or to its minimum, if the window
 * manager reports its frame late. So the size is asked for again when that happens, and the minimum waits until the mouse
 * arrives.
 */
public final class WindowSize {
    /** A window that is narrower than this has fallen back to GTK's default size. */
    private static final double FALLEN = 320;

    private WindowSize() {}

    /** Call it before the window shows. {@code place} puts it back where it belongs. */
    public static void guard(Stage stage, double leastWidth, double leastHeight, Runnable place) {
        stage.widthProperty().addListener((property, old, width) -> {
            if (stage.getMinWidth() == 0 && width.doubleValue() < FALLEN) {
                Platform.runLater(() -> {
                    stage.sizeToScene();
                    place.run();
                });
            }
        });
        stage.addEventFilter(MouseEvent.MOUSE_MOVED, event -> {
            if (stage.getMinWidth() == 0 && stage.getWidth() >= FALLEN) {
                stage.setMinWidth(Math.min(leastWidth, stage.getWidth()));
                stage.setMinHeight(Math.min(leastHeight, stage.getHeight()));
            }
        });
    }
}
