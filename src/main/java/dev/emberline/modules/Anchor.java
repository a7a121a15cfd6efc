package dev.emberline.modules;

import dev.emberline.core.math.Pose;
import dev.emberline.core.module.OutlineFrame;
import dev.emberline.core.param.Param;
import dev.emberline.core.pool.Step;

/** What a field, collider or volume is fixed to. */
public enum Anchor {
    EFFECT,
    WORLD,
    EMITTER;

    static <M> Param<M, Anchor> param() {
        return Param.choice("space", EFFECT)
                .help("Whether it is placed in the emitter's group or effect, in the world, or in the emitter.");
    }

    public Pose toSimulation(Step step) {
        return this == EFFECT ? step.fromGroup : this == WORLD ? step.fromWorld : step.fromEmitter;
    }

    OutlineFrame frame() {
        return this == EFFECT ? OutlineFrame.GROUP : this == WORLD ? OutlineFrame.WORLD : OutlineFrame.EMITTER;
    }
}
