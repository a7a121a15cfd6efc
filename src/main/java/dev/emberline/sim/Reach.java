package dev.emberline.sim;

import dev.emberline.math.Bounds;
import dev.emberline.math.Nanos;
import dev.emberline.math.Pose;

/** Everywhere that the particles of a stepped family could get to, from where its effect stands. It may be far too large. */
final class Reach {
    private final Run[] runs;
    private final Context context;
    private final Pose presentAxes = new Pose();
    private final Bounds parents = new Bounds();
    private final Bounds all = new Bounds();

    /** The members come with each parent before its children. */
    Reach(Run[] runs, Context context) {
        this.runs = runs;
        this.context = context;
    }

    /** Grows a box in the world to hold it. */
    void include(Bounds out) {
        presentAxes.setInverse(context.pose);
        double fields = context.surroundings.strongestPull();
        // A sub-emitter can start wherever those before it get to, with their speed and their size.
        double margin = 0, speed = 0, size = 1;
        parents.clear();
        for (Run run : runs) {
            Blueprint emitter = run.blueprint;
            if (!emitter.source.enabled()) {
                continue;
            }
            Extent extent = run.extent;
            Bounds own = extent.possible(
                    emitter.inWorld ? presentAxes : context.worldAxes, context.inputs, fields, presentAxes.scale());
            if (emitter.isChild) {
                margin += radiusAbout(emitter.placement, own)
                        + speed * Nanos.seconds(emitter.clock.lasting(emitter.births.longestLife))
                        + (size - 1) * extent.particleRadius();
            } else {
                parents.include(own);
            }
            if (emitter.colliders.isPresent()) {
                margin += emitter.colliders
                        .get()
                        .depth(emitter.placement, context.pose, context.surroundings.colliders());
            }
            speed += extent.topSpeed() * emitter.clock.speed();
            size *= Math.max(1, extent.largestSize());
        }
        if (!parents.isEmpty()) {
            all.clear();
            all.include(parents.min(0), parents.min(1), parents.min(2), margin);
            all.include(parents.max(0), parents.max(1), parents.max(2), margin);
            context.pose.include(all, out);
        }
    }

    private static double radiusAbout(Pose place, Bounds box) {
        double radius = 0;
        for (int c = 0; c < 3; c++) {
            double at = place.point(c, 0, 0, 0);
            radius = Math.max(radius, Math.max(box.max(c) - at, at - box.min(c)));
        }
        return radius;
    }
}
