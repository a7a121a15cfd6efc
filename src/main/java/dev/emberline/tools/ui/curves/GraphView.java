package dev.emberline.tools.ui.curves;

import dev.emberline.core.math.Numbers;
import dev.emberline.tools.editor.Nudge;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.tools.ui.kit.Palette;
import dev.emberline.value.Scalar;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.text.TextAlignment;

/** The part of the time and value plane that a graph shows, and its grid. */
final class GraphView {
    private static final double LEFT = 46;
    private static final double RIGHT = 14;
    private static final double TOP = 10;
    private static final double BOTTOM = 22;

    private final Region area;
    private double firstTime;
    private double timeSpan = 1;
    private double lowestValue;
    private double valueSpan = 1;

    GraphView(Region area) {
        this.area = area;
    }

    void fit(Scalar scalar) {
        double least = Math.min(0, Scalars.min(scalar)), most = Math.max(0, Scalars.max(scalar));
        double span = most > least ? most - least : 1;
        firstTime = 0;
        timeSpan = 1;
        lowestValue = least - (most > least ? 0.06 : 1) * span;
        valueSpan = (most > least ? 1.25 : 2) * span;
    }

    double x(double time) {
        return LEFT + (time - firstTime) / timeSpan * (area.getWidth() - LEFT - RIGHT);
    }

    double y(double value) {
        return area.getHeight() - BOTTOM - (value - lowestValue) / valueSpan * (area.getHeight() - TOP - BOTTOM);
    }

    double time(double x) {
        return firstTime + (x - LEFT) / (area.getWidth() - LEFT - RIGHT) * timeSpan;
    }

    double value(double y) {
        return lowestValue + (area.getHeight() - BOTTOM - y) / (area.getHeight() - TOP - BOTTOM) * valueSpan;
    }

    double timeStep() {
        return Nudge.roundStep(Math.abs(time(40) - time(0)));
    }

    double valueStep() {
        return Nudge.roundStep(Math.abs(value(0) - value(20)));
    }

    void pan(double dx, double dy) {
        firstTime -= time(dx) - time(0);
        lowestValue -= value(dy) - value(0);
    }

    /** Zooms about a point. Time is never shown wider than its whole range. */
    void zoom(double factor, double x, double y) {
        double time = time(x), value = value(y);
        timeSpan = Numbers.clamp(timeSpan * factor, 0.01, 1);
        valueSpan = Numbers.clamp(valueSpan * factor, 1e-3, 1e10);
        firstTime = Numbers.clamp(firstTime + time - time(x), 0, 1 - timeSpan);
        lowestValue += value - value(y);
    }

    void paintGrid(GraphicsContext graphics, String unit) {
        double width = area.getWidth(), height = area.getHeight();
        graphics.setFill(Palette.WELL);
        graphics.fillRect(0, 0, width, height);
        graphics.setFill(Palette.MUTED);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setTextAlign(TextAlignment.CENTER);
        for (double time :
                Palette.multiples(Math.max(0, time(LEFT - 1)), Math.min(1, time(width)) + 1e-9, timeStep())) {
            graphics.setStroke(Palette.RAISED);
            graphics.strokeLine(Palette.crisp(x(time)), 0, Palette.crisp(x(time)), height - BOTTOM + 3);
            graphics.fillText(Palette.text(time), x(time), height - 9);
        }
        graphics.setTextAlign(TextAlignment.RIGHT);
        for (double value : Palette.multiples(value(height - BOTTOM), value(5), valueStep())) {
            graphics.setStroke(value == 0 ? Palette.faded(Palette.MUTED, 0.6) : Palette.RAISED);
            graphics.strokeLine(LEFT - 3, Palette.crisp(y(value)), width, Palette.crisp(y(value)));
            graphics.fillText(Palette.text(value), LEFT - 8, y(value), LEFT - 10);
        }
        graphics.setTextAlign(TextAlignment.LEFT);
        graphics.fillText(unit, 6, height - 9);
    }
}
