package dev.emberline.gdx;

import static dev.emberline.Effects.hasSmoothSurfaces;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.GL20;
import dev.emberline.Effects;
import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Bounds;
import dev.emberline.modules.Modules;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.TestPlayer;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.play.Framing;
import dev.emberline.tools.play.StagePath;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every gallery effect, in OpenGL and in the rasteriser. The figures and pictures are left in target/gl. */
@Tag("gl")
class GalleryGlTest {
    /** Shares of an effect's first round. */
    private static final double[] MOMENTS = {0.08, 0.25, 0.6};

    private static final int FEWEST_COPIES = 8;

    private final List<String> figures = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();

    @Test
    void everyEffectLooksAsInTheEditorWithOneDrawCallForEachRun() throws IOException {
        List<Path> files = Effects.galleryFiles();
        assertThat(files).isNotEmpty();
        Gl.run(gl -> {
            EffectRenderer usual = new EffectRenderer();
            gl.multisample(true);
            usual.setRefraction(true);
            EffectRenderer lesser = gl.rendererWith(GL20.GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS, 0);
            lesser.setRefraction(true);
            for (Path file : files) {
                compare(gl, file, usual, lesser);
            }
        });
        Files.write(Path.of("target", "gl", "gallery.txt"), figures);
        assertThat(failures).isEmpty();
    }

    private void compare(Gl gl, Path file, EffectRenderer usual, EffectRenderer lesser) throws IOException {
        Effect effect = EffectReader.readWhole(file).effect();
        TestPlayer rig = new TestPlayer(EffectAsset.load(file), false).follow(StagePath.of(effect.stage()));
        Rgba background = new Rgba(effect.stage().get(StageSettings.BACKGROUND).packed() | 0xFF);
        Bounds box = Framing.ofEffect(rig);
        DrawList list = new DrawList();
        int mostDrawn = 0;
        for (double moment : MOMENTS) {
            rig.seek(Math.round(moment * (double) rig.simulation().compiled().firstRound()), SeekMonitor.PATIENT);
            for (StageSettings.View view : StageSettings.View.values()) {
                Camera camera = Viewpoint.standard(view).framing(box, 1).camera(1);
                list.clear();
                rig.instance().draw(list, camera);
                gl.smooth(hasSmoothSurfaces(list));
                String name = file.getFileName().toString().replace(".json", "-" + view + "-" + moment);

                Comparison comparison = new Comparison(gl, usual, list, camera, Gl.SIDE, background);
                if (!judge(name, comparison, list) || moment == MOMENTS[1]) {
                    comparison.save(name);
                }
                // A card whose vertex shaders read no textures draws no ripple.
                if (moment == MOMENTS[1]
                        && effect.emitters().stream()
                                .noneMatch(emitter -> emitter.modules()
                                        .isOn(Modules.find("ripple").orElseThrow()))) {
                    judge(name + " by attributes", new Comparison(gl, lesser, list, camera, Gl.SIDE, background), list);
                }
                mostDrawn = Math.max(mostDrawn, comparison.drawnPixels());
            }
        }
        assertThat(mostDrawn).as("pixels drawn by %s", file).isGreaterThan(Gl.SIDE * Gl.SIDE / 50);
    }

    private boolean judge(String name, Comparison comparison, DrawList list) {
        String line = name + ": " + list.runs() + " runs, " + comparison;
        figures.add(line);
        BatchList batches = BatchList.of(list);
        // A solid is drawn outside the runs, and a call holds only so many copies of a mesh.
        int mostCalls = list.runs() + batches.solids.size() + batches.shaded.size / FEWEST_COPIES;
        boolean passes = (batches.shaded.size == 0
                        ? comparison.drawCalls == list.runs()
                        : comparison.drawCalls <= mostCalls)
                && (hasSmoothSurfaces(list) ? comparison.isWithinToleranceOfSamples() : comparison.isWithinTolerance());
        if (!passes) {
            failures.add(line);
        }
        return passes;
    }
}
