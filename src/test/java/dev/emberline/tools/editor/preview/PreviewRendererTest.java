package dev.emberline.tools.editor.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.math.Vec3;
import dev.emberline.tools.play.ScriptedPlayer;
import java.util.List;
import org.junit.jupiter.api.Test;

class PreviewRendererTest {
    private static final int SIDE = 64;

    private final Effect square = Effects.with(
            "stage: {view: '3d', floor: true, background: '#000000'}",
            "main: {startSpeed: 0}, transform: {position: [0, 1, 0]}, renderer: {texture: 'builtin:square'},"
                    + Effects.ONE);

    private static int[] paint(Effect effect, PreviewRenderer.Shading shading) {
        ScriptedPlayer player = PreviewInput.plain(effect).player();
        player.seek(0, SeekMonitor.PATIENT);
        Viewpoint from = Viewpoint.standard(StageSettings.View.ORBIT).at(Vec3.ZERO, 5);
        return new PreviewRenderer(false)
                .paint(new PreviewRenderer.View(from, SIDE, SIDE, false, shading, 0), effect.stage(), player::draw)
                .pixels;
    }

    @Test
    void aWireframeOutlinesTheEffectAndLeavesTheFloorAsItIs() {
        assertThat(paint(square, PreviewRenderer.Shading.WIREFRAME))
                .isNotEqualTo(paint(square, PreviewRenderer.Shading.COLORS));
        Effect floorAlone = square.withEmitters(List.of());
        int[] floor = paint(floorAlone, PreviewRenderer.Shading.COLORS);
        assertThat(floor[SIDE * SIDE / 2 + SIDE / 2]).isNotEqualTo(0xFF000000);
        assertThat(paint(floorAlone, PreviewRenderer.Shading.WIREFRAME)).isEqualTo(floor);
    }
}
