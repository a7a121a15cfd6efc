package dev.emberline.sim;

import dev.emberline.math.Nanos;
import dev.emberline.math.Pose;
import dev.emberline.model.Emitter;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.modules.ModuleSet;
import dev.emberline.modules.Modules;
import dev.emberline.modules.Program;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.Trails;
import dev.emberline.modules.Transform;
import dev.emberline.param.Settings;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.Columns;
import dev.emberline.pool.Sampler;
import dev.emberline.pool.Space;
import dev.emberline.pool.TrailStore;
import dev.emberline.value.Scalar;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One emitter, compiled: its program, its clock, its emission and the size of its pool. Immutable and shared. */
public final class Blueprint {
    /** The room that a pool starts with if its births depend on the game, and {@code maxParticles} gives no hint. */
    private static final int FIRST_GUESS = 1024;

    /** A trail is freed on the first tick after it has expired. */
    private static final long LONGEST_TICK = Nanos.SECOND / 60;

    /** How far a particle that carries sub-emitters has travelled, plus 1; 0 until its first step. */
    static final Attribute<float[]> ODOMETER = Attribute.floats("odometer");

    final Emitter emitter;
    final Program program;
    final boolean isChild;
    final boolean inWorld;

    /**
     * Whether a particle's path follows from its birth alone, and its birth needs no ticks. That holds for a procedural
     * emitter, and also for one whose only reason is world space: it cannot sleep, but it need not be integrated.
     */
    final boolean isBallistic;

    final Pose placement;
    final Clock clock;
    final long delay;
    final Main.CullingMode culling;
    final Sampler lifetime;
    final Sampler startAge;
    final boolean startsAged;
    final Sampler rate;
    final Sampler distanceRate;
    final List<Firings> bursts;
    final long longestLife;

    /** The instant of the last birth of the first cycle's bursts. */
    final long lastBurst;

    /** The instant after which nothing is born, or {@link Nanos#NEVER}. */
    final long lastBirth;

    /** The most particles alive at once: {@code maxParticles}, or less if the settings cannot have that many. */
    final int capacity;

    /**
     * The room that the pool starts with; for a sub-emitter, for each event. It is the capacity, unless the game decides the
     * births. Such a pool grows when it must.
     */
    final int expected;

    final boolean canFill;
    /** How long a trail's points last, as a share of the lifetime; below 0 if particles leave no trails. */
    final double trailShare;

    /** The most trails for each particle that the pool has room for. Trails outlive their particles. */
    final double trailsPerParticle;

    /** About how many births a second a full pool admits. */
    final double turnover;

    final List<Attribute<?>> stored;
    final List<Attribute<?>> recorded;
    final List<Attribute<?>> shown;
    private final Renderer.Style style;
    private final boolean procedural;

    /**
     * Compiles an emitter.
     *
     * @param highest the highest value of each of the effect's inputs
     */
    Blueprint(Emitter emitter, boolean isChild, Program program, double[] highest) {
        this.emitter = emitter;
        this.program = program;
        this.isChild = isChild;
        procedural = !isChild && program.reasons().isEmpty();
        isBallistic = procedural
                || (!isChild
                        && !program.needs(Program.Need.SOURCE_VELOCITY)
                        && program.reasons().stream()
                                .allMatch(reason -> reason.param().equals(Optional.of(Main.SIMULATION_SPACE))));
        ModuleSet modules = emitter.modules();
        Settings<Main> main = modules.effective(Modules.MAIN);
        inWorld = main.get(Main.SIMULATION_SPACE) == Space.WORLD;
        placement = Transform.of(modules);
        culling = main.get(Main.CULLING_MODE);
        style = Renderer.Style.of(modules);
        lifetime = program.sampler(main, Main.START_LIFETIME);
        startAge = program.sampler(main, Main.START_AGE);
        startsAged = !startAge.isZero();
        longestLife = Nanos.of(Math.max(0, lifetime.max(highest)));
        delay = Nanos.of(main.get(Main.START_DELAY));
        clock = clockOf(main);

        int limit = emitter.enabled() ? main.get(Main.MAX_PARTICLES) : 0;
        double typicalLife = (Math.max(0, lifetime.min(highest) - startAge.magnitude(highest))
                        + lifetime.max(highest)
                        - Math.max(0, startAge.min(highest)))
                / 2;
        Settings<Emission> emission = modules.isOn(Modules.EMISSION) && longestLife > Clock.TIE
                ? Turnover.bounded(modules.get(Modules.EMISSION), program, limit, typicalLife, highest)
                : Modules.EMISSION.section().defaults().with(Emission.RATE_OVER_TIME, Scalar.of(0));
        rate = program.sampler(emission, Emission.RATE_OVER_TIME);
        distanceRate = program.sampler(emission, Emission.RATE_OVER_DISTANCE);
        bursts = emission.get(Emission.BURSTS).stream()
                .map(burst -> new Firings(burst, program))
                .toList();
        lastBurst = bursts.stream()
                .filter(burst -> burst.count() > 0)
                .mapToLong(burst -> burst.offset(burst.count() - 1))
                .max()
                .orElse(0);
        lastBirth = clock.looping() ? Nanos.NEVER : rate.isZero() && distanceRate.isZero() ? lastBurst : clock.cycle();

        double scheduled = mostBirths(longestLife, highest);
        boolean unscheduled = !distanceRate.isZero() || (program.keepsAll() && !isChild);
        canFill = scheduled > limit || unscheduled || isChild;
        capacity = canFill ? limit : (int) scheduled;
        int guess = isChild ? FIRST_GUESS / 16 : main.isDefault(Main.MAX_PARTICLES) ? FIRST_GUESS : limit;
        expected = (int) Math.min(capacity, unscheduled ? Math.max(scheduled, guess) : scheduled);

        turnover = Math.min(mostBirths(60 * Nanos.SECOND, highest) / 60, capacity / Math.max(1e-6, typicalLife));
        trailShare = program.trails()
                .filter(trails -> trails.mode() == Trails.Mode.PARTICLE)
                .map(trails -> Math.max(0, trails.lifetime().max(highest)))
                .orElse(-1.0);
        long trailLife = Nanos.round((double) longestLife * (1 + trailShare) + LONGEST_TICK * clock.speed());
        trailsPerParticle =
                trailShare < 0 ? 0 : scheduled > 0 ? mostBirths(trailLife, highest) / scheduled : 1 + trailShare;
        stored = storedAttributes();
        boolean fromOnePoint = program.startsAtOrigin() && !framesVary();
        recorded = stored.stream()
                .filter(attribute -> !attribute.equals(Columns.DEATH)
                        && !Columns.REMAINDER.contains(attribute)
                        && !(fromOnePoint && Columns.POSITION.contains(attribute)))
                .toList();
        shown = shownAttributes();
    }

    private Clock clockOf(Settings<Main> main) {
        boolean looping = main.get(Main.LOOPING);
        long cycle = program.cycle();
        long warm = (longestLife - Clock.TIE + cycle - 1) / cycle * cycle;
        long offset = isChild ? 0 : looping && main.get(Main.PREWARM) ? warm : -delay;
        return new Clock(main.get(Main.SIMULATION_SPEED), offset, cycle, looping, program.repeat());
    }

    /** The most births in any stretch of time, for every seed. */
    private double mostBirths(long stretch, double[] highest) {
        long emitting = clock.looping() ? stretch : Math.min(stretch, clock.cycle());
        // Each cycle of a random rate starts from a remainder of its own, which can add a birth.
        double spare = 2 + (rate.isRandom() ? Math.ceil((double) emitting / clock.cycle()) + 1 : 0);
        double byRate = rate.max(highest) > 0
                ? Math.ceil(rate.max(highest) * Nanos.seconds(emitting + 4 * Clock.TIE)) + spare
                : 0;
        return byRate
                + bursts.stream()
                        .mapToDouble(burst -> burst.mostBirths(stretch, clock, highest))
                        .sum();
    }

    /** Where in its cycle a birth falls, as 0..1, or 0 if nothing depends on it. That saves two divisions a birth. */
    double phaseAt(long instant) {
        return program.readsCycleTime() ? clock.phase(instant) : 0;
    }

    double ageAtBirth(double phase, int id, double[] inputs) {
        return startsAged ? Math.max(0, startAge.value(phase, id, inputs)) : 0;
    }

    /** The births that the rate over time makes in a cycle, with some values of the inputs. A random rate gives its least. */
    public double birthsPerCycle(double[] inputs) {
        RateProfile profile = new RateProfile(rate, clock.cycle());
        profile.mix(0);
        return rate.gain(inputs) * profile.total();
    }

    /** Whether particles can differ in the emitter's place, axes and scale at their birth. */
    boolean framesVary() {
        return inWorld || isChild;
    }

    boolean carriesChildren() {
        return program.links().stream().anyMatch(link -> link.event() == SubEmitter.Event.BIRTH);
    }

    private List<Attribute<?>> storedAttributes() {
        Set<Attribute<?>> all = new LinkedHashSet<>(List.of(Columns.ID, Columns.BORN, Columns.DEATH, Columns.LIFETIME));
        all.addAll(Columns.POSITION);
        all.addAll(Columns.VELOCITY);
        all.addAll(Columns.REMAINDER);
        all.addAll(program.stored());
        if (inWorld) {
            all.addAll(List.of(Columns.SCALE, Columns.MIRRORED));
        }
        if (framesVary() && program.needs(Program.Need.ORIGIN)) {
            all.addAll(Columns.ORIGIN);
        }
        if (inWorld && program.needs(Program.Need.AXES)) {
            all.addAll(Columns.AXES);
        }
        if (isChild) {
            all.add(Attribute.ROTATION);
        }
        if (carriesChildren()) {
            all.add(ODOMETER);
        }
        return List.copyOf(all);
    }

    private List<Attribute<?>> shownAttributes() {
        Set<Attribute<?>> all = new LinkedHashSet<>(Columns.POSITION);
        all.addAll(List.of(Attribute.WIDTH, Attribute.HEIGHT));
        all.addAll(Columns.COLOR);
        all.addAll(program.shown());
        stored.stream()
                .filter(List.of(Attribute.ROTATION, Columns.MIRRORED)::contains)
                .forEach(all::add);
        return List.copyOf(all);
    }

    /** The most particles alive at once. */
    public int capacity() {
        return capacity;
    }

    /** Whether births or trails can be dropped for lack of room. */
    public boolean mayDrop() {
        return canFill || capacity * trailsPerParticle > TrailStore.MOST;
    }

    /** Whether the settings have a closed form. */
    public boolean isProcedural() {
        return procedural;
    }

    public Emitter emitter() {
        return emitter;
    }

    public Program program() {
        return program;
    }

    public Renderer.Style style() {
        return style;
    }

    public Clock clock() {
        return clock;
    }

    public List<Firings> bursts() {
        return bursts;
    }

    /** The instant after which nothing is born, or {@link Nanos#NEVER}. */
    public long lastBirth() {
        return lastBirth;
    }

    public boolean isChild() {
        return isChild;
    }

    public boolean isInWorld() {
        return inWorld;
    }

    /** Everything that decides the state kept from tick to tick. If it is equal, checkpoints still hold. */
    List<Object> stateKey() {
        List<Object> key = new ArrayList<>(
                List.of(emitter.enabled(), emitter.settings().get(Emitter.SEED), isChild, capacity, stored, recorded));
        ModuleSet modules = emitter.modules();
        modules.types().stream()
                .filter(type -> modules.isOn(type) && program.affectsState(type))
                .map(modules::get)
                .forEach(key::add);
        return key;
    }
}
