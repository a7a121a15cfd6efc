package dev.emberline.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import org.junit.jupiter.api.Test;

class GradientEditsTest {
    private final Gradient ramp = Gradient.of(Rgba.parse("#000000"), Rgba.parse("#c80000"));

    @Test
    void aNewStopHasTheColourThatWasThere() {
        assertThat(GradientEdits.added(ramp, false, 0.25)
                        .gradient()
                        .colors()
                        .get(1)
                        .color())
                .isEqualTo(Rgba.parse("#320000"));
    }

    @Test
    void aStopDraggedPastAnotherStaysSelected() {
        Gradient three = GradientEdits.added(ramp, false, 0.25).gradient();
        GradientEdits.Edited moved = GradientEdits.moved(three, new GradientEdits.Stop(false, 0), 0.5);
        assertThat(moved.stop().index()).isEqualTo(1);
        assertThat(moved.gradient().colors().get(1)).isEqualTo(new Gradient.ColorStop(0.5, Rgba.parse("#000000")));
    }

    @Test
    void theLastStopOfAKindStays() {
        GradientEdits.Stop first = new GradientEdits.Stop(false, 0);
        assertThat(GradientEdits.removed(GradientEdits.removed(ramp, first), first)
                        .colors())
                .containsExactly(ramp.colors().get(1));
    }
}
