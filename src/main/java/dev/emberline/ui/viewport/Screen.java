package dev.emberline.ui.viewport;

import dev.emberline.editor.preview.Easel;
import dev.emberline.model.Staging;
import dev.emberline.raster.Viewpoint;
import dev.emberline.ui.kit.Kit;
import dev.emberline.ui.kit.Sketch;
import dev.emberline.value.Rgba;
import java.nio.IntBuffer;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;

/** Shows a worker's pictures with one {@code drawImage} each, and steers the viewpoint that they are taken from. */
final class Screen {
    private static final double DEGREES_PER_PIXEL = 0.4;

    final Sketch sketch = Kit.growing(new Sketch());
    Viewpoint viewpoint;

    /** Until then, the picture follows the effect's framing as the window is resized. */
    boolean steeredByHand;

    private final Runnable steered;
    private PixelBuffer<IntBuffer> buffer = bufferOf(1, 1);
    private WritableImage image = new WritableImage(buffer);
    private Optional<Viewpoint> shown = Optional.empty();
    private Consumer<MouseEvent> drag = event -> {};

    /**
     * Makes a screen.
     *
     * @param grab is offered each press of the left button first, and may return what a drag from there does
     * @param steered is told when a new picture is needed
     */
    Screen(
            Viewpoint viewpoint,
            BiConsumer<GraphicsContext, Lens> overlay,
            Function<MouseEvent, Optional<Consumer<MouseEvent>>> grab,
            Runnable steered) {
        this.viewpoint = viewpoint;
        this.steered = steered;
        sketch.setPainter(graphics -> lens().ifPresent(lens -> {
            graphics.setImageSmoothing(image.getWidth() < sketch.getWidth());
            graphics.drawImage(image, 0, 0, sketch.getWidth(), sketch.getHeight());
            overlay.accept(graphics, lens);
        }));
        sketch.setOnMousePressed(press -> {
            sketch.requestFocus();
            drag = (press.isPrimaryButtonDown() ? grab.apply(press) : Optional.<Consumer<MouseEvent>>empty())
                    .orElseGet(() -> steering(press));
        });
        sketch.setOnMouseDragged(event -> drag.accept(event));
        sketch.setOnScroll(event -> steer(this.viewpoint.zoomed(
                Math.pow(1.004, -event.getDeltaY()),
                (event.getX() - sketch.getWidth() / 2) / sketch.getHeight(),
                0.5 - event.getY() / sketch.getHeight())));
        sketch.layoutBoundsProperty().addListener((property, old, size) -> steered.run());
    }

    private static PixelBuffer<IntBuffer> bufferOf(int width, int height) {
        return new PixelBuffer<>(
                width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
    }

    /** The lens of the picture on show, which may lag behind {@link #viewpoint}; overlays must match the picture. */
    Optional<Lens> lens() {
        return shown.filter(any -> hasSize()).map(from -> new Lens(from, sketch.getWidth(), sketch.getHeight()));
    }

    boolean hasSize() {
        return sketch.getScene() != null
                && sketch.getScene().getWindow() != null
                && sketch.getWidth() >= 1
                && sketch.getHeight() >= 1;
    }

    /** What to ask a worker for: a picture of the screen's true pixels. */
    Easel.View view(boolean moving, boolean overdraw) {
        double density = sketch.getScene().getWindow().getRenderScaleX();
        return new Easel.View(
                viewpoint,
                (int) Math.ceil(sketch.getWidth() * density),
                (int) Math.ceil(sketch.getHeight() * density),
                moving,
                overdraw);
    }

    void show(Easel.Picture picture) {
        if (buffer.getWidth() != picture.width || buffer.getHeight() != picture.height) {
            buffer = bufferOf(picture.width, picture.height);
            image = new WritableImage(buffer);
        }
        buffer.updateBuffer(pixels -> {
            pixels.getBuffer().put(0, picture.pixels, 0, picture.width * picture.height);
            return null;
        });
        picture.recycle();
        shown = Optional.of(picture.viewpoint);
        sketch.repaint();
    }

    private void steer(Viewpoint to) {
        steeredByHand = true;
        viewpoint = to;
        steered.run();
    }

    /** In 3D the middle button and Shift pan, and the others orbit. In 2D they all pan. */
    private Consumer<MouseEvent> steering(MouseEvent press) {
        Viewpoint start = viewpoint;
        boolean orbits = start.view() == Staging.View.ORBIT && !press.isMiddleButtonDown() && !press.isShiftDown();
        return event -> {
            double dx = event.getX() - press.getX(), dy = event.getY() - press.getY();
            steer(
                    orbits
                            ? start.orbited(-dx * DEGREES_PER_PIXEL, dy * DEGREES_PER_PIXEL)
                            : start.panned(-dx / sketch.getHeight(), dy / sketch.getHeight()));
        };
    }

    /** White on a dark background and black on a light one. */
    static Color inkFor(Rgba background) {
        return 0.3 * background.get(0) + 0.6 * background.get(1) + 0.1 * background.get(2) > 0.55
                ? Color.BLACK
                : Color.WHITE;
    }
}
