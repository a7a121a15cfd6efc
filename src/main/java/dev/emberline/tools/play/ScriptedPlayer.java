package dev.emberline.tools.play;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Input;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.motion.PoseTrack;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Settings;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.core.play.Player;
import dev.emberline.core.seek.Simulation;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.SceneLight;
import dev.emberline.math.Vec3;
import dev.emberline.value.Rgba;
import java.util.Set;
import java.util.stream.IntStream;

/** A player as the editor and the commands drive it: along a scripted path, with checkpoints, and with the effect's own seed. */
public class ScriptedPlayer extends Player {
    /** It stands at time 0. An inspected one also shows its particles' age, lifetime and velocity. */
    public ScriptedPlayer(LoadedEffect effect, boolean inspected) {
        super(effect, inspected);
        context.seed = effect.compiled.effect().settings().get(Effect.SEED);
    }

    public Simulation simulation() {
        return simulation;
    }

    public void setInput(String name, InputValue value) {
        if (!IntStream.range(0, Input.NUMBERS).mapToDouble(value::get).allMatch(Double::isFinite)) {
            throw new IllegalArgumentException("The input \"" + name + "\" must be finite, but is " + value.get(0));
        }
        changes.setInput(name, value);
    }

    /** Carries the effect along a path that is a function of time, so that it scrubs. */
    public ScriptedPlayer follow(PoseTrack poseTrack) {
        context.poseTrack = poseTrack;
        beginAgain();
        return this;
    }

    /** Makes even procedural emitters use the integrator. */
    public ScriptedPlayer alwaysStep() {
        context.alwaysStep = true;
        beginAgain();
        return this;
    }

    /** Keeps checkpoints within a budget in bytes. Call it after everything that is set before play. */
    public ScriptedPlayer keepCheckpoints(long budget) {
        prepare();
        simulation.keepCheckpoints(budget);
        return this;
    }

    /** Stops births after a time, wherever the instance is now; or lets them go on for {@link Nanos#NEVER}. */
    public void stopEmittingAt(long time) {
        prepare();
        simulation.stopEmitting(time);
    }

    /** Leaves emitters out of the picture, by index. */
    public void hide(Set<Integer> emitters) {
        changes.muted.clear();
        emitters.forEach(changes.muted::set);
    }

    /** It is lit by its stage. */
    @Override
    public void draw(DrawList list, Camera camera) {
        light(effect().compiled.effect().stage(), list.light());
        super.draw(list, camera);
    }

    public static void light(Settings<StageSettings> stage, SceneLight light) {
        Vec3 way = stage.get(StageSettings.LIGHT_DIRECTION);
        Rgba color = stage.get(StageSettings.LIGHT_COLOR);
        double direct = stage.get(StageSettings.LIGHT_INTENSITY), ambient = stage.get(StageSettings.AMBIENT);
        light.setDirection(way.x(), way.y(), way.z())
                .setColor(color.get(0) * direct, color.get(1) * direct, color.get(2) * direct)
                .setAmbient(color.get(0) * ambient, color.get(1) * ambient, color.get(2) * ambient);
    }
}
