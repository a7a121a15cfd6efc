package dev.emberline.tools.ui.kit;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.Nudge;
import dev.emberline.value.Rgba;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;

/** A colour picker that sets its slot all through a drag: saturation and brightness, hue and perhaps alpha, with numbers, hex, an eyedropper and swatches. */
public final class ColorPanel {
    private final Slot<Rgba> slot;
    private final boolean withAlpha;
    private final List<ResizableCanvas> areas = new ArrayList<>();
    private final List<BoundNode> fields = new ArrayList<>();
    private final PanelContext context;

    /** Hue, saturation, brightness and alpha in 0..1. They are kept here because a grey has no hue to read back. */
    private final double[] parts = new double[4];

    public ColorPanel(PanelContext context, Slot<Rgba> slot, boolean withAlpha) {
        this.context = context;
        this.slot = slot;
        this.withAlpha = withAlpha;
    }

    public BoundNode bind() {
        ResizableCanvas square =
                Nodes.growing(area("color-square", "Saturation and brightness", 1, 2, this::paintSquare));
        ResizableCanvas hue = Nodes.sized(area("color-hue", "Hue", -1, 0, this::paintHues), 16);
        ResizableCanvas alpha = Nodes.sized(area("color-alpha", "Opacity", -1, 3, this::paintAlphas), 16);
        Nodes.show(alpha, withAlpha);
        BoundNode hex = new EntryField(
                        () -> slot.get().toString().substring(0, withAlpha ? 9 : 7), ColorPanel::problem, text -> {
                            slot.set(parse(text));
                            refresh();
                        })
                .bind("color-hex", "Hex colour");
        fields.add(hex);
        HBox numbers = Nodes.row(
                number("H", "Hue", 0, 360), number("S", "Saturation", 1, 100), number("V", "Brightness", 2, 100));
        if (withAlpha) {
            numbers.getChildren().add(number("A", "Opacity", 3, 100));
        }
        Slot<Rgba> opaque = Slot.of(slot::get, color -> {
            slot.set(
                    Rgba.of(color.get(0), color.get(1), color.get(2), slot.get().get(3)));
            refresh();
        });
        Button eyedropper = Nodes.iconButton(
                "color-pick",
                "eyedropper",
                "Pick a colour from the screen",
                () -> Eyedropper.show(square, color -> opaque.set(Palette.rgba(color))));
        VBox side = new VBox(
                4,
                numbers,
                Nodes.row(Nodes.rigid(Nodes.label("Hex", "muted")), hex.node(), eyedropper),
                Nodes.growing(Nodes.scroll(ColorSwatches.of(context, opaque))));
        return new BoundNode(new HBox(6, square, hue, alpha, Nodes.sized(side, withAlpha ? 236 : 200)), this::refresh);
    }

    /** One of the parts, as a whole number up to a most. */
    private Node number(String caption, String name, int part, int most) {
        BoundNode field = Fields.number(
                caption,
                "color-" + caption.toLowerCase(Locale.ROOT),
                name,
                Slot.of(() -> Math.rint(parts[part] * most), value -> set(part, value / most)),
                new Nudge(new Limits(0, most, false), true, false));
        fields.add(field);
        return field.node();
    }

    private void set(int part, double value) {
        parts[part] = Numbers.clamp(value, 0, 1);
        slot.set(Palette.rgba(color()));
        refresh();
    }

    private static Rgba parse(String text) {
        return Rgba.parse(text.strip().startsWith("#") ? text : "#" + text.strip());
    }

    private static Optional<String> problem(String text) {
        try {
            parse(text);
            return Optional.empty();
        } catch (IllegalArgumentException refused) {
            return Optional.of("Must be a colour such as #ff8000");
        }
    }

    private Color color() {
        return Color.hsb(360 * parts[0], parts[1], parts[2], parts[3]);
    }

    private void refresh() {
        if (!Palette.rgba(color()).equals(slot.get())) {
            Color color = Palette.of(slot.get());
            parts[0] = color.getSaturation() > 0 ? color.getHue() / 360 : parts[0];
            parts[1] = color.getSaturation();
            parts[2] = color.getBrightness();
            parts[3] = color.getOpacity();
        }
        areas.forEach(ResizableCanvas::repaint);
        fields.forEach(field -> field.refresh().run());
    }

    /** An area in which the mouse or an arrow key sets one part by its X, unless that is −1, and another by its Y. */
    private ResizableCanvas area(
            String id, String name, int byX, int byY, BiConsumer<GraphicsContext, ResizableCanvas> painter) {
        ResizableCanvas area = Nodes.named(new ResizableCanvas(), id);
        area.setAccessibleText(name);
        area.setPainter(graphics -> {
            painter.accept(graphics, area);
            double x = byX < 0 ? area.getWidth() / 2 : parts[byX] * area.getWidth(),
                    y = (1 - parts[byY]) * area.getHeight();
            graphics.setLineWidth(3);
            graphics.setStroke(Color.BLACK);
            graphics.strokeOval(x - 5, y - 5, 10, 10);
            graphics.setLineWidth(1.5);
            graphics.setStroke(area.isFocused() ? Palette.ACCENT : Color.WHITE);
            graphics.strokeOval(x - 5, y - 5, 10, 10);
        });
        EventHandler<MouseEvent> pick = event -> {
            area.requestFocus();
            if (byX >= 0) {
                parts[byX] = Numbers.clamp(event.getX() / area.getWidth(), 0, 1);
            }
            set(byY, 1 - event.getY() / area.getHeight());
        };
        area.setFocusTraversable(true);
        area.focusedProperty().addListener(focus -> area.repaint());
        area.setOnKeyPressed(event -> {
            boolean across = event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT;
            if (event.getCode().isArrowKey()) {
                int part = across && byX >= 0 ? byX : byY;
                set(
                        part,
                        parts[part]
                                + (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.RIGHT ? 1 : -1)
                                        * (event.isShiftDown() ? 0.01 : 0.05));
                event.consume();
            }
        });
        area.setOnMousePressed(pick);
        area.setOnMouseDragged(pick);
        areas.add(area);
        return area;
    }

    private void paintSquare(GraphicsContext graphics, ResizableCanvas area) {
        fill(graphics, area, 1, 0, List.of(Color.WHITE, Color.hsb(360 * parts[0], 1, 1)));
        fill(graphics, area, 0, 1, List.of(Color.TRANSPARENT, Color.BLACK));
    }

    private void paintHues(GraphicsContext graphics, ResizableCanvas area) {
        fill(
                graphics,
                area,
                0,
                1,
                IntStream.rangeClosed(0, 6)
                        .mapToObj(i -> Color.hsb(360 - 60 * i, 1, 1))
                        .toList());
    }

    private void paintAlphas(GraphicsContext graphics, ResizableCanvas area) {
        Color opaque = Color.hsb(360 * parts[0], parts[1], parts[2]);
        Swatches.checkerboard(graphics, 0, 0, area.getWidth(), area.getHeight());
        fill(graphics, area, 0, 1, List.of(opaque, Palette.faded(opaque, 0)));
    }

    private static void fill(
            GraphicsContext graphics, ResizableCanvas area, double endX, double endY, List<Color> colors) {
        List<Stop> stops = IntStream.range(0, colors.size())
                .mapToObj(i -> new Stop(i / (colors.size() - 1.0), colors.get(i)))
                .toList();
        graphics.setFill(new LinearGradient(0, 0, endX, endY, true, CycleMethod.NO_CYCLE, stops));
        graphics.fillRect(0, 0, area.getWidth(), area.getHeight());
    }
}
