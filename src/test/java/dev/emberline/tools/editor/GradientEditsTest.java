package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.param.Slot;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import dev.emberline.value.Tint;
import java.util.List;
import java.util.Objects;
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

    private Gradient preset(Gradient old, String name, boolean random) {
        return Objects.requireNonNull(GradientEdits.presets(old, random).get(name));
    }

    @Test
    void eachPresetReplacesColoursOrAlphasAndNothingElse() {
        Gradient old =
                GradientEdits.withStep(Gradient.of(Rgba.parse("#10203040"), Rgba.parse("#50607080")), true, false);

        assertThat(GradientEdits.presets(old, true).values()).allSatisfy(made -> {
            assertThat(made.colors().equals(old.colors()))
                    .isNotEqualTo(made.alphas().equals(old.alphas()));
            assertThat(made.step()).isTrue();
        });
        assertThat(preset(old, "Fire", false).alphas()).isEqualTo(old.alphas());
        assertThat(preset(old, "Fade out", false).colors()).isEqualTo(old.colors());
    }

    @Test
    void everyColourOfASteppedRainbowHasAFifthInWhateverOrderItIsMade() {
        Gradient rainbow = preset(ramp, "Rainbow", true);

        assertThat(List.of(
                        GradientEdits.withStep(rainbow, true, true),
                        preset(GradientEdits.withStep(ramp, true, true), "Rainbow", true),
                        ValueForms.as(ValueForms.Form.PALETTE, Tint.of(GradientEdits.withStep(rainbow, true, false)))
                                .low()))
                .allSatisfy(
                        made -> assertThat(GradientEdits.times(made, false)).containsExactly(0.0, 0.2, 0.4, 0.6, 0.8));
    }

    @Test
    void aSteppedAlphaGetsItsShareUnlessItWouldHideParticles() {
        Gradient half = Gradient.of(Rgba.parse("#ffffffff"), Rgba.parse("#ffffff80"));

        assertThat(GradientEdits.times(GradientEdits.withStep(half, true, true), true))
                .containsExactly(0.0, 0.5);
        assertThat(GradientEdits.times(GradientEdits.withStep(preset(half, "Fade out", true), true, true), true))
                .containsExactly(0.0, 1.0);
    }

    @Test
    void recolouringASavedPaletteMovesNoStop() {
        Slot<Tint> saved = Slot.holding(new Tint.RandomFrom(GradientEdits.withStep(ramp, true, false)));
        ValueForms.gradient(saved, () -> false).update(old -> GradientEdits.withColor(old, 0, Rgba.WHITE));

        assertThat(GradientEdits.times(saved.get().low(), false)).containsExactly(0.0, 1.0);
    }
}
