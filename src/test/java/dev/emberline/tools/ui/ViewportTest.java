package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.model.Effect;
import dev.emberline.core.param.InputValue;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Collision;
import dev.emberline.modules.ExternalForces;
import dev.emberline.modules.ForceField;
import dev.emberline.modules.Shape;
import dev.emberline.modules.Transform;
import dev.emberline.modules.Triggers;
import dev.emberline.modules.Volume;
import dev.emberline.tools.editor.Samples;
import dev.emberline.tools.editor.preview.Preview;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class ViewportTest extends WindowTest {
    private Point2D handle(String step) {
        frame();
        return onScreen(fx(() -> view().viewport.handles().stream()
                .filter(handle -> handle.step().equals(step))
                .findFirst()
                .orElseThrow()
                .at()));
    }

    private Point2D point(double x, double y) {
        return onScreen(new Vec3(x, y, 0));
    }

    private static void assertNear(Vec3 actual, double x, double y) {
        assertThat(actual.minus(new Vec3(x, y, 0)).length()).as("%s", actual).isLessThan(0.05);
    }

    @Test
    void handlesMoveAndTurnTheEmitterAndSizeItsShape() {
        open(Samples.with(Samples.RISER, "'shape':{'type':'edge','radius':1}"));
        drag(handle("Size shape"), handle("Size shape").add(point(-0.5, 0).subtract(point(0, 0))));
        assertThat(value(Shape.RADIUS)).isCloseTo(1.5, within(0.05));
        keys(KeyCode.F);
        drag(handle("Move emitter"), point(1, 1));
        assertNear(value(Transform.POSITION), 1, 1);
        drag(handle("Turn emitter"), handle("Move emitter").add(-100, 0));
        assertThat(value(Transform.ROTATION).z()).isCloseTo(90, within(2.0));
    }

    @Test
    void handlesPlaceCollidersVolumesAndFields() {
        open(Samples.with(Samples.RISER, """
                'collision':{'colliders':[{'type':'plane','point':[2,-0.1,0]}]},
                'triggers':{'volumes':[{'type':'sphere','center':[-2,2,0]}]},
                'externalForces':{'fields':[{'type':'attractor','center':[2,3,0],'radius':1}]}"""));
        drag(point(2, -0.1), point(1.5, 0.2));
        assertNear(value(Collision.COLLIDERS).get(0).get(Volume.POINT), 1.5, 0.2);
        drag(point(-2, 2), point(-2.5, 1));
        assertNear(value(Triggers.VOLUMES).get(0).get(Volume.CENTER), -2.5, 1);
        drag(point(2, 3), point(3, 2));
        assertNear(value(ExternalForces.FIELDS).get(0).get(ForceField.CENTER), 3, 2);
    }

    @Test
    void theWheelZoomsAtTheCursorTheMiddleButtonPansAndFFrames() {
        open(Samples.RISER);
        Viewpoint framed = frame().picture().viewpoint;
        Point2D cursor = point(1, 1);
        wheel(cursor, 3);
        assertThat(frame().picture().viewpoint.height()).isLessThan(framed.height());
        assertThat(point(1, 1).distance(cursor)).isLessThan(2);
        drag(cursor, cursor.add(40, -30), MouseButton.MIDDLE);
        assertThat(point(1, 1).distance(cursor.add(40, -30))).isLessThan(2);
        keys(KeyCode.F);
        assertThat(frame().picture().viewpoint).isEqualTo(framed);

        click("#view-3d");
        double yaw = frame().picture().viewpoint.yaw();
        drag(at("#preview"), at("#preview").add(-50, 0), MouseButton.SECONDARY);
        assertThat(frame().picture().viewpoint.yaw() - yaw).isCloseTo(20, within(1.0));
    }

    @Test
    void draggingTheEffectLeavesWorldSpaceParticlesBehind() {
        open(Samples.SQUARE, Samples.RISER.replace("'looping'", "'simulationSpace':'world','looping'"));
        enter("#time", "1.5");
        click("#show-carry");
        drag(point(0, 0), point(2, 0));
        assertThat(List.of(pixel(2, 0), pixel(0, 1.5))).containsExactly("#ff0000", "#ffffff");
        assertThat(fx(() -> document().isDirty())).isFalse();
    }

    @Test
    void aMotionPathScrubs() {
        open(Samples.SQUARE);
        click("#motion", "Circle");
        Vec3 early = frame().effectAt();
        enter("#time", "2");
        assertThat(frame().effectAt().minus(early).length())
                .as("half a turn of radius 3")
                .isCloseTo(6, within(0.01));
        enter("#time", "0.5");
        assertThat(frame().effectAt()).isEqualTo(early);
    }

    @Test
    void theBackgroundIsAColourOrAnImageAndOverdrawCountsLayers() throws IOException {
        open(Samples.SQUARE.replace("'count':1", "'count':4"));
        click("#background", "Light");
        assertThat(pixel(0.7, 0)).isEqualTo("#e9ebee");
        chosen = Optional.of(Samples.png(folder.resolve("level.png"), 0xFF0000FF));
        click("#background", "Image…");
        assertThat(List.of(pixel(0, 0), pixel(0.7, 0))).containsExactly("#ff0000", "#0000ff");
        click("#show-overdraw");
        assertThat(List.of(pixel(0, 0), pixel(0.7, 0))).containsExactly("#17a2a0", "#000000");
    }

    @Test
    void proceduralBoundsStayStillAndOthersFollowTheParticles() {
        open(
                Samples.RISER,
                Samples.RISER.replace("riser", "loose").replace("'looping'", "'simulationSpace':'world','looping'"));
        List<Preview.Status> early = frame().emitters();
        enter("#time", "2.5");
        List<Preview.Status> late = frame().emitters();
        assertThat(late.get(0).bounds().max(1)).isEqualTo(early.get(0).bounds().max(1));
        assertThat(late.get(1).bounds().max(1) - early.get(1).bounds().max(1)).isCloseTo(2, within(0.05));
        assertThat(text("#status")).startsWith("2 particles · stepped");
        click("#reroll");
        assertThat(effect().settings().get(Effect.SEED)).isNotZero();
    }

    @Test
    void aFailedPreviewIsMarkedOutOfDateUntilTheNextPicture() {
        openJson(Samples.json("'inputs':[{'name':'heat'}],", Samples.SQUARE));
        // The runtime refuses this value, on the preview's thread.
        onFx(() -> document().setInput("heat", new InputValue.Amount(Double.NaN)));
        assertThat(text("#problems")).contains("out of date");

        onFx(() -> document().setInput("heat", new InputValue.Amount(0.5)));
        frame();
        assertThat(shows("#problems")).isFalse();
        expectTrouble("IllegalArgumentException");
    }
}
