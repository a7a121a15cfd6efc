package dev.emberline.core.compile;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.PosePath;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.pool.Space;
import dev.emberline.value.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** When an emitter's particles are born, how long they live, and so how many can be alive at once. */
public final class BirthPlan {
    /** The room that a pool starts with if its births depend on the game, and {@code maxParticles} gives no hint. */
    private static final int FIRST_GUESS = 1024;

    public final EmitterClock clock;
    public final long delay;
    public final ScalarSampler lifetime;
    public final ScalarSampler startAge;
    public final ScalarSampler rate;
    public final ScalarSampler distanceRate;
    public final List<BurstTimes> bursts;
    public final long longestLife;

    /** The instant of the last birth of the first cycle's bursts. */
    public final long lastBurst;

    /** The instant after which nothing is born, or {@link Nanos#NEVER}. */
    public final long lastBirth;

    /** The most particles alive at once: {@code maxParticles}, or less if the settings cannot have that many. */
    public final int capacity;

    /** Whether {@code maxParticles} can be reached. */
    public final boolean canFill;

    /**
     * The room that the pool starts with; for a sub-emitter, for each event and without births by distance. It is the capacity, unless the game decides the
     * births. Such a pool grows when it must.
     */
    public final int expected;

    /** About how many births a second a full pool admits. */
    public final double turnover;

    public final boolean startsAged;
    private final boolean readsCycleTime;

    /** That of the emitter which it follows. */
    private final @Nullable BirthPlan leader;

    /** Whether more can be born than the schedule says, by distance, by the game or at a parent's events. */
    private final boolean open;
    /** The highest value of each of the effect's inputs. */
    public final double[] highest;

    /**
     * Reads the settings of Main and Emission.
     *
     * @param changed whether the game has changed the emitter, and so may emit into it
     * @param highest the highest value of each of the effect's inputs
     */
    BirthPlan(
            EmitterBuilder builder,
            boolean enabled,
            boolean isSubEmitter,
            @Nullable BirthPlan leader,
            boolean changed,
            double[] highest) {
        this.leader = leader;
        this.highest = highest;
        readsCycleTime = builder.readsCycleTime();
        ModuleSet modules = builder.modules();
        Settings<Main> main = modules.effective(Modules.MAIN);
        lifetime = builder.sampler(main, Main.START_LIFETIME);
        startAge = builder.sampler(main, Main.START_AGE);
        startsAged = !startAge.isZero();
        longestLife = Nanos.of(Math.max(0, lifetime.max(highest)));
        delay = Nanos.of(main.get(Main.START_DELAY));
        clock = clockOf(main, builder, isSubEmitter || leader != null);

        int limit = enabled ? main.get(Main.MAX_PARTICLES) : 0;
        double typicalLife = (Math.max(0, lifetime.min(highest) - startAge.magnitude(highest))
                        + lifetime.max(highest)
                        - Math.max(0, startAge.min(highest)))
                / 2;
        Settings<Emission> emission = modules.isOn(Modules.EMISSION) && longestLife > EmitterClock.TIE
                ? EmissionLimit.bounded(modules.get(Modules.EMISSION), builder, limit, typicalLife, highest)
                : Modules.EMISSION.section().defaults().with(Emission.RATE_OVER_TIME, Scalar.of(0));
        rate = builder.sampler(emission, Emission.RATE_OVER_TIME);
        distanceRate = builder.sampler(emission, Emission.RATE_OVER_DISTANCE);
        bursts = emission.get(Emission.BURSTS).stream()
                .map(burst -> new BurstTimes(burst, builder))
                .collect(Lists.immutable());
        lastBurst = bursts.stream()
                .filter(burst -> burst.count() > 0)
                .mapToLong(burst -> burst.offset(burst.count() - 1))
                .max()
                .orElse(0);
        lastBirth = clock.looping() ? Nanos.NEVER : rate.isZero() && distanceRate.isZero() ? lastBurst : clock.cycle();

        boolean rides = main.get(Main.SIMULATION_SPACE) == Space.LOCAL;
        double scheduled = leader != null && rides && !leader.open
                ? leader.capacity * mostInCopy(longestLife, leader)
                : mostBirths(longestLife);
        boolean unscheduled = !distanceRate.isZero() || (changed && !isSubEmitter) || (leader != null && leader.open);
        open = unscheduled || isSubEmitter;
        canFill = scheduled > limit || open;
        capacity = canFill ? limit : (int) scheduled;
        int guess = main.isDefault(Main.MAX_PARTICLES) ? FIRST_GUESS : limit;
        expected = (int) Math.min(capacity, unscheduled && !isSubEmitter ? Math.max(scheduled, guess) : scheduled);

        turnover = Math.min(mostBirths(60 * Nanos.SECOND) / 60, capacity / Math.max(1e-6, typicalLife));
    }

    private EmitterClock clockOf(Settings<Main> main, EmitterBuilder builder, boolean isChild) {
        boolean looping = main.get(Main.LOOPING);
        long cycle = builder.cycle();
        long warm = (longestLife - EmitterClock.TIE + cycle - 1) / cycle * cycle;
        // The speed holds the group's, by which its delay is multiplied too.
        PosePath group = builder.context().group();
        long wait = group.speed > 0 ? Nanos.of(-group.offset * main.get(Main.SIMULATION_SPEED) / group.speed) : 0;
        long offset = isChild ? 0 : Math.max(-Nanos.NEVER, (looping && main.get(Main.PREWARM) ? warm : -delay) - wait);
        return new EmitterClock(main.get(Main.SIMULATION_SPEED), offset, cycle, looping, builder.repeat());
    }

    /** The most particles alive of those that are born by distance, while the emitter moves at some speed. */
    public double mostByDistance(double speed) {
        return distanceRate.isZero()
                ? 0
                : 2 + distanceRate.max(highest) * speed * Nanos.seconds(clock.lasting(longestLife));
    }

    /** The most births in any stretch of time, for every seed. A follower's are those of every copy that plays in it. */
    public double mostBirths(long stretch) {
        if (leader == null) {
            return mostOwnBirths(stretch);
        }
        double window = Math.min(
                (double) Nanos.NEVER,
                (double) clock.lasting(stretch) * leader.clock.speed() + (double) leader.longestLife);
        return Math.min(Float.MAX_VALUE, leader.mostBirths(Nanos.round(window)) * mostInCopy(stretch, leader));
    }

    private double mostInCopy(long stretch, BirthPlan carrier) {
        return mostOwnBirths(
                Math.min(stretch, Nanos.round((double) carrier.clock.lasting(carrier.longestLife) * clock.speed())));
    }

    private double mostOwnBirths(long stretch) {
        long emitting = clock.looping() ? stretch : Math.min(stretch, clock.cycle());
        // Each cycle of a random rate starts from a remainder of its own, which can add a birth.
        double spare = 2 + (rate.isRandom() ? Math.ceil((double) emitting / clock.cycle()) + 1 : 0);
        double byRate = rate.max(highest) > 0
                ? Math.ceil(rate.max(highest) * Nanos.seconds(emitting + 4 * EmitterClock.TIE)) + spare
                : 0;
        return byRate
                + bursts.stream()
                        .mapToDouble(burst -> burst.mostBirths(stretch, clock, highest))
                        .reduce(0, Double::sum);
    }

    /** Where in its cycle a birth falls, as 0..1, or 0 if nothing depends on it. That saves two divisions a birth. */
    public double phaseAt(long instant) {
        return readsCycleTime ? clock.phase(instant) : 0;
    }

    public double ageAtBirth(double phase, int id, double[] inputs) {
        return startsAged ? Math.max(0, startAge.value(phase, id, inputs)) : 0;
    }

    /** The instant at which a particle dies. */
    public long deathOf(long born, int id, double[] inputs) {
        double phase = phaseAt(born);
        return born + Nanos.of(lifetime.value(phase, id, inputs) - ageAtBirth(phase, id, inputs));
    }
}
