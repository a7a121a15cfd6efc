package dev.emberline.ui;

import dev.emberline.editor.Preferences;
import dev.emberline.ui.kit.Palette;
import dev.emberline.ui.viewport.ViewOptions;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.stage.Stage;

/** The sizes of the window and its panels, remembered between runs. */
record Layout(Preferences preferences) {
    /** A split in which one side keeps its size in pixels as the window is resized. */
    SplitPane split(
            String name, Orientation orientation, Region first, Region second, boolean firstIsFixed, double standard) {
        SplitPane split = new SplitPane(first, second);
        split.setOrientation(orientation);
        Region fixed = firstIsFixed ? first : second;
        boolean across = orientation == Orientation.HORIZONTAL;
        SplitPane.setResizableWithParent(fixed, false);
        Runnable place = () -> {
            double share = preferences.number("panel." + name, standard, 100, 4000)
                    / Math.max(1, across ? split.getWidth() : split.getHeight());
            split.setDividerPosition(0, firstIsFixed ? share : 1 - share);
        };
        (across ? split.widthProperty() : split.heightProperty()).addListener((property, old, size) -> place.run());
        split.sceneProperty().addListener((property, old, scene) -> place.run());
        split.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getTarget() instanceof Node target
                    && target.getStyleClass().contains("split-pane-divider")
                    && split.equals(target.getParent())) {
                preferences.setNumber("panel." + name, (across ? fixed.getWidth() : fixed.getHeight()) + 0.5);
            }
        });
        return split;
    }

    Scene scene(Parent root) {
        Rectangle2D screen = javafx.stage.Screen.getPrimary().getVisualBounds();
        return new Scene(
                root,
                Math.min(screen.getWidth() - 4, preferences.number("window.width", 1440, 600, 20_000)),
                Math.min(screen.getHeight() - 32, preferences.number("window.height", 880, 400, 20_000)),
                Palette.PANEL);
    }

    void restore(Stage stage, ViewOptions options) {
        // On GTK, a minimum that is set before the window shows becomes its size.
        stage.setOnShown(event -> {
            stage.setMinWidth(Math.min(1120, stage.getWidth()));
            stage.setMinHeight(Math.min(600, stage.getHeight()));
        });
        stage.setMaximized(preferences.number("window.maximized", 0, 0, 1) == 1);
        options.remembered()
                .forEach(option -> option.set(preferences.number("show." + option.getName(), 1, 0, 1) == 1));
    }

    void remember(Stage stage, ViewOptions options) {
        preferences.setNumber("window.maximized", stage.isMaximized() ? 1 : 0);
        if (!stage.isMaximized()) {
            preferences.setNumber("window.width", stage.getScene().getWidth());
            preferences.setNumber("window.height", stage.getScene().getHeight());
        }
        options.remembered().forEach(option -> preferences.setNumber("show." + option.getName(), option.get() ? 1 : 0));
    }
}
