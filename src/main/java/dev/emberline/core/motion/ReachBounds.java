package dev.emberline.core.motion;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Pose;
import dev.emberline.math.Bounds;

/** Everywhere that the particles of some linked, stepped emitters could get to, from where their effect stands. It may be far too large. */
public final class ReachBounds {
    private final RunningEmitter[] emitters;
    private final InstanceContext context;
    private final Pose presentAxes = new Pose();
    private final Bounds parents = new Bounds();
    private final Bounds all = new Bounds();

    /** The members come with each parent before its children. */
    public ReachBounds(RunningEmitter[] emitters, InstanceContext context) {
        this.emitters = emitters;
        this.context = context;
    }

    /** Grows a box in the world to hold it. */
    public void include(Bounds out) {
        presentAxes.setInverse(context.pose);
        double fields = context.surroundings.strongestPull();
        // A sub-emitter can start wherever those before it get to, with their speed and their size.
        double margin = 0, speed = 0, size = 1;
        parents.clear();
        for (RunningEmitter emitter : emitters) {
            CompiledEmitter compiled = emitter.compiled;
            if (!compiled.enabled) {
                continue;
            }
            EmitterBounds bounds = emitter.bounds;
            Bounds own = bounds.possible(
                    compiled.inWorld ? presentAxes : context.worldAxes, context.inputs, fields, presentAxes.scale());
            if (compiled.isChild) {
                margin += radiusAbout(compiled.placement, own)
                        + speed * Nanos.seconds(compiled.clock.lasting(compiled.births.longestLife))
                        + (size - 1) * bounds.particleRadius();
            } else {
                parents.include(own);
            }
            if (compiled.colliders.isPresent()) {
                margin += compiled.colliders
                        .get()
                        .depth(
                                compiled.transform,
                                compiled.group,
                                compiled.placement,
                                context.pose,
                                context.surroundings.colliders());
            }
            speed += bounds.topSpeed() * compiled.clock.speed();
            size *= Math.max(1, bounds.largestSize());
        }
        if (!parents.isEmpty()) {
            all.clear();
            all.include(parents.min(0), parents.min(1), parents.min(2), margin);
            all.include(parents.max(0), parents.max(1), parents.max(2), margin);
            context.pose.transform(all);
            for (RunningEmitter emitter : emitters) {
                emitter.bounds.includePossibleBeams(all, context);
            }
            out.include(all);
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
