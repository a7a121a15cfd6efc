package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.modules.Main;
import dev.emberline.tools.editor.Samples;
import dev.emberline.tools.ui.kit.Palette;
import dev.emberline.value.Rgba;
import dev.emberline.value.Tint;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The cost panel, snapshots, seeds and the pixel grid. */
class ComparingTest extends WindowTest {
    private static String middleOf(String picture) {
        Node canvas = find(picture);
        return fx(() -> {
            Image shot = canvas.snapshot(null, null);
            return Palette.rgba(shot.getPixelReader().getColor((int) shot.getWidth() / 2, (int) shot.getHeight() / 2))
                    .toString()
                    .substring(0, 7);
        });
    }

    private static void awaitText(String query, String start) {
        await(
                query + " says " + start,
                () -> visible(query)
                        .anyMatch(label -> ((Labeled) label).getText().startsWith(start)));
    }

    private static void awaitMiddle(String picture, String color) {
        for (long end = System.nanoTime() + 20 * Nanos.SECOND;
                !middleOf(picture).equals(color) && System.nanoTime() < end; ) {
            awaitPulse();
        }
        assertThat(middleOf(picture)).isEqualTo(color);
    }

    @Test
    void theCostIsHeldToTheBudget() {
        open(
                Samples.SQUARE,
                "{'name':'b','main':{'looping':false,'maxParticles':40},'emission':{'rateOverTime':0,'bursts':[{'count':40}]}}");
        keys(KeyCode.C);
        awaitText("#cost-particles", "41");
        enter("#budget-particles", "41");
        assertThat(text("#cost-verdict")).isEqualTo("Within budget");
        enter("#budget-particles", "40");
        assertThat(List.of(text("#cost-verdict"), marked("#cost-particles", "over"), marked("#cost-pool", "over")))
                .isEqualTo(List.of("Over budget", true, false));
    }

    @Test
    void theCostCountsAFrameThatFallsOnABurst() {
        open(
                "{'name':'a','main':{'looping':false,'startLifetime':1.01},'emission':{'rateOverTime':0,'bursts':[{'count':7}]}}",
                "{'name':'b','main':{'looping':false},'emission':{'rateOverTime':0,'bursts':[{'time':1,'count':40}]}}");
        keys(KeyCode.C);
        awaitText("#cost-particles", "47");
    }

    @Test
    void makeProceduralTakesOnlyTheFixesThatKeepTheLookAndShowsBeforeAndAfter() {
        open(
                "{'name':'smoke','main':{'simulationSpace':'world'},'noise':{'strength':0.2}}",
                "{'name':'comet','trails':{}}");
        Effect before = effect();
        menu("Effect", "Make procedural");
        awaitText("#notice", "smoke: ");
        assertThat(text("#notice")).contains("Wobble", "No fix keeps the look of comet");
        assertThat(fx(() -> List.of(
                        document().verdict(0).isProcedural(),
                        document().verdict(1).isProcedural())))
                .containsExactly(true, false);
        click("#snapshot-restore");
        assertThat(effect()).isEqualTo(before);
    }

    @Test
    void aSnapshotKeepsItsLookAndFollowsThePlayhead() {
        open(Samples.SQUARE.replace("'main':{", "'main':{'looping':false,"));
        click("#show-snapshot");
        onFx(() -> document()
                .editModules("Tint", 0, modules -> modules.with(Main.START_COLOR, Tint.of(Rgba.parse("#00ff00")))));
        awaitMiddle("#compared-0", "#ff0000");
        assertThat(pixel(0, 0)).isEqualTo("#00ff00");
        click("#show-seeds", "#show-seeds");
        awaitMiddle("#compared-0", "#ff0000");
        enter("#time", "1000");
        awaitMiddle("#compared-0", "#14161c");
        keys(KeyCode.P);
        assertThat(shows("#compared-0")).isFalse();
    }

    @Test
    void severalSeedsShowAtOnceAndOneCanBeTaken() {
        open(
                "{'name':'a','main':{'startSpeed':0,'startSize':2,'startColor':{'min':'#ff0000','max':'#0000ff'}},'emission':{'rateOverTime':0,'bursts':[{'count':1}]},'renderer':{'texture':'builtin:square'}}");
        String first = pixel(0, 0);
        onFx(() -> document().edit("Seed", effect -> effect.with(Effect.SEED, -2)));
        click("#show-seeds");
        awaitMiddle("#compared-1", first);
        assertThat(pixel(0, 0)).isNotEqualTo(first);
        click("#seed-use-2");
        assertThat(pixel(0, 0)).isEqualTo(first);
    }

    @Test
    void pixelArtIsPreviewedInWholeBlocks() {
        open("{'name':'a','main':{'startSpeed':0,'startSize':1},'emission':{'rateOverTime':0,'bursts':[{'count':1}]}}");
        click("#effect-row", "#stage-pixelsPerUnit-on");
        enter("#stage-pixelsPerUnit", "8");
        assertThat(pixel(0.135, 0.135))
                .isEqualTo(pixel(0.24, 0.24))
                .isNotEqualTo(pixel(0.115, 0.135))
                .isNotEqualTo(pixel(0.135, 0.26));
    }
}
