package dev.emberline.modules;

import dev.emberline.math.Pose;
import dev.emberline.param.Param;
import dev.emberline.pool.Step;

/** What a field, collider or volume is fixed to. */
public enum Anchor {
    EFFECT,
    WORLD;

    static <M> Param<M, Anchor> param() {
        return Param.choice("space", EFFECT).help("Whether it moves with the effect or stays in the world.");
    }

    Pose toSimulation(Step step) {
        return this == EFFECT ? step.fromEffect : step.fromWorld;
    }

    Guide.Frame frame() {
        return this == EFFECT ? Guide.Frame.EFFECT : Guide.Frame.WORLD;
    }
}
