package dev.emberline.modules;

import dev.emberline.core.math.Pose;
import dev.emberline.core.module.Outline;
import dev.emberline.core.param.Param;
import dev.emberline.core.pool.Step;

/** What a field, collider or volume is fixed to. */
public enum Anchor {
    EFFECT,
    WORLD;

    static <M> Param<M, Anchor> param() {
        return Param.choice("space", EFFECT).help("Whether it moves with the effect or stays in the world.");
    }

    public Pose toSimulation(Step step) {
        return this == EFFECT ? step.fromEffect : step.fromWorld;
    }

    Outline.Frame frame() {
        return this == EFFECT ? Outline.Frame.EFFECT : Outline.Frame.WORLD;
    }
}
