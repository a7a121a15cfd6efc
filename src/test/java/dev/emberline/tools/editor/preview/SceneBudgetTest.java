package dev.emberline.tools.editor.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.StageSettings;
import dev.emberline.tools.editor.Samples;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SceneBudgetTest {
    /**
     * About 20 are alive, so its pools are small. At their full size they have room for 8,000 trails of 1 kB, which makes
     * a copy over 8 MB.
     */
    private static final String ROOMY = "{'main':{'startLifetime':2,'maxParticles':4000},'trails':{}}";

    private static final SceneTest.Layout GRID = new SceneTest.Layout(400, 1, 0, false);

    private final List<SceneTest.Frame> frames = new ArrayList<>();
    private SceneTest test = new SceneTest(frames::add, 47_000_000);

    private SceneTest.Frame show(String emitter, SceneTest.Layout layout, int stops, int emits) {
        PreviewRenderer.View view = new PreviewRenderer.View(Viewpoint.standard(StageSettings.View.FLAT), 32, 24);
        long clock = frames.size() * Nanos.SECOND / 10;
        test.run(
                new SceneTest.Request(
                        PreviewInput.plain(Samples.effect(emitter)), layout, view, clock, true, stops, emits),
                Optional::empty);
        return frames.get(frames.size() - 1);
    }

    @Test
    void emittingKeepsTheCopiesNearestTheMiddleAndStopBringsTheOthersBack() {
        assertThat(show(ROOMY, GRID, 0, 0).leftOut()).isZero();

        SceneTest.Frame thinned = show(ROOMY, GRID, 0, 1);
        assertThat(thinned.copies()).hasSize(5).allMatch(copy -> copy.at().length() <= 1);
        assertThat(thinned.leftOut()).isEqualTo(395);
        // Each has the 30 that were emitted, and one born in a tenth of a second.
        assertThat(thinned.particles()).isEqualTo(5 * 31);

        assertThat(show(ROOMY, GRID, 1, 1).leftOut()).isZero();
    }

    @Test
    void anEditThinsTheSceneWithoutRestartingIt() {
        show(ROOMY, GRID, 0, 0);
        show(ROOMY, GRID, 0, 0);
        SceneTest.Frame edited = show(ROOMY.replace("'trails':{}", "'trails':{'width':2}"), GRID, 0, 0);
        assertThat(edited.copies()).hasSize(5).allMatch(copy -> copy.time() == 0.2);
        assertThat(edited.invalidations().get(0)).containsExactly("set was called during play");
    }

    @Test
    void twinsStayOrGoTogether() {
        SceneTest.Frame frame = show(
                Samples.with(ROOMY, "'emission':{'rateOverTime':2000}"), new SceneTest.Layout(400, 1, 9, true), 0, 0);
        assertThat(frame.copies())
                .extracting(copy -> copy.sphereSeen().isPresent())
                .containsExactly(true, false, true, false);
        assertThat(frame.leftOut()).isEqualTo(398);
    }

    @Test
    void oneCopyPlaysHoweverSmallTheBudget() {
        test = new SceneTest(frames::add, 1);
        assertThat(show(ROOMY, GRID, 0, 0).copies())
                .singleElement()
                .matches(copy -> copy.at().length() == 0);
    }
}
