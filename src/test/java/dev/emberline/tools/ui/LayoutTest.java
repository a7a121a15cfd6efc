package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.math.Vec3;
import dev.emberline.modules.Anchor;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Collision;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.modules.Shape;
import dev.emberline.modules.Volume;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.Playback;
import dev.emberline.tools.editor.Samples;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Where things are, and that they stay there. */
class LayoutTest extends WindowTest {
    private static final String GROWING =
            "{'name':'a','main':{'duration':1,'startLifetime':0.4},'emission':{'rateOverTime':0,'bursts':[{'time':0.2}]},'drag':{},"
                    + "'sizeOverLifetime':{'size':{'curve':[{'time':0,'value':0},{'time':1,'value':1}]}},'colorOverLifetime':{'color':{'gradient':{'alphas':[{'time':0,'alpha':1}]}}}}";

    @Test
    void aCurveIsEditedBesideTheTimelineAndShowsThePlayhead() {
        open(GROWING);
        click("#sizeOverLifetime-size");
        double[] marks = DoubleStream.of(0.2, 0.3, 0.5)
                .map(time -> {
                    enter("#time", Double.toString(time));
                    return at("#curve-playhead").getX();
                })
                .toArray();
        assertThat((marks[1] - marks[0]) / (marks[2] - marks[0])).isCloseTo(1 / 3.0, within(0.02));
        assertThat(at("#timeline", 1, 0).getX())
                .isLessThan(at("#curve-graph", 0, 0).getX());
        click(onTimeline(3, -1));
        assertThat(time()).isCloseTo(3, within(0.05));
        click("#colorOverLifetime-color");
        assertThat(fx(() -> visible("#gradient-bar")
                        .findFirst()
                        .orElseThrow()
                        .getLayoutBounds()
                        .getHeight()))
                .isLessThan(70);
    }

    @Test
    void aLoopsHandlesWorkInALaterCycleAndTheScaleStays() {
        open(GROWING);
        Playback.Range scale = fx(() -> view().tracks.window());
        drag(onTimeline(3.2, 0), onTimeline(3.3, 0));
        assertThat(value(Emission.BURSTS).get(0).get(Burst.TIME)).isCloseTo(0.3, within(0.02));
        drag(onTimeline(2, 0), onTimeline(5, 0));
        assertThat(value(Main.DURATION)).isCloseTo(2.5, within(0.02));
        drag(onTimeline(2.5, 0), onTimeline(5.5, 0));
        assertThat(fx(() -> view().tracks.window())).isEqualTo(scale);
        click("#fit-timeline");
        assertThat(fx(() -> view().tracks.window().end())).isGreaterThan(scale.end());
    }

    @Test
    void theEssentialsComeFirstAndModulesAreGroupedWithRareSettingsFolded() {
        open(GROWING);
        List<Double> tops = fx(() -> Stream.of(
                        "renderer-texture",
                        "renderer-blend",
                        "main-startColor",
                        "main-startSize",
                        "modules-birth",
                        "main-duration",
                        "modules-motion",
                        "row-drag",
                        "modules-look")
                .map(id -> stage.getScene().lookup("#" + id).localToScene(0, 0).getY())
                .toList());
        assertThat(tops).isSorted();
        assertThat(tops.get(3)).isLessThan(300);
        assertThat(shows("#main-startAge")).isFalse();
        click("#more-main");
        enter("#main-startAge", "0.1");
        click("#more-main");
        assertThat(List.of(shows("#main-startAge"), shows("#main-seamless"))).containsExactly(true, false);
    }

    @Test
    void theOpenPanelsAreRemembered() {
        Path file = open(GROWING);
        click("#title-main", "#title-transform");
        menu("File", "Quit");
        await("the window closes", () -> !stage.isShowing());
        launch(Optional.of(file));
        frame();
        assertThat(List.of(shows("#main-duration"), shows("#transform-scale"))).containsExactly(false, true);
    }

    @Test
    void theViewAndTheBackgroundAreNoEditsButAreSaved() throws IOException {
        Path file = open(GROWING);
        enter("#main-duration", "2");
        click("#view-3d", "#background", "Sky");
        undo();
        assertThat(List.of(
                        value(Main.DURATION),
                        fx(() -> document().isDirty()),
                        fx(() -> document().history().undoStep())))
                .isEqualTo(List.of(1.0, false, Optional.empty()));
        shortcut(KeyCode.S);
        assertThat(Files.readString(file)).contains("\"3d\"", "#8fb8e0");
    }

    @Test
    void theCommandSearchRunsActionsAndFindsModules() {
        open(GROWING);
        click("#main-duration");
        for (String command : List.of("3d view", "add smoke", "fresnel", "collision")) {
            shortcut(KeyCode.K);
            enter("#command-search", command);
            awaitPulse();
        }
        assertThat(names()).containsExactly("a", "smoke");
        assertThat(value(Shape.KIND)).as("a starter fills space in 3D").isEqualTo(Shape.Type.SPHERE);
        assertThat(shows("#rim-power")).isTrue();
        assertThat(value(Collision.COLLIDERS))
                .singleElement()
                .matches(plane -> plane.get(Volume.SPACE) == Anchor.EFFECT
                        && plane.get(Volume.POINT).equals(Vec3.ZERO));
    }

    @Test
    void theCommandSearchFindsARowsOwnActionsAndTheStagesSettings() {
        open(GROWING);
        for (String command : List.of("group", "ungroup", "pixels per")) {
            shortcut(KeyCode.K);
            enter("#command-search", command);
            awaitPulse();
        }
        assertThat(fx(() -> document().history().undoStep())).contains("Ungroup group");
        assertThat(marked("#row-stage-pixelsPerUnit", "revealed")).isTrue();
    }

    @Test
    void anotherEmitterShowsItsTextureWithoutScrolling() {
        open(GROWING, Samples.SQUARE.replace("'main':{", "'noise':{},'trails':{},'main':{"));
        ScrollPane scroll = (ScrollPane) find("#inspector-scroll");
        onFx(() -> scroll.setVvalue(1));
        click("#emitter-1");
        assertThat(fx(scroll::getVvalue)).isZero();
    }

    @Test
    void theCommandSearchKeepsNoClosedDocumentAlive() {
        open(GROWING);
        WeakReference<Document> closed = new WeakReference<>(fx(this::document));
        shortcut(KeyCode.K);
        keys(KeyCode.ESCAPE);
        shortcut(KeyCode.W);
        await("it is collected", () -> {
            ManagementFactory.getMemoryMXBean().gc();
            return closed.get() == null;
        });
    }

    @Test
    void aSubEmitterCanBeAnEmitterThatExists() {
        open(GROWING, Samples.SQUARE);
        menu("Effect", "Add sub-emitter");
        click("Link square");
        assertThat(effect().emitters().get(0).children()).containsExactly("square");
    }

    @Test
    void draggingARowOntoAnotherMakesAFollower() {
        open(GROWING, Samples.SQUARE);
        drag(at("#name-1"), at("#name-0"));
        click("Follow, and ride along");
        assertThat(effect().emitters().get(1).leader()).isEqualTo("a");
    }
}
