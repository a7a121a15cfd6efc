package dev.emberline.runtime;

import dev.emberline.core.play.Player;

/**
 * An instance that is paused and hidden while its sphere is out of view. Unlike a procedural effect that sleeps, it
 * loses that time, so it drifts out of step with a twin that is not culled. The game's own pause and visibility are
 * left alone.
 */
public final class CulledEffect implements AutoCloseable {
    private final EffectInstance instance;
    private final CullingGroup.Sphere sphere;
    private boolean enabled = true;
    private boolean closed;
    private boolean visible = true;
    private double catchUp;

    CulledEffect(CullingGroup group, EffectInstance instance, double radius) {
        this.instance = instance;
        sphere = group.add(instance.position(0), instance.position(1), instance.position(2), radius, seen -> {
            visible = seen;
            apply();
        });
        sphere.followed = instance;
    }

    /** Simulates this many seconds each time that it comes back into view, to hide the pause. */
    public CulledEffect setCatchUp(double seconds) {
        catchUp = Require.notNegative(seconds, "the catch-up");
        return this;
    }

    /** While disabled, the instance plays and is drawn wherever its sphere is. */
    public CulledEffect setEnabled(boolean on) {
        enabled = on;
        apply();
        return this;
    }

    /** Whether the sphere is in view. */
    public boolean isVisible() {
        return visible;
    }

    /** Removes the sphere, and resumes and shows the instance. */
    @Override
    public void close() {
        closed = true;
        sphere.remove();
        apply();
    }

    private void apply() {
        Player player = instance.player();
        boolean suspend = enabled && !closed && !visible;
        if (player != null && player.suspended != suspend) {
            player.suspended = suspend;
            if (instance.isPlaying()) {
                instance.simulate(catchUp);
            }
        }
    }
}
