package dev.emberline.tools.play;

import dev.emberline.math.Nanos;
import dev.emberline.math.Pose;
import dev.emberline.math.Trig;
import dev.emberline.model.Staging;
import dev.emberline.param.Settings;
import dev.emberline.sim.Course;

/** The stage's motion path. It is a function of time, so an effect that it carries still scrubs. */
public record StagePath(Staging.Motion motion, double size, double period) implements Course {
    public static StagePath of(Settings<Staging> stage) {
        return new StagePath(
                stage.get(Staging.MOTION), stage.get(Staging.MOTION_SIZE), stage.get(Staging.MOTION_PERIOD));
    }

    @Override
    public void poseAt(long time, Pose out) {
        double turns = Nanos.seconds(Math.max(0, time)) / Math.max(Nanos.SHORTEST_PERIOD, period);
        out.reset();
        if (motion == Staging.Motion.LINE) {
            out.setPosition(size * Trig.sinTurns(turns), 0, 0);
        } else if (motion == Staging.Motion.CIRCLE) {
            out.setPosition(size * Trig.cosTurns(turns), size * Trig.sinTurns(turns), 0);
        }
    }

    @Override
    public boolean isStill() {
        return motion == Staging.Motion.STILL;
    }
}
