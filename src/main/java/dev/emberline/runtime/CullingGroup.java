package dev.emberline.runtime;

import dev.emberline.core.math.Vectors;
import dev.emberline.draw.Camera;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bounding spheres that you size yourself, watched by a camera. It is the way to cull an effect that is not procedural
 * and so has no fixed bounds: see {@link #cull}.
 */
public final class CullingGroup {
    /** Told whether a sphere is in view: once when it is added, and then on each change. */
    @FunctionalInterface
    public interface Callback {
        void changed(boolean visible);
    }

    /** One sphere of the group. */
    public final class Sphere {
        private final double[] center = new double[3];
        private final Callback callback;
        private double radius;
        private boolean visible;
        private boolean removed;

        @Nullable
        EffectInstance followed;

        private Sphere(Callback callback) {
            this.callback = callback;
        }

        /** Moves and sizes it, from the next {@link CullingGroup#update}. */
        public Sphere set(double x, double y, double z, double newRadius) {
            Require.finite(x, y, z, "a position");
            radius = Require.notNegative(newRadius, "a radius");
            Vectors.set(center, x, y, z);
            return this;
        }

        /** As of the last {@link CullingGroup#update}, or of its adding. */
        public boolean isVisible() {
            return visible;
        }

        /** Takes it out of the group. A callback may do so. */
        public void remove() {
            removed = true;
        }

        private boolean look() {
            if (followed != null) {
                Vectors.set(center, followed.position(0), followed.position(1), followed.position(2));
            }
            return camera.sees(center[0], center[1], center[2], radius);
        }
    }

    private final List<Sphere> spheres = new ArrayList<>();
    private final CallbackFailures failures = new CallbackFailures();
    private Camera camera;

    public CullingGroup(Camera camera) {
        this.camera = camera;
    }

    public void setCamera(Camera newCamera) {
        camera = newCamera;
    }

    public Sphere add(double x, double y, double z, double radius, Callback callback) {
        Sphere sphere = new Sphere(callback).set(x, y, z, radius);
        spheres.add(sphere);
        sphere.visible = sphere.look();
        callback.changed(sphere.visible);
        return sphere;
    }

    /** Pauses and hides an instance, sub-emitters and all, while a sphere that follows it is out of view. */
    public CulledEffect cull(EffectInstance instance, double radius) {
        return new CulledEffect(this, instance, radius);
    }

    /** Tests every sphere, and calls back those that changed. Call it once a frame, before the world's update. If a callback throws, the others still run, and then this throws that. */
    public void update() {
        int kept = 0;
        for (int i = 0; i < spheres.size(); i++) {
            Sphere sphere = spheres.get(i);
            if (sphere.removed || (sphere.followed != null && sphere.followed.isReleased())) {
                continue;
            }
            spheres.set(kept++, sphere);
            if (sphere.look() != sphere.visible) {
                sphere.visible = !sphere.visible;
                try {
                    sphere.callback.changed(sphere.visible);
                } catch (Throwable failure) {
                    failures.add(failure);
                }
            }
        }
        while (spheres.size() > kept) {
            spheres.remove(spheres.size() - 1);
        }
        failures.rethrow();
    }
}
