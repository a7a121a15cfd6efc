package dev.emberline.tools.ui.kit;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.stage.WindowEvent;
import org.controlsfx.control.PopOver;

/** Paints colours, gradients and small curves. */
public final class Swatches {
    private static final int CHECK = 5;

    private Swatches() {}

    public static void checkerboard(GraphicsContext graphics, double x, double y, double width, double height) {
        graphics.setFill(Color.gray(0.22));
        graphics.fillRect(x, y, width, height);
        graphics.setFill(Color.gray(0.36));
        for (int row = 0; row * CHECK < height; row++) {
            for (int column = row % 2; column * CHECK < width; column += 2) {
                graphics.fillRect(
                        x + column * CHECK,
                        y + row * CHECK,
                        Math.min(CHECK, width - column * CHECK),
                        Math.min(CHECK, height - row * CHECK));
            }
        }
    }

    /** A gradient over a checkerboard, as the simulation evaluates it. */
    public static void gradient(
            GraphicsContext graphics, Gradient gradient, double x, double y, double width, double height) {
        checkerboard(graphics, x, y, width, height);
        List<CubicSpline> channels = IntStream.range(0, 4)
                .mapToObj(channel -> CubicSpline.of(gradient, channel))
                .toList();
        for (int column = 0; column < width; column++) {
            double time = (column + 0.5) / width;
            double[] rgba = channels.stream()
                    .mapToDouble(channel -> channel.value(time))
                    .toArray();
            graphics.setFill(Palette.of(Rgba.of(rgba[0], rgba[1], rgba[2], rgba[3])));
            graphics.fillRect(x + column, y, 1, height);
        }
    }

    /** A scalar's curves, with the band between two shaded. The two functions lead from time and value to the canvas. */
    public static void curves(
            GraphicsContext graphics,
            Scalar scalar,
            int points,
            DoubleUnaryOperator toX,
            DoubleUnaryOperator toY,
            Color lowColor,
            Color highColor) {
        // The keys' own times, and those just before them, keep corners and steps sharp.
        double[] times = DoubleStream.concat(
                        IntStream.rangeClosed(0, points).mapToDouble(i -> (double) i / points),
                        Stream.concat(scalar.low().keys().stream(), scalar.high().keys().stream())
                                .flatMapToDouble(key -> DoubleStream.of(Math.max(0, key.time() - 1e-6), key.time())))
                .sorted()
                .toArray();
        CubicSpline lowCurve = CubicSpline.of(scalar.low()), highCurve = CubicSpline.of(scalar.high());
        double[] xs = DoubleStream.of(times).map(toX).toArray();
        double[] low = DoubleStream.of(times).map(lowCurve::value).map(toY).toArray(),
                high = DoubleStream.of(times).map(highCurve::value).map(toY).toArray();
        if (scalar.isRandom()) {
            int n = xs.length;
            graphics.setFill(Palette.faded(Palette.ACCENT, 0.18));
            graphics.fillPolygon(
                    IntStream.range(0, 2 * n)
                            .mapToDouble(i -> xs[i < n ? i : 2 * n - 1 - i])
                            .toArray(),
                    IntStream.range(0, 2 * n)
                            .mapToDouble(i -> i < n ? low[i] : high[2 * n - 1 - i])
                            .toArray(),
                    2 * n);
            graphics.setStroke(lowColor);
            graphics.strokePolyline(xs, low, n);
        }
        graphics.setStroke(highColor);
        graphics.strokePolyline(xs, high, xs.length);
    }

    /** A small picture of a scalar's curves, scaled to fit with zero in view. */
    public static void thumbnail(GraphicsContext graphics, Scalar scalar, double width, double height) {
        double least = Math.min(0, Scalars.min(scalar)),
                range = Math.max(1e-9, Math.max(0, Scalars.max(scalar)) - least);
        graphics.setLineWidth(1.3);
        curves(
                graphics,
                scalar,
                48,
                time -> 2 + time * (width - 4),
                value -> height - 3 - (value - least) / range * (height - 6),
                Palette.ACCENT,
                Palette.ACCENT);
    }

    /** A button whose face is painted. */
    public static BoundNode button(
            String id,
            String help,
            BiConsumer<GraphicsContext, ResizableCanvas> painter,
            Supplier<Object> shown,
            Consumer<Button> action) {
        ResizableCanvas face = new ResizableCanvas();
        face.setPainter(graphics -> painter.accept(graphics, face));
        face.setMouseTransparent(true);
        Button button = Nodes.styled(Nodes.growing(Nodes.explained(Nodes.named(new Button(), id), help)), "swatch");
        button.setOnAction(event -> action.accept(button));
        StackPane stack = Nodes.growing(new StackPane(button, face));
        stack.setPrefWidth(30);
        StackPane.setMargin(face, new Insets(3));
        Slot<Object> painted = Slot.holding(new Object());
        return new BoundNode(stack, () -> {
            if (!shown.get().equals(painted.get())) {
                painted.set(shown.get());
                face.repaint();
            }
        });
    }

    /** A chip that shows a colour, and opens a picker that edits it live. */
    public static BoundNode chip(String id, String name, Slot<Rgba> slot, PanelContext context) {
        Document document = context.document();
        Slot<Runnable> refreshPicker = Slot.holding(() -> {});
        BoundNode chip = button(
                id,
                name,
                (graphics, face) -> {
                    gradient(graphics, Gradient.of(slot.get(), slot.get()), 0, 0, face.getWidth(), face.getHeight());
                    graphics.setStroke(Palette.faded(Palette.TEXT, 0.35));
                    graphics.strokeRect(0.5, 0.5, face.getWidth() - 1, face.getHeight() - 1);
                },
                slot::get,
                owner -> {
                    BoundNode picker = new ColorPanel(context, slot, true).bind();
                    Nodes.watchGestures(picker.node(), document);
                    picker.node().setPrefSize(470, 170);
                    picker.refresh().run();
                    refreshPicker.set(picker.refresh());
                    Nodes.popOver(owner, picker.node(), PopOver.ArrowLocation.TOP_RIGHT)
                            .addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> {
                                refreshPicker.set(() -> {});
                                document.endGesture();
                            });
                });
        return new BoundNode(chip.node(), () -> {
            chip.refresh().run();
            refreshPicker.get().run();
        });
    }
}
