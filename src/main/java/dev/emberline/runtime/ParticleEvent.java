package dev.emberline.runtime;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A collision or a trigger. The object is reused, so copy out what you want to keep. Coordinates are the world's. */
public final class ParticleEvent {
    /** What happened. */
    public enum Type {
        COLLISION,
        INSIDE,
        OUTSIDE,
        ENTER,
        EXIT
    }

    final double[] state = new double[9];

    /** Null for the record of an instance finishing. */
    @Nullable
    Type type;

    @Nullable
    EffectAsset asset;

    @Nullable
    EffectInstance instance;

    int emitter;

    /** The name, if it stands for a marker and not for a particle. */
    @Nullable
    String marker;

    ParticleEvent() {}

    public Type type() {
        return Objects.requireNonNull(type);
    }

    public EffectAsset asset() {
        return Objects.requireNonNull(asset, "an event can be read only during its callback");
    }

    /** Null if the effect was fired and forgotten, or released. */
    public @Nullable EffectInstance instance() {
        return instance;
    }

    /** The name of the particle's emitter. */
    public String emitter() {
        return asset().loaded.compiled.effect().emitters().get(emitter).name();
    }

    /** One coordinate of the particle's centre: 0 is X, 1 is Y, 2 is Z. */
    public double position(int axis) {
        return state[Objects.checkIndex(axis, 3)];
    }

    /** One component of its velocity, after any bounce. */
    public double velocity(int axis) {
        return state[3 + Objects.checkIndex(axis, 3)];
    }

    /** One component of the surface's normal for a collision, and else 0. */
    public double normal(int axis) {
        return state[6 + Objects.checkIndex(axis, 3)];
    }
}
