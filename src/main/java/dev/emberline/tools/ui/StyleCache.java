package dev.emberline.tools.ui;

import java.util.List;
import javafx.scene.Scene;

/**
 * Keeps JavaFX's cache of computed styles from growing for as long as the window is open. It gains an entry for each id in
 * each state of its ancestors, tens of megabytes in all, and loses them only when the scene's stylesheets change.
 */
final class StyleCache {
    /** Styling several open documents again takes about half a second, so it is not done for every tab that closes. */
    private static final int CLOSES_BETWEEN = 20;

    private int closes;

    /** Notes that a tab has closed. With no other document open, there is little to style again. */
    void tabClosed(Scene scene, boolean wasLast) {
        if (wasLast || ++closes == CLOSES_BETWEEN) {
            closes = 0;
            scene.getStylesheets().setAll(List.copyOf(scene.getStylesheets()));
        }
    }
}
