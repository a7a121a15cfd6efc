package dev.emberline.tools.ui.kit;
import javafx.scene.paint.Color;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import java.util.function.Function;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseEvent;
import javafx.scene.Node;
import dev.emberline.core.math.Numbers;
import javafx.scene.layout.Pane;
import javafx.stage.Popup;
import javafx.geometry.Rectangle2D;
import javafx.stage.Window;
import javafx.scene.robot.Robot;
import javafx.stage.Screen;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;

/** Picks a colour from anywhere on the screen, by covering that with a picture of itself until the next click. Esc cancels it. */
final class Eyedropper {
private Eyedropper() {}

static void show(Node owner, Consumer<Color> picked) {
Window window = owner.getScene().getWindow();
Rectangle2D screen = Screen.getScreensForRectangle(window.getX(), window.getY(), 1, 1).stream().findFirst().orElse(Screen.getPrimary()).getBounds();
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
Function<MouseEvent, Color> under = event -> capture.getPixelReader().getColor(
(int) Numbers.clamp(event.getX() / screen.getWidth() * capture.getWidth(), 0, capture.getWidth() - 1),
(int) Numbers.clamp(event.getY() / screen.getHeight() * capture.getHeight(), 0, capture.getHeight() - 1));
Popup popup = new Popup();
pane.setOnMouseMoved(event -> {
sample.setCenterX(event.getX() + 24);
sample.setCenterY(event.getY() - 24);
sample.setFill(under.apply(event)); });
pane.setOnMouseClicked(event -> {
popup.hide();
picked.accept(under.apply(event)); });
popup.getContent().add(pane);
popup.setAutoFix(false);
popup.setAutoHide(true);
popup.show(window, screen.getMinX(), screen.getMinY()); }
}
