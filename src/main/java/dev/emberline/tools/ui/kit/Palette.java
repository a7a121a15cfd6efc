package dev.emberline.tools.ui.kit;

import dev.emberline.core.math.Numbers;
import dev.emberline.value.Rgba;
import java.util.stream.LongStream;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;

/** The colours that canvases draw with. They match the tokens of the same names in the stylesheet. */
public final class Palette {
    public static final Color WELL = Color.web("#15171c");
    public static final Color PANEL = Color.web("#1f2229");
    public static final Color RAISED = Color.web("#2a2e37");
    public static final Color LINE = Color.web("#363b46");
    public static final Color TEXT = Color.web("#dde1e8");
    public static final Color MUTED = Color.web("#939bab");
    public static final Color ACCENT = Color.web("#ff9447");
    public static final Color WARNING = Color.web("#f5c542");
    public static final Color DANGER = Color.web("#ff6b6b");
    public static final Color COOL = Color.web("#5fb4ff");
    public static final Color GOOD = Color.web("#6fd08c");
    public static final Color BOUNDS = Color.web("#ffe000");
    public static final Font SMALL = Font.font(10.5);

    private Palette() {}

    public static Color faded(Color color, double opacity) {
        return color.deriveColor(0, 1, 1, opacity);
    }

    public static Color of(Rgba color) {
        return new Color(color.get(0), color.get(1), color.get(2), color.get(3));
    }

    public static Rgba rgba(Color color) {
        return Rgba.of(color.getRed(), color.getGreen(), color.getBlue(), color.getOpacity());
    }

    /** The multiples of a step between two numbers. */
    public static double[] multiples(double from, double to, double step) {
        return LongStream.rangeClosed((long) Math.ceil(from / step), (long) Math.floor(to / step))
                .limit(500)
                .mapToDouble(n -> (double) n * step)
                .toArray();
    }

    /** A number for an axis or a field, without binary residue. */
    public static String text(double value) {
        return Numbers.text(Numbers.round(value, 9));
    }

    /** The middle of the pixel that a coordinate lies in, where a thin line is crisp. */
    public static double crisp(double coordinate) {
        return Math.floor(coordinate) + 0.5;
    }
}
