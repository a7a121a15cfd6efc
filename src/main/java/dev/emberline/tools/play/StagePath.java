package dev.emberline.tools.play;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Pose;
import dev.emberline.core.math.Trig;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.motion.PoseTrack;
import dev.emberline.core.param.Settings;

/** The stage's motion path. It is a function of time, so an effect that it carries still scrubs. */
public record StagePath(StageSettings.Motion motion, double size, double period) implements PoseTrack {
    public static StagePath of(Settings<StageSettings> stage) {
        return new StagePath(
                stage.get(StageSettings.MOTION),
                stage.get(StageSettings.MOTION_SIZE),
                stage.get(StageSettings.MOTION_PERIOD));
    }

    @Override
    public void poseAt(long time, Pose out) {
        double turns = Nanos.seconds(Math.max(0, time)) / Math.max(Nanos.SHORTEST_PERIOD, period);
        out.reset();
        if (motion == StageSettings.Motion.LINE) {
            out.setPosition(size * Trig.sinTurns(turns), 0, 0);
        } else if (motion == StageSettings.Motion.CIRCLE) {
            out.setPosition(size * Trig.cosTurns(turns), size * Trig.sinTurns(turns), 0);
        }
    }

    @Override
    public boolean isStill() {
        return motion == StageSettings.Motion.STILL;
    }
}
