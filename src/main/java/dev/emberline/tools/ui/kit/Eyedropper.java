package dev.emberline.tools.ui.kit;

import dev.emberline.core.math.Numbers;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.stage.Popup;
import javafx.stage.Screen;
import javafx.stage.Window;

/** Picks a colour from anywhere on the screen, by covering that with a picture of itself until the next click. Esc cancels it. */
final class Eyedropper {
    private Eyedropper() {}

    static void show(Node owner, Consumer<Color> picked) {
        Window window = owner.getScene().getWindow();
        Rectangle2D whole = Screen.getScreensForRectangle(window.getX(), window.getY(), 1, 1).stream()
                .findFirst()
                .orElse(Screen.getPrimary())
                .getBounds();
        // The last row is left out, since Monocle cannot capture a whole screen.
        Rectangle2D screen = new Rectangle2D(whole.getMinX(), whole.getMinY(), whole.getWidth(), whole.getHeight() - 1);
        Image capture = new Robot().getScreenCapture(null, screen, false);
        ImageView picture = new ImageView(capture);
        picture.setFitWidth(screen.getWidth());
        picture.setFitHeight(screen.getHeight());
        Circle sample = new Circle(-100, -100, 14);
        sample.setStroke(Color.WHITE);
        sample.setManaged(false);
        Pane pane = Nodes.named(new Pane(picture, sample), "eyedropper");
        pane.setCursor(Cursor.CROSSHAIR);
        pane.setClip(new Rectangle(screen.getWidth(), screen.getHeight()));
        Function<MouseEvent, Color> under = event -> capture.getPixelReader()
                .getColor(
                        (int) Numbers.clamp(
                                event.getX() / screen.getWidth() * capture.getWidth(), 0, capture.getWidth() - 1),
                        (int) Numbers.clamp(
                                event.getY() / screen.getHeight() * capture.getHeight(), 0, capture.getHeight() - 1));
        Popup popup = new Popup();
        pane.setOnMouseMoved(event -> {
            sample.setCenterX(event.getX() + 24);
            sample.setCenterY(event.getY() - 24);
            sample.setFill(under.apply(event));
        });
        pane.setOnMouseClicked(event -> {
            popup.hide();
            picked.accept(under.apply(event));
        });
        popup.getContent().add(pane);
        popup.setAutoFix(false);
        popup.setAutoHide(true);
        popup.show(window, screen.getMinX(), screen.getMinY());
    }
}
