package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.model.Effect;
import dev.emberline.core.param.Names;
import dev.emberline.modules.ColorOverLifetime;
import dev.emberline.modules.Main;
import dev.emberline.modules.SizeOverLifetime;
import dev.emberline.tools.editor.CurveEdits;
import dev.emberline.tools.editor.Samples;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.value.Curve;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class CurveEditorTest extends WindowTest {
    private static final String PEAK =
            "{'curve':[{'time':0,'value':0},{'time':0.2,'value':1,'in':0,'out':0},{'time':1,'value':0}]}";

    private static String sized(String emitter, String size) {
        return Samples.with(emitter, "'sizeOverLifetime':{'size':" + size + "}");
    }

    private Path openCurve(String size) {
        Path file = open(sized(Samples.SQUARE, size), sized(Samples.RISER, "2"));
        click("#sizeOverLifetime-size");
        return file;
    }

    @Test
    void theMenuBarReachesTheDocksButtonsAndEachModulesActions() {
        openCurve(PEAK);
        menu("Edit", "Curve or gradient");
        click("Replace it by a preset", "Linear 1 to 0");
        assertThat(curve()).isEqualTo(Curve.line(1, 0));
        menu("Effect", "Modules");
        click("Main", "Reset module");
        assertThat(value(Main.START_SPEED)).isEqualTo(Scalar.of(5));
    }

    private Curve curve() {
        return value(SizeOverLifetime.SIZE).high();
    }

    private List<Double> times() {
        return curve().keys().stream().map(Curve.Key::time).toList();
    }

    /** A point of the graph, while it is fitted to values from 0 to 1. */
    static Point2D on(double time, double value) {
        Node graph = find("#curve-graph");
        return fx(() -> {
            double width = graph.getLayoutBounds().getWidth(),
                    height = graph.getLayoutBounds().getHeight();
            return graph.localToScreen(46 + time * (width - 60), height - 22 - (value + 0.06) / 1.25 * (height - 32));
        });
    }

    @Test
    void keysAreAddedDraggedBoxSelectedAndDeleted() {
        openCurve(PEAK);
        doubleClick(on(0.6, 0.8));
        assertThat(times().get(2)).isCloseTo(0.6, within(0.01));
        drag(on(0.6, 0.8), on(0.8, 0.5));
        assertThat(times().get(2)).isCloseTo(0.8, within(0.01));
        assertThat(curve().keys().get(2).value()).isCloseTo(0.5, within(0.02));
        drag(on(0.1, 1.12), on(0.9, 0.2));
        click("#tangent-flat");
        keys(KeyCode.DELETE);
        assertThat(times()).containsExactly(0.0, 1.0);
        assertThat(names()).hasSize(2);
    }

    @Test
    void aTypedKeyIsSavedAndDrivesThePreview() throws IOException {
        Path file = openCurve(PEAK);
        click(on(0.2, 1));
        enter("#key-time", "0,25");
        enter("#key-value", "0.8");
        assertThat(List.of(text("#key-time"), text("#key-value"))).containsExactly("0.25", "0.8");
        assertThat(pixel(0.37, -0.2)).isEqualTo("#ff0000");
        assertThat(pixel(0.44, -0.2)).isNotEqualTo("#ff0000");
        shortcut(KeyCode.S);
        Curve saved = EffectReader.read(file)
                .effect()
                .emitters()
                .get(0)
                .modules()
                .get(SizeOverLifetime.SIZE)
                .high();
        assertThat(CubicSpline.of(saved).value(0.25)).isEqualTo(0.8);
    }

    @Test
    void tangentsAreChosenAndDragged() {
        openCurve(PEAK);
        click(on(0.2, 1));
        dragBy(on(0.2, 1).add(38, 0), 0, 20);
        assertThat(curve().keys().get(1).out().orElseThrow())
                .isNegative()
                .isEqualTo(curve().keys().get(1).in().orElseThrow());
        for (CurveEdits.Tangent tangent : List.of(
                CurveEdits.Tangent.LINEAR,
                CurveEdits.Tangent.BROKEN,
                CurveEdits.Tangent.STEP,
                CurveEdits.Tangent.FLAT)) {
            click("#tangent-" + Names.key(tangent));
            assertThat(CurveEdits.tangentOf(curve().keys().get(1))).isEqualTo(tangent);
        }
        holding(KeyCode.ALT, () -> dragBy(on(0.2, 1).add(38, 0), 0, 20));
        assertThat(curve().keys().get(1).in()).hasValue(0);
        assertThat(curve().keys().get(1).out().orElseThrow()).isNegative();
    }

    @Test
    void snappingPanningAndZoomingChangeWhereADragLands() {
        openCurve(PEAK);
        click("#snap");
        drag(on(0.2, 1), on(0.41, 0.99));
        assertThat(curve().keys().get(1))
                .extracting(Curve.Key::time, Curve.Key::value)
                .containsExactly(0.4, 1.0);
        click("#snap");

        drag(on(0.5, 0.3), on(0.5, 0.3).add(0, 40), MouseButton.MIDDLE);
        Point2D key = on(0.4, 1).add(0, 40);
        wheel(key, 4);
        drag(key, key.add(on(0.6, 0).subtract(on(0.4, 0))));
        assertThat(times().get(1)).isStrictlyBetween(0.41, 0.58);
    }

    @Test
    void aPresetReplacesTheKeysInOneStep() {
        openCurve(
                "{'curve':[{'time':0,'value':0},{'time':0.2,'value':1},{'time':0.4,'value':0},{'time':0.6,'value':1},{'time':1,'value':0}]}");
        click("#presets", "Linear 1 to 0");
        assertThat(times()).hasSize(2);
        assertThat(CubicSpline.of(curve()).value(0.25)).isEqualTo(0.75);
        undo();
        assertThat(times()).hasSize(5);
    }

    @Test
    void aPastedCurveIsACopy() {
        openCurve(PEAK);
        Effect original = effect();
        Curve copied = curve();
        click(on(0.5, 0.1));
        shortcut(KeyCode.C);
        click("#name-1", "#sizeOverLifetime-size-form", "Paste");
        assertThat(curve()).isEqualTo(copied);
        click("#sizeOverLifetime-size");
        drag(on(0.2, 1), on(0.5, 0.5));
        assertThat(curve()).isNotEqualTo(copied);
        assertThat(effect().emitters().get(0)).isEqualTo(original.emitters().get(0));
        undo();
        undo();
        assertThat(effect()).isEqualTo(original);
    }

    @Test
    void eitherCurveOfARandomRangeCanBeDragged() {
        openCurve("{'minCurve':[{'time':0.5,'value':0}],'maxCurve':[{'time':0.5,'value':1}]}");
        drag(on(0.5, 0), on(0.5, 0.3));
        drag(on(0.5, 1), on(0.5, 0.7));
        assertThat(value(SizeOverLifetime.SIZE).low().keys().get(0).value()).isCloseTo(0.3, within(0.02));
        assertThat(curve().keys().get(0).value()).isCloseTo(0.7, within(0.02));
    }

    @Test
    void theSegmentCountWarnsBeforeTheLimitIsCrossed() {
        String keys = IntStream.rangeClosed(0, 6)
                .mapToObj(i -> "{'time':" + i / 6.0 + ",'value':1}")
                .collect(Collectors.joining(","));
        open(Samples.with(Samples.SQUARE, "'velocityOverLifetime':{'x':{'curve':[" + keys + "]}}"));
        click("#velocityOverLifetime-x");
        assertThat(text("#segments")).isEqualTo("7 of 8 segments");
        doubleClick(on(0.25, 0.5));
        assertThat(shows("#warning")).isFalse();
        doubleClick(on(0.75, 0.5));
        assertThat(text("#segments")).isEqualTo("9 of 8 segments");
        assertThat(shows("#warning")).isTrue();
    }

    @Test
    void gradientStopsAreAddedMovedColouredAndRemoved() {
        open(Samples.with(Samples.RISER, "'colorOverLifetime':{}"));
        click("#colorOverLifetime-color-form", "Gradient", "#presets", "White", "#presets", "Fade out");
        Supplier<Gradient> gradient = () -> value(ColorOverLifetime.COLOR).low();
        click(at("#gradient-bar", 0.5, 0.92));
        enter("#color-hex", "#0000ff");
        drag(at("#gradient-bar", 0.5, 0.92), at("#gradient-bar", 0.75, 0.92));
        assertThat(gradient.get().colors().get(1).color()).isEqualTo(Rgba.parse("#0000ff"));
        assertThat(gradient.get().colors().get(1).time()).isCloseTo(0.75, within(0.03));

        click(at("#gradient-bar", 0.3, 0.08));
        enter("#stop-alpha", "0.1");
        assertThat(gradient.get().alphas())
                .extracting(Gradient.AlphaStop::alpha)
                .containsExactly(1.0, 0.1, 0.0);
        click("#dock-remove");
        assertThat(gradient.get().alphas()).hasSize(2);
        assertThat(gradient.get().colors()).hasSize(2);
    }

    @Test
    void thePreviewFollowsTheColourPickerDuringTheDrag() {
        open(Samples.SQUARE);
        click("#main-startColor");
        hold(at("#color-hue", 0.5, 0.95), at("#color-hue", 0.5, 1 / 3.0), MouseButton.PRIMARY);
        assertThat(pixel(0, 0)).matches("#0.0.ff");
        release(MouseButton.PRIMARY);
        undo();
        assertThat(pixel(0, 0)).isEqualTo("#ff0000");
        assertThat(text("#color-hex")).isEqualTo("#ff0000ff");
    }
}
