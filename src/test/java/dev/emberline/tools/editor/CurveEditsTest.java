package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.param.Limits;
import dev.emberline.value.Curve;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CurveEditsTest {
    private final Curve peak = Curve.of(
            Curve.Key.linear(0, 0), Curve.Key.linear(0.2, 1), Curve.Key.linear(0.6, 0.9), Curve.Key.linear(1, 0));

    @Test
    void linearKeysMakeAStraightLine() {
        Curve eased = Curve.of(Curve.Key.smooth(0, 0, 0), Curve.Key.smooth(1, 10, 0));
        CubicSpline line = CubicSpline.of(CurveEdits.withTangent(eased, Set.of(0, 1), CurveEdits.Tangent.LINEAR));
        assertThat(Stream.of(0.25, 0.5, 0.75).map(line::value)).containsExactly(2.5, 5.0, 7.5);
    }

    @Test
    void smoothKeysDoNotOvershoot() {
        CubicSpline smooth =
                CubicSpline.of(CurveEdits.withTangent(peak, Set.of(0, 1, 2, 3), CurveEdits.Tangent.SMOOTH));
        assertThat(smooth.max()).isCloseTo(1, within(1e-9));
    }

    @Test
    void keysMoveTogetherAndStopAtTheirNeighbourAndTheLimits() {
        Curve moved = CurveEdits.moved(peak, Set.of(1, 2), 5, -0.95, new Limits(0, 1, false));
        assertThat(moved.keys()).extracting(Curve.Key::time).containsExactly(0.0, 0.599, 0.999, 1.0);
        assertThat(moved.keys()).extracting(Curve.Key::value).containsExactly(0.0, 0.05, 0.0, 0.0);
    }

    @Test
    void noKeyIsAddedOnAnotherAndTheLastIsNeverRemoved() {
        assertThat(CurveEdits.added(peak, 0.2, 5, Limits.ANY)).isEqualTo(peak);
        assertThat(CurveEdits.removed(peak, Set.of(0, 1, 2, 3)).keys()).hasSize(1);
    }
}
