package dev.emberline.core.motion;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Pose;
import dev.emberline.core.math.PosePath;
import dev.emberline.core.module.MotionEnvelope;
import dev.emberline.core.param.Lists;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.TrailStore;
import dev.emberline.math.Bounds;
import dev.emberline.modules.Beam;
import dev.emberline.modules.Follow;
import dev.emberline.modules.Trails;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An emitter's bounds in its simulation space, worked out when they are asked for. */
final class EmitterBounds {
    /** Room for the rounding of float positions. */
    private static final double SLACK = 1e-4;

    private static final ThreadLocal<MotionEnvelope> ENVELOPE = ThreadLocal.withInitial(MotionEnvelope::new);

    private final CompiledEmitter compiled;
    private final @Nullable EmitterBounds leader;

    /** On a carrier that turns, gravity can point any way. */
    private final List<Consumer<MotionEnvelope>> shares;

    /** As of the last call to {@link #possible}: the box of the particles' centres, and their largest width before any carrier's scale. */
    private final Bounds centers = new Bounds();

    private double widest;

    private final Bounds scratch = new Bounds(), target = new Bounds();
    private final Bounds fixed = new Bounds();
    private final Bounds live = new Bounds();
    private final double[] low = new double[3];
    private final double[] high = new double[3];

    /** The world's axes, the fields' pull and the inputs that {@link #fixed} holds for. */
    private double[] basis = new double[0];

    private double topSpeed;
    private double largestSize;
    private double largestScale;
    private double particleRadius;

    private boolean liveIsCurrent;
    private double liveRadius, liveScale;

    /** The fixed box in the world, and the version of the instance that it holds for. */
    private final Bounds inWorld = new Bounds();

    private int version = -1;

    EmitterBounds(CompiledEmitter compiled) {
        this.compiled = compiled;
        leader = compiled.leader == null ? null : new EmitterBounds(compiled.leader);
        boolean turns = compiled.carried && (compiled.group.turns || compiled.inherits.contains(Follow.Trait.ROTATION));
        shares = turns ? Lists.appended(compiled.bounds, envelope -> envelope.turn(1)) : compiled.bounds;
    }

    void expire() {
        liveIsCurrent = false;
    }

    /**
     * The box in the effect's space that holds every particle, at every time and for every seed, while the effect stands still.
     *
     * @param fields the most that the game's fields accelerate a particle, in the world
     * @param perWorldUnit the effect's units in one of the world's
     */
    Bounds possible(Pose worldAxes, double[] inputs, double fields, double perWorldUnit) {
        if (rebase(worldAxes, inputs, fields, perWorldUnit)) {
            MotionEnvelope envelope = ENVELOPE.get();
            topSpeed = envelope.enclose(shares, compiled.placement, worldAxes, inputs, fields, perWorldUnit, low, high);
            centers.clear();
            centers.include(low[0], low[1], low[2], high[0], high[1], high[2]);
            widest = compiled.transform.scale() * envelope.width();
            double ownWidth = envelope.width(), ownHeight = envelope.height(), ownDepth = envelope.depth;
            double grown = compiled.carried ? carry(worldAxes, inputs, fields, perWorldUnit) : 1;
            largestScale = grown * compiled.placement.scale();
            topSpeed *= grown;

            double width = largestScale * ownWidth, height = largestScale * ownHeight;
            particleRadius = Math.max(
                    width * trailBreadth(inputs),
                    compiled.radius(width, height, largestScale * ownDepth, topSpeed, inputs));
            largestSize = Math.max(width, height);
            close(fixed, particleRadius);
        }
        return fixed;
    }

    /** Grows the box of the centres to wherever the carrier can take it, and returns the carrier's largest scale. */
    private double carry(Pose worldAxes, double[] inputs, double fields, double perWorldUnit) {
        PosePath group = compiled.group;
        double most = group.mostScale;
        if (leader == null) {
            group.enclose(centers);
        } else {
            leader.possible(worldAxes, inputs, fields, perWorldUnit);
            boolean sized = compiled.inherits.contains(Follow.Trait.SIZE);
            most *= sized ? Math.min(LeaderFrames.LARGEST, leader.widest) : 1;
            if (group.turns || compiled.inherits.contains(Follow.Trait.ROTATION)) {
                PosePath.encloseTurning(centers);
            }
            PosePath.sweep(centers, sized ? 0 : group.leastScale, most + CarrierFrames.LEAST_SCALE, leader.centers);
        }
        for (int c = 0; c < 3; c++) {
            low[c] = centers.min(c);
            high[c] = centers.max(c);
        }
        return most + CarrierFrames.LEAST_SCALE;
    }

    /** The box of {@link #live} in the world, with the beams. */
    Bounds liveInWorld(Bounds particles, InstanceContext context) {
        scratch.clear();
        if (compiled.inWorld) {
            scratch.include(particles);
        } else {
            context.pose.include(particles, scratch);
        }
        includeBeams(scratch, liveRadius, liveScale, compiled.inWorld ? 1 : context.pose.scale(), context);
        return scratch;
    }

    /** Grows a box in the world that holds the particles, which have at most some radius and scale, to hold their beams too. */
    private void includeBeams(Bounds box, double radius, double scale, double unit, InstanceContext context) {
        if (!compiled.beam.isPresent() || box.isEmpty()) {
            return;
        }
        Beam.Style beam = compiled.beam.get();
        beam.target().enclose(context.inputs, target);
        context.pose.transform(target);
        target.grow(radius * unit * (1 + SLACK) + SLACK);
        box.include(target);
        box.grow(beam.spread(Numbers.length(box.size(0), box.size(1), box.size(2)), scale * unit, context.inputs));
    }

    /** As that, for a box that holds what is {@link #possible}. */
    void includePossibleBeams(Bounds box, InstanceContext context) {
        includeBeams(box, particleRadius, largestScale, context.pose.scale(), context);
    }

    /** The box of a procedural emitter, in the world. */
    Bounds fixedInWorld(InstanceContext context) {
        if (version != context.version) {
            version = context.version;
            inWorld.clear();
            context.pose.include(possible(context.worldAxes, context.inputs, 0, 1), inWorld);
            includePossibleBeams(inWorld, context);
        }
        return inWorld;
    }

    /** This and the next two are as of the last call to {@link #possible}. */
    double topSpeed() {
        return topSpeed;
    }

    double largestSize() {
        return largestSize;
    }

    double particleRadius() {
        return particleRadius;
    }

    /** How far a trail's edge lies from its middle, in widths of its particle. */
    private double trailBreadth(double[] inputs) {
        Optional<Trails.Style> style = compiled.trails;
        return style.isPresent() ? style.get().strip().width().magnitude(inputs) / 2 : 0;
    }

    /** Notes what the fixed bounds depend on, and says whether it has changed. */
    private boolean rebase(Pose worldAxes, double[] inputs, double fields, double perWorldUnit) {
        boolean changed = basis.length == 0;
        if (changed) {
            basis = new double[11 + inputs.length];
        }
        for (int i = 0; i < basis.length; i++) {
            double value =
                    i < 9 ? worldAxes.axis(i / 3, i % 3) : i == 9 ? fields : i == 10 ? perWorldUnit : inputs[i - 11];
            changed |= basis[i] != value;
            basis[i] = value;
        }
        return changed;
    }

    /** The box of the particles and trails that are shown. */
    Bounds live(ParticleArrays shown, int from, int to, TrailStore trails, double[] inputs) {
        if (liveIsCurrent) {
            return live;
        }
        liveIsCurrent = true;
        live.clear();
        double breadth = trailBreadth(inputs);
        if (to > from) {
            double squaredSpeed = 0;
            for (int c = 0; c < 3; c++) {
                if (compiled.style.followsVelocity()) {
                    double fastest = magnitude(shown, from, to, Columns.VELOCITY.get(c));
                    squaredSpeed += fastest * fastest;
                }
            }
            double width = magnitude(shown, from, to, Columns.WIDTH),
                    height = magnitude(shown, from, to, Columns.HEIGHT);
            double depth = shown.has(Columns.DEPTH) ? magnitude(shown, from, to, Columns.DEPTH) : width;
            liveScale = compiled.beam.isPresent() ? magnitude(shown, from, to, Columns.SCALE) : 0;
            liveRadius =
                    Math.max(width * breadth, compiled.radius(width, height, depth, Math.sqrt(squaredSpeed), inputs));
            for (int c = 0; c < 3; c++) {
                range(shown, from, to, Columns.POSITION.get(c), c);
            }
            close(live, liveRadius);
        }
        for (int trail = 0; trail < trails.count(); trail++) {
            int slot = trails.slot(trail);
            double radius = Math.abs(trails.value(slot, 0, 3)) * breadth;
            for (int point = 0; point < trails.points(slot); point++) {
                live.include(
                        trails.value(slot, point, 0),
                        trails.value(slot, point, 1),
                        trails.value(slot, point, 2),
                        radius);
                if (trails.instant(slot, point) + trails.life(slot) < trails.instant(slot, 0)) {
                    break;
                }
            }
        }
        return live;
    }

    private double magnitude(ParticleArrays pool, int from, int to, Column<float[]> column) {
        range(pool, from, to, column, 0);
        return Math.max(-low[0], high[0]);
    }

    private void range(ParticleArrays pool, int from, int to, Column<float[]> column, int into) {
        float[] values = pool.column(column);
        float least = values[from], most = values[from];
        // These branches are almost never taken, which makes them cheaper than Math.min and its care for NaN.
        for (int i = from + 1; i < to; i++) {
            if (values[i] < least) {
                least = values[i];
            } else if (values[i] > most) {
                most = values[i];
            }
        }
        low[into] = least;
        high[into] = most;
    }

    private void close(Bounds box, double radius) {
        double largest = 0;
        for (int c = 0; c < 3; c++) {
            largest = Math.max(largest, Math.max(Math.abs(low[c]), Math.abs(high[c])));
        }
        double margin = radius * (1 + SLACK) + SLACK * (0.1 + largest);
        box.clear();
        box.include(
                low[0] - margin,
                low[1] - margin,
                low[2] - margin,
                high[0] + margin,
                high[1] + margin,
                high[2] + margin);
    }
}
