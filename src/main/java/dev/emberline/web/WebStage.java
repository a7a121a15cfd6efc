package dev.emberline.web;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Settings;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.core.play.Player;
import dev.emberline.draw.Camera;
import dev.emberline.math.Bounds;
import dev.emberline.modules.Renderer;
import dev.emberline.tools.play.Framing;
import dev.emberline.tools.play.ScriptedPlayer;
import dev.emberline.tools.play.StagePath;
import org.teavm.jso.JSExport;

/** Shows an instance as the editor does: with the effect's seed, motion path and light, from a viewpoint that frames it. */
public final class WebStage {
    private final Settings<StageSettings> stage;
    private final Bounds box;
    private final double duration;
    private final boolean pixelArt;

    @JSExport
    public WebStage(WebWorld world, WebInstance instance) {
        Player player = Player.of(instance.instance);
        LoadedEffect effect = player.effect();
        stage = effect.compiled.effect().stage();
        duration = Nanos.seconds(effect.compiled.firstRound());
        pixelArt = effect.compiled.effect().emitters().stream()
                .anyMatch(emitter -> emitter.modules().get(Renderer.FILTER) == Renderer.Filter.NEAREST);
        box = Framing.ofEffect(new ScriptedPlayer(effect, false).follow(StagePath.of(stage)));
        player.setSeed(effect.compiled.effect().settings().get(Effect.SEED));
        if (!StagePath.of(stage).isStill()) {
            player.context.poseTrack = StagePath.of(stage);
        }
        ScriptedPlayer.light(stage, world.list.light());
    }

    /** The seconds that show all of it once. */
    @JSExport
    public double duration() {
        return duration;
    }

    /** 0xRRGGBBAA. */
    @JSExport
    public int background() {
        return stage.get(StageSettings.BACKGROUND).packed();
    }

    /** The strength, the radius and the threshold. */
    @JSExport
    public double[] bloom() {
        return new double[] {
            stage.get(StageSettings.BLOOM),
            stage.get(StageSettings.BLOOM_RADIUS),
            stage.get(StageSettings.BLOOM_THRESHOLD)
        };
    }

    @JSExport
    public boolean isFlat() {
        return stage.get(StageSettings.VIEW) == StageSettings.View.FLAT;
    }

    /** Whether an emitter has the nearest filter, whose edges must stay hard. */
    @JSExport
    public boolean isPixelArt() {
        return pixelArt;
    }

    /** The projection × view matrix, column after column, after orbiting by some degrees and zooming in by a factor. */
    @JSExport
    public float[] matrix(boolean flat, double aspect, double yaw, double pitch, double zoom) {
        Viewpoint framed = Viewpoint.standard(flat ? StageSettings.View.FLAT : StageSettings.View.ORBIT)
                .framing(box, aspect)
                .orbited(yaw, pitch);
        Camera camera = framed.at(framed.center(), framed.height() / zoom).camera(aspect);
        float[] matrix = new float[16];
        for (int i = 0; i < matrix.length; i++) {
            matrix[i] = (float) camera.matrix(i % 4, i / 4);
        }
        return matrix;
    }
}
