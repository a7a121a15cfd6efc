package dev.emberline.tools.ui.viewport;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.model.StageSettings;
import dev.emberline.tools.editor.preview.PreviewRenderer;
import dev.emberline.tools.editor.preview.StageProps;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.ResizableCanvas;
import dev.emberline.value.Rgba;
import java.nio.IntBuffer;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** Shows a worker's pictures with one {@code drawImage} each, and steers the viewpoint that they are taken from. */
final class PictureView {
    private static final double DEGREES_PER_PIXEL = 0.4;

    final ResizableCanvas canvas = Nodes.growing(new ResizableCanvas());
    final Label status = Nodes.label("", "hud");
    final Label problems = Nodes.paragraph("", "hud", "problem");
    final StackPane node;
    Viewpoint viewpoint;

    /** Whether the user has panned, zoomed or orbited. Until then the picture stays framed on the effect. */
    boolean movedByUser;

    private final Runnable steered;
    private PixelBuffer<IntBuffer> buffer = bufferOf(1, 1);
    private WritableImage image = new WritableImage(buffer);
    private Optional<Viewpoint> shown = Optional.empty();

    /**
     * Makes the view.
     *
     * @param grab is offered each press of the left button first, and may return what a drag from there does
     * @param steered is told when a new picture is needed
     */
    PictureView(
            Viewpoint viewpoint,
            BiConsumer<GraphicsContext, ViewProjection> overlay,
            Function<MouseEvent, Optional<Consumer<MouseEvent>>> grab,
            Runnable steered) {
        this.viewpoint = viewpoint;
        this.steered = steered;
        VBox labels = new VBox(4, status, problems);
        labels.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        labels.setMinSize(0, 0);
        labels.setMouseTransparent(true);
        StackPane.setAlignment(labels, Pos.TOP_LEFT);
        StackPane.setMargin(labels, new Insets(8));
        node = Nodes.growing(new StackPane(canvas, labels));
        node.setMinHeight(0);
        problems.visibleProperty().bind(problems.textProperty().isNotEmpty());
        canvas.setPainter(graphics -> projection().ifPresent(projection -> {
            graphics.setImageSmoothing(image.getWidth() < canvas.getWidth());
            graphics.drawImage(image, 0, 0, canvas.getWidth(), canvas.getHeight());
            overlay.accept(graphics, projection);
        }));
        Nodes.onDrag(
                canvas,
                press -> Optional.of(press)
                        .filter(MouseEvent::isPrimaryButtonDown)
                        .flatMap(grab)
                        .orElseGet(() -> steering(press)));
        canvas.setOnScroll(event -> steer(this.viewpoint.zoomed(
                Math.pow(1.004, -event.getDeltaY()),
                (event.getX() - canvas.getWidth() / 2) / canvas.getHeight(),
                0.5 - event.getY() / canvas.getHeight())));
        canvas.layoutBoundsProperty().addListener((property, old, size) -> steered.run());
    }

    private static PixelBuffer<IntBuffer> bufferOf(int width, int height) {
        return new PixelBuffer<>(
                width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
    }

    /** The projection of the picture on show, which may lag behind {@link #viewpoint}; overlays must match the picture. */
    Optional<ViewProjection> projection() {
        return shown.filter(any -> hasSize())
                .map(from -> new ViewProjection(from, canvas.getWidth(), canvas.getHeight()));
    }

    boolean hasSize() {
        return canvas.getScene() != null
                && canvas.getScene().getWindow() != null
                && canvas.getWidth() >= 1
                && canvas.getHeight() >= 1;
    }

    /** What to ask a worker for: a picture of the screen's true pixels. */
    PreviewRenderer.View view(boolean moving, ViewOptions options) {
        double density = canvas.getScene().getWindow().getRenderScaleX();
        return new PreviewRenderer.View(
                viewpoint,
                (int) Math.ceil(canvas.getWidth() * density),
                (int) Math.ceil(canvas.getHeight() * density),
                moving,
                options.overdraw.get()
                        ? PreviewRenderer.Shading.OVERDRAW
                        : options.wireframe.get() ? PreviewRenderer.Shading.WIREFRAME : PreviewRenderer.Shading.COLORS,
                options.grid.get() ? canvas.getHeight() : 0);
    }

    void show(PreviewRenderer.Picture picture) {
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
        canvas.repaint();
    }

    private void steer(Viewpoint to) {
        movedByUser = true;
        viewpoint = to;
        steered.run();
    }

    /** In 3D the middle button and Shift pan, and the others orbit. In 2D they all pan. */
    private Consumer<MouseEvent> steering(MouseEvent press) {
        Viewpoint start = viewpoint;
        boolean orbits =
                start.view() == StageSettings.View.ORBIT && !press.isMiddleButtonDown() && !press.isShiftDown();
        return event -> {
            double dx = event.getX() - press.getX(), dy = event.getY() - press.getY();
            steer(
                    orbits
                            ? start.orbited(-dx * DEGREES_PER_PIXEL, dy * DEGREES_PER_PIXEL)
                            : start.panned(-dx / canvas.getHeight(), dy / canvas.getHeight()));
        };
    }

    /** White on a dark background and black on a light one. */
    static Color inkFor(Rgba background) {
        return StageProps.isLight(background) ? Color.BLACK : Color.WHITE;
    }
}
