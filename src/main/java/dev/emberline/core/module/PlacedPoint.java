package dev.emberline.core.module;

import dev.emberline.core.math.Pose;
import dev.emberline.core.math.PosePath;
import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;

/** A point that a setting fixes in its emitter's group, or that an input places in the input's own. */
public final class PlacedPoint {
    private static final ThreadLocal<Pose> FRAME = ThreadLocal.withInitial(Pose::new);

    private final Vec3 fixed;
    private final int input;
    private final PosePath frame;

    /** The input is where its numbers start, or −1. */
    PlacedPoint(Vec3 fixed, int input, PosePath frame) {
        this.fixed = fixed;
        this.input = input;
        this.frame = frame;
    }

    public boolean isFixed() {
        return input < 0;
    }

    /** Where it is in the effect at a time. */
    public void find(long time, double[] inputs, double[] out) {
        Pose pose = FRAME.get();
        frame.poseAt(time, pose);
        for (int c = 0; c < 3; c++) {
            out[c] = pose.point(c, own(0, inputs), own(1, inputs), own(2, inputs));
        }
    }

    /** Sets a box to hold it in the effect at all times. */
    public void enclose(double[] inputs, Bounds out) {
        out.clear();
        out.include(own(0, inputs), own(1, inputs), own(2, inputs), 0);
        frame.enclose(out);
    }

    private double own(int component, double[] inputs) {
        return isFixed() ? fixed.get(component) : inputs[input + component];
    }
}
