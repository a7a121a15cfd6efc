package dev.emberline.tools.ui.kit;

import java.util.function.Consumer;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;

/** A canvas that fills its place in a layout, and is painted afresh when that changes or it is asked. */
public final class ResizableCanvas extends Region {
    private final Canvas canvas = new Canvas();
    private Consumer<GraphicsContext> painter = graphics -> {};

    public ResizableCanvas() {
        canvas.setManaged(false);
        super.getChildren().add(canvas);
    }

    public void setPainter(Consumer<GraphicsContext> newPainter) {
        painter = newPainter;
    }

    public void repaint() {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        if (canvas.getWidth() > 0 && canvas.getHeight() > 0) {
            graphics.save();
            graphics.setFont(Palette.SMALL);
            painter.accept(graphics);
            graphics.restore();
        }
    }

    /**
     * Limits drawing to a rectangle, on whole pixels. JavaFX draws each shape within any other clip through three images of
     * the canvas's size, and keeps those for every size that it has met.
     */
    public static void clip(GraphicsContext graphics, double left, double top, double width, double height) {
        graphics.beginPath();
        graphics.rect(Math.rint(left), Math.rint(top), Math.rint(width), Math.rint(height));
        graphics.clip();
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            repaint();
        }
    }
}
