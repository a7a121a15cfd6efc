package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.model.Effect;
import dev.emberline.tools.editor.Samples;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.Test;

class WarningTest extends WindowTest {
    /** Nine keys from 0 to 1, which count as nine segments. */
    private static final String LONG_CURVE = IntStream.rangeClosed(0, 8)
            .mapToObj(i -> "{'time':" + i / 8.0 + ",'value':" + i * i + "}")
            .collect(Collectors.joining(",", "{'curve':[", "]}"));

    /** The table of reasons: a path below the emitter, the value there that breaks procedural mode, and its fix. */
    private record Row(String path, String value, String fix) {
        String module() {
            return path.replaceFirst("/.*", "");
        }

        String emitter() {
            String body = path.contains("/") ? "{'" + path.replaceFirst(".*/", "") + "':" + value + "}" : value;
            return "{'name':'a','" + module() + "':" + body + "}";
        }
    }

    private static final List<Row> TABLE = List.of(
            new Row("main/simulationSpace", "'world'", "local"),
            new Row("main/gravityModifier", "{'curve':[{'time':0,'value':0},{'time':1,'value':1}]}", "mean"),
            new Row("emission/rateOverDistance", "2", ""),
            new Row("externalForces", "{}", "off"),
            new Row("limitVelocity", "{'drag':2}", "Drag"),
            new Row("rotationBySpeed", "{}", "off"),
            new Row("collision", "{}", "off"),
            new Row("triggers", "{}", "off"),
            new Row("subEmitters", "{}", "off"),
            new Row("noise", "{}", "Wobble"),
            new Row("trails", "{}", "off"),
            new Row("rotationOverLifetime/angularVelocity", LONG_CURVE, "largest error"),
            new Row("velocityOverLifetime/x", LONG_CURVE, "largest error"),
            new Row("velocityOverLifetime/y", LONG_CURVE, "largest error"),
            new Row("velocityOverLifetime/z", LONG_CURVE, "largest error"),
            new Row("forceOverLifetime/x", LONG_CURVE, "largest error"),
            new Row("forceOverLifetime/y", LONG_CURVE, "largest error"),
            new Row("forceOverLifetime/z", LONG_CURVE, "largest error"),
            new Row("forceOverLifetime/randomize", "true", ""));

    @Test
    void everyReasonShowsInThreePlacesLeadsToItsFieldAndHasAnUndoableFix() {
        open("{'name':'a'}");
        for (Row row : TABLE) {
            Effect broken = Samples.effect(row.emitter());
            onFx(() -> document().edit("Break", effect -> broken));
            List<String> icons = List.of("#warning", "#row-warning-0", "#warning-" + row.module());
            assertThat(icons).as(row.path()).allMatch(UiRobot::shows);

            click("#warning", ".reason-link");
            String field = "#row-" + row.path().replace('/', '-');
            assertThat(marked(field, "revealed")).as(row.path()).isTrue();
            Node node = find(field);
            assertThat(fx(() -> node.localToScreen(0, 0).getY()))
                    .as(row.path())
                    .isBetween(
                            at("#inspector-scroll", 0, 0).getY(),
                            at("#inspector-scroll", 0, 1).getY() - 20);

            click("#row-warning-0");
            assertThat(text(".fix")).as(row.path()).containsIgnoringCase(row.fix());
            click(".fix");
            assertThat(icons).as(row.path()).noneMatch(UiRobot::shows);
            assertThat(shows("#procedural")).isTrue();
            undo();
            assertThat(effect()).as(row.path()).isEqualTo(broken);
        }
    }

    @Test
    void theModulesIconListsOnlyItsOwnReasonAndTheMeasuredCost() {
        open(Samples.with(Samples.STREAM, "'noise':{},'velocityOverLifetime':{'x':" + LONG_CURVE + "}"));
        assertThat(text("#warning")).isEqualTo("2");
        click("#warning-velocityOverLifetime");
        assertThat(fx(() -> visible(".reason-link")
                        .map(link -> ((Labeled) link).getText())
                        .toList()))
                .containsExactly("Velocity over lifetime › X: the curve has 9 segments; the limit is 8");
        Label cost = (Label) find("#off-screen-cost");
        await("the cost is measured", () -> cost.getText().matches(".*takes \\d+\\.\\d+ ms a frame.*takes 0\\."));
    }

    @Test
    void shortcutsStillWorkOnceTheClickedIconHasGone() {
        open(Samples.with(Samples.STREAM, "'noise':{}"));
        click("#warning", "Turn Noise off");
        await(
                "the focus has moved on",
                () -> stage.getScene().getFocusOwner() != null
                        && stage.getScene().getFocusOwner().isVisible());
        undo();
        assertThat(shows("#warning")).isTrue();
    }

    @Test
    void aSubEmittersReasonLeadsToItsParent() {
        open(
                Samples.SQUARE,
                Samples.with(Samples.STREAM, "'subEmitters':{'list':[{'event':'death','emitter':'square'}]}"));
        click("#warning", ".reason-link");
        assertThat(text("#inspector-title")).isEqualTo("stream");
        assertThat(marked("#row-subEmitters", "revealed")).isTrue();
    }

    @Test
    void manyReasonsScrollInsteadOfLeavingTheScreen() {
        open(
                "{'externalForces':{},'limitVelocity':{},'rotationBySpeed':{},'collision':{},'triggers':{},'subEmitters':{},"
                        + "'noise':{},'trails':{},'main':{'simulationSpace':'world'},'emission':{'rateOverDistance':1}}");
        click("#warning");
        Node cost = find("#off-screen-cost");
        assertThat(fx(() -> cost.getScene().getHeight())).isLessThan(600);
        click("Turn Trails off");
        assertThat(fx(() -> document().verdict(0).findings())).hasSize(9);
    }

    @Test
    void theInspectorSaysWhereACapDropsBirths() {
        open(Samples.with("{'name':'a','main':{'maxParticles':25}}", "'drag':{}"));
        await("the overflow is found", () -> shows("#overflow"));
        assertThat(text("#overflow-message")).startsWith("Births are dropped by 2.6 s, since 25 particles are alive");
        click("#overflow-show");
        assertThat(marked("#row-main-maxParticles", "revealed")).isTrue();
        enter("#main-maxParticles", "50");
        await("the overflow is gone", () -> !shows("#overflow"));
    }
}
