package dev.emberline.tools.ui;

import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.Preferences;
import dev.emberline.tools.ui.kit.Palette;
import dev.emberline.tools.ui.kit.WindowSize;
import dev.emberline.tools.ui.viewport.ViewOptions;
import java.util.stream.DoubleStream;
import javafx.beans.InvalidationListener;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.stage.Stage;

/** The sizes of the window and its panels, remembered between runs. */
record Layout(Preferences preferences) {
    private static final double NARROWEST = 600;

    /** A panel's name in the preferences, and its size in pixels until the designer drags it to another. */
    record Panel(String name, double standard) {}

    /** A split in which one side keeps its size in pixels as the window is resized. */
    SplitPane split(Panel panel, Orientation orientation, Region first, Region second, boolean firstIsFixed) {
        SplitPane split = new SplitPane(first, second);
        split.setOrientation(orientation);
        Region fixed = firstIsFixed ? first : second;
        boolean across = orientation == Orientation.HORIZONTAL;
        SplitPane.setResizableWithParent(fixed, false);
        Runnable place = () -> {
            double whole = Math.max(1, across ? split.getWidth() : split.getHeight());
            double standard = Math.min(panel.standard(), (across ? 0.5 : 0.45) * whole);
            double share = preferences.number("panel." + panel.name(), standard, 100, 4000) / whole;
            split.getDividers().forEach(divider -> divider.setPosition(firstIsFixed ? share : 1 - share));
        };
        (across ? split.widthProperty() : split.heightProperty()).addListener((property, old, size) -> place.run());
        split.sceneProperty().addListener((property, old, scene) -> place.run());
        split.getDividers().addListener((InvalidationListener) dividers -> place.run());
        Slot<Double> pressedAt = Slot.holding(0.0);
        split.addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                event -> pressedAt.set(
                        DoubleStream.of(split.getDividerPositions()).sum()));
        split.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            double share = DoubleStream.of(split.getDividerPositions()).sum();
            if (share != pressedAt.get() && share > 0 && !event.isStillSincePress()) {
                preferences.setNumber(
                        "panel." + panel.name(),
                        (firstIsFixed ? share : 1 - share) * (across ? split.getWidth() : split.getHeight()));
            }
        });
        return split;
    }

    Scene scene(Parent root) {
        Rectangle2D screen = javafx.stage.Screen.getPrimary().getVisualBounds();
        return new Scene(
                root,
                Math.min(screen.getWidth() - 4, preferences.number("window.width", 1440, NARROWEST, 20_000)),
                Math.min(screen.getHeight() - 32, preferences.number("window.height", 880, 400, 20_000)),
                Palette.PANEL);
    }

    void restore(Stage stage, ViewOptions options) {
        WindowSize.guard(stage, 1120, 600, () -> {});
        stage.setMaximized(preferences.flag("window.maximized", false));
        options.remembered().forEach(option -> option.set(preferences.flag("show." + option.getName(), true)));
    }

    void remember(Stage stage, ViewOptions options) {
        preferences.setFlag("window.maximized", stage.isMaximized());
        if (!stage.isMaximized()) {
            preferences.setNumber("window.width", stage.getScene().getWidth());
            preferences.setNumber("window.height", stage.getScene().getHeight());
        }
        options.remembered().forEach(option -> preferences.setFlag("show." + option.getName(), option.get()));
    }
}
