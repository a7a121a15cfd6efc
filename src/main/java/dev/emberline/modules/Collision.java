package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Vectors;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.OutlineRole;
import dev.emberline.core.module.SolidList;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.EventSink;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Optional;

/**
 * Bounces particles off solids at the instant of contact, which {@link CollisionPath} finds.
 *
 * <p>Bounces die away in endlessly many, ever smaller hops. A contact slower than one tick of falling is therefore
 * rest: the particle slides along the surface, loses {@code dampen} of its speed a tick, and raises no event.
 */
public final class Collision {
    public static final Param<Collision, List<Settings<Volume>>> COLLIDERS = Param.list(
                    "colliders", Volume.section("collision/colliders", "Collider"))
            .help("The effect's own colliders. A game can add more.");
    public static final Param<Collision, Scalar> BOUNCE =
            Param.scalar("bounce", 1).atLeast(0).help("The share of the speed into the surface that is kept.");
    public static final Param<Collision, Scalar> DAMPEN = Param.scalar("dampen", 0)
            .range(0, 1)
            .help("The share of all speed that is then lost. At rest it acts as friction.");
    public static final Param<Collision, Scalar> LIFETIME_LOSS = Param.scalar("lifetimeLoss", 0)
            .range(0, 1)
            .help("The share of the lifetime that each hit adds to the age; 1 kills.");
    public static final Param<Collision, Scalar> MIN_KILL_SPEED = Param.scalar("minKillSpeed", 0)
            .label("Kill below")
            .unit("m/s")
            .atLeast(0)
            .help("A particle slower than this after a hit dies.");
    public static final Param<Collision, Scalar> RADIUS_SCALE = Param.scalar("radiusScale", 1)
            .unit("×")
            .atLeast(0)
            .help("A particle collides as a sphere of this times half its size.");

    static final ModuleType<Collision> TYPE = new ModuleType<>(
            "collision",
            "Bounces particles off planes, spheres and boxes.",
            List.of(COLLIDERS, BOUNCE, DAMPEN, LIFETIME_LOSS, MIN_KILL_SPEED, RADIUS_SCALE),
            Collision::compile);

    private static final double TICK = 1 / 60.0;

    /** Bounces that add speed can do so again and again. */
    private static final double ENDLESS_GAIN = 1e9;

    /** More contacts than this in one step means that a particle is wedged, and it stays where it is. */
    private static final int MOST_CONTACTS = 16;

    private static final ThreadLocal<CollisionPath> FLIGHT = ThreadLocal.withInitial(CollisionPath::new);

    private final SolidList colliders;
    private final boolean dragged;
    private final boolean limited;
    private final boolean modified;
    private final ScalarSampler bounce;
    private final ScalarSampler dampen;
    private final ScalarSampler lifetimeLoss;
    private final ScalarSampler killSpeed;
    private final ScalarSampler radiusScale;

    private Collision(Settings<Collision> settings, EmitterBuilder builder) {
        colliders = new SolidList(settings.get(COLLIDERS), OutlineRole.COLLIDER, builder);
        dragged = builder.needs(EmitterBuilder.Need.DRAG);
        limited = builder.kernelsAt(KernelStage.LIMIT).length > 0;
        modified = builder.needs(EmitterBuilder.Need.SPEED_MODIFIER);
        bounce = builder.sampler(settings, BOUNCE);
        dampen = builder.sampler(settings, DAMPEN);
        lifetimeLoss = builder.sampler(settings, LIFETIME_LOSS);
        killSpeed = builder.sampler(settings, MIN_KILL_SPEED);
        radiusScale = builder.sampler(settings, RADIUS_SCALE);
    }

    private static void compile(Settings<Collision> settings, EmitterBuilder builder) {
        builder.breaks("where a particle is depends on every bounce so far");
        builder.need(EmitterBuilder.Need.DRIFT, EmitterBuilder.Need.SIZES);
        if (!builder.sampler(settings, LIFETIME_LOSS).isZero()) {
            builder.need(EmitterBuilder.Need.NEW_AGES);
            builder.store(Columns.AGE_SHIFT);
        }
        Collision collision = new Collision(settings, builder);
        builder.add(KernelStage.CONTACT, collision::collide);
        builder.colliders = Optional.of(collision.colliders);
        builder.bound(envelope -> {
            envelope.turn(collision.bounce.max(envelope.inputs) > 1 ? ENDLESS_GAIN : 1);
            // A particle that is born or grows into a solid is pushed out. Its emitter's own depth there is added
            // later.
            envelope.sway += Math.abs(envelope.position)
                    + envelope.sway
                    + collision.radiusScale.magnitude(envelope.inputs) * Math.max(envelope.width, envelope.height);
        });
    }

    private void collide(ParticleBatch batch) {
        SolidList.Placed placed = colliders.place(batch.step, batch.step.surroundings.colliders());
        CollisionPath flight = FLIGHT.get();
        float[] scales = batch.scratch[0],
                reach = batch.scratch[1],
                gap = batch.scratch[2],
                width = batch.width,
                height = batch.height;
        int n = batch.n;
        radiusScale.values(batch, batch.life, scales);
        // Loops that vectorise find the few particles with a solid in reach, and spare the others the search.
        for (int i = 0; i < n; i++) {
            reach[i] = Math.abs(scales[i]) * Math.max(Math.abs(width[i]), Math.abs(height[i])) * 0.501f
                    + 2 * (float) CollisionPath.SKIN;
        }
        CollisionPath.addTravel(batch, reach);
        FloatArrays.fill(gap, Float.POSITIVE_INFINITY, n);
        for (int s = 0; s < placed.count; s++) {
            placed.solids[s].lowerGaps(batch.position, gap, batch.scratch[3], batch.scratch[4], n);
        }
        for (int i = firstInReach(gap, reach, 0, n); i < n; i = firstInReach(gap, reach, i + 1, n)) {
            flight.begin(batch, i, dragged, limited, modified);
            resolve(
                    batch,
                    i,
                    flight,
                    placed,
                    Math.abs(scales[i] * Math.max(width[i], height[i])) / 2 + CollisionPath.SKIN);
        }
    }

    private static int firstInReach(float[] gap, float[] reach, int from, int n) {
        int i = from;
        while (i < n && !(gap[i] <= reach[i])) {
            i++;
        }
        return i;
    }

    private void resolve(ParticleBatch batch, int i, CollisionPath flight, SolidList.Placed placed, double radius) {
        boolean touched = flight.pushOut(placed, radius), rubbed = false;
        for (int contact = 0; contact < MOST_CONTACTS; contact++) {
            double time = flight.timeToContact(placed, radius);
            if (time > flight.remaining) {
                flight.fly(flight.remaining);
                break;
            }
            touched = true;
            flight.fly(time);
            double into = -Vectors.dot(flight.velocity, flight.normal), press = flight.pressure();
            boolean hit = into > 1.01 * press * TICK + 1e-3;
            double kept = 1 - Numbers.clamp(value(dampen, batch, i), 0, 1);
            flight.kick(flight.normal, into * (hit ? 1 + value(bounce, batch, i) : 1));
            if (!hit) {
                Vectors.add(flight.acceleration, flight.normal, press);
                kept = rubbed ? 1 : 1 - (1 - kept) * Math.min(1, flight.remaining / TICK);
                rubbed = true;
            }
            flight.kick(flight.velocity, kept - 1);
            if (hit) {
                flight.liftLimit(batch, i);
            }
            if (!survives(batch, i, flight, hit)) {
                return;
            }
        }
        if (touched) {
            flight.applyLimit(batch, i);
            flight.pushOut(placed, radius);
            flight.write(batch, i);
        }
    }

    /** Reports a hit and takes its toll. A particle that dies stays at the point of contact. */
    private boolean survives(ParticleBatch batch, int i, CollisionPath flight, boolean hit) {
        long instant = Math.min(batch.spanEnd(i), batch.spanStart(i) + Nanos.of(flight.elapsed));
        flight.write(batch, i);
        if (hit) {
            batch.step.events.report(EventSink.Event.COLLISION, batch, i, instant, flight.normal);
            double lost = Math.max(0, value(lifetimeLoss, batch, i)) * batch.lifetime[i];
            batch.ageShift[i] += (float) lost;
            batch.death[i] -= Nanos.of(lost);
        }
        double speed = Math.sqrt(Vectors.dot(flight.velocity, flight.velocity));
        if (batch.death[i] > instant && speed >= value(killSpeed, batch, i) * batch.scale[i]) {
            return true;
        }
        batch.death[i] = instant;
        return false;
    }

    private static double value(ScalarSampler sampler, ParticleBatch batch, int i) {
        return sampler.value(batch.life[i], batch.id[i], batch.step.inputs);
    }
}
