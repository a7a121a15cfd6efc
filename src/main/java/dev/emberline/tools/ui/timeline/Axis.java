package dev.emberline.tools.ui.timeline;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.tools.editor.Playback;
import javafx.scene.layout.Region;

/** The times that the timeline shows, in seconds, and where they lie on it. */
final class Axis {
    static final double LEFT = 128;
    private static final double RIGHT = 12;

    private final Region area;
    private double start;
    private double length = 5;

    /** Whether the designer has zoomed or panned, after which the length is left alone. */
    private boolean steered;

    Axis(Region area) {
        this.area = area;
    }

    double x(double seconds) {
        return LEFT + (seconds - start) / length * (area.getWidth() - LEFT - RIGHT);
    }

    double seconds(double x) {
        return start + (x - LEFT) / (area.getWidth() - LEFT - RIGHT) * length;
    }

    Playback.Range window() {
        return new Playback.Range(Nanos.of(start), Nanos.of(start + length));
    }

    /** Takes a length that suits an effect, unless the present one still does. */
    void fitTo(CompiledEffect effect) {
        double needed = Numbers.clamp(
                Nanos.seconds(effect.firstRound()) * (effect.loops() ? 1.5 : 1.05) + 0.35,
                effect.loops() || effect.emitters().isEmpty() ? 6 : 1,
                600);
        if (!steered && (needed > length || needed < length / 2)) {
            length = Math.ceil(2 * needed) / 2;
        }
    }

    void reset() {
        steered = false;
        start = 0;
    }

    /** Turns to the page that holds a time. */
    void follow(double seconds) {
        if (seconds < start || seconds > start + length) {
            start = Math.floor(seconds / length) * length;
        }
    }

    void zoom(double factor, double x) {
        double fixed = seconds(Math.max(LEFT, x));
        steered = true;
        length = Numbers.clamp(length * factor, 0.1, 100_000);
        start = Math.max(0, start + fixed - seconds(Math.max(LEFT, x)));
    }

    void pan(double dx) {
        steered = true;
        start = Math.max(0, start - (seconds(dx) - seconds(0)));
    }
}
