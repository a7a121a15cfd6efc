package dev.emberline.sim;

import dev.emberline.math.Nanos;
import dev.emberline.math.Pose;
import dev.emberline.model.Effect;
import dev.emberline.model.Emitter;
import dev.emberline.model.Input;
import dev.emberline.modules.Envelope;
import dev.emberline.modules.Guide;
import dev.emberline.modules.Looks;
import dev.emberline.modules.Main;
import dev.emberline.modules.ModuleSet;
import dev.emberline.modules.Modules;
import dev.emberline.modules.Program;
import dev.emberline.modules.Reason;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Solids;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import dev.emberline.modules.Trails;
import dev.emberline.modules.Transform;
import dev.emberline.param.Param;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.Batch;
import dev.emberline.pool.Columns;
import dev.emberline.pool.Kernel;
import dev.emberline.pool.Space;
import dev.emberline.pool.Stage;
import dev.emberline.pool.TrailStore;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * One emitter, compiled: its kernels, its columns, its births, its look and its reasons against procedural mode. It is
 * immutable, and shared by all instances.
 */
public final class Blueprint {
    /** How far a particle that carries sub-emitters has travelled, plus 1; 0 until its first step. */
    static final Attribute<float[]> ODOMETER = Attribute.floats("odometer");

    /** A trail is freed on the first tick after it has expired. */
    private static final long LONGEST_TICK = Nanos.SECOND / 60;

    public final Emitter source;
    public final boolean isChild;
    public final boolean inWorld;
    public final BirthPlan births;
    public final Clock clock;
    public final Renderer.Style style;
    public final Program.Tiles tiles;
    public final Optional<Trails.Style> trails;
    public final List<Guide> guides;
    public final Set<Param<?, ?>> limitedCurves;

    /** Why its own settings are not procedural. {@link CompiledEffect#verdict} adds those of its parents. */
    public final List<Reason> reasons;

    /**
     * Whether a particle's path follows from its birth alone, and its birth needs no ticks. That holds for a procedural
     * emitter, and also for one whose only reason is world space: it cannot sleep, but it need not be stepped.
     */
    final boolean hasClosedForm;

    /** Whether the game can emit into it, as after any change from code. */
    public final boolean takesEmits;

    /** Whether the game is likely to change it during play: it has inputs, or has been changed before. */
    final boolean expectsChange;

    final Pose placement;
    final Main.CullingMode culling;
    final List<SubEmitters.Link> links;
    final List<Consumer<Envelope>> bounds;
    final Optional<Solids> colliders;
    final Looks looks;
    final float fall;
    final boolean shiftsAge;

    /** How long a trail's points last, as a share of the lifetime; below 0 if particles leave no trails. */
    final double trailShare;

    /** The most trails for each particle that the pool has room for. Trails outlive their particles. */
    final double trailsPerParticle;

    /** The columns of a stepped particle, of a birth record, and of a shown particle. */
    final List<Attribute<?>> stored;

    final List<Attribute<?>> recorded;
    final List<Attribute<?>> shown;
    final Map<Attribute<float[]>, Float> constants;

    /** Everything that decides the state kept from tick to tick. If it is equal, checkpoints still hold. */
    final List<Object> stateKey;

    private final Kernel[][] kernels;
    private final Set<Program.Need> needs;

    /** Compiles an emitter that stands alone. */
    public Blueprint(ModuleSet modules) {
        this(Effect.of("", Emitter.of("", 0, modules)), 0, false, Nanos.NEVER);
    }

    /**
     * Compiles one of an effect's emitters.
     *
     * @param changed whether the game has changed it
     * @param period the time after which the effect repeats, or {@link Nanos#NEVER}
     */
    Blueprint(Effect effect, int index, boolean changed, long period) {
        source = effect.emitters().get(index);
        isChild = !effect.graph().parentsOf(index).isEmpty();
        takesEmits = isChild || changed;
        ModuleSet modules = source.modules();
        Map<String, int[]> inputs = effect.inputsOf(source.name());
        expectsChange = takesEmits || !inputs.isEmpty();
        Program program = new Program(modules, inputs, takesEmits, isChild ? Nanos.NEVER : period);
        kernels = Stream.of(Stage.values()).map(program::kernelsAt).toArray(Kernel[][]::new);
        needs = program.needs;
        reasons = List.copyOf(program.reasons);
        guides = List.copyOf(program.guides);
        limitedCurves = Set.copyOf(program.limitedCurves);
        links = List.copyOf(program.links);
        bounds = List.copyOf(program.bounds);
        constants = Map.copyOf(program.constants);
        tiles = program.tiles;
        trails = program.trails;
        colliders = program.colliders;
        fall = program.fall;
        shiftsAge = program.stored.contains(Columns.AGE_SHIFT);
        looks = new Looks(program);
        style = Renderer.Style.of(modules);
        placement = Transform.of(modules);
        inWorld = modules.effective(Modules.MAIN).get(Main.SIMULATION_SPACE) == Space.WORLD;
        culling = modules.effective(Modules.MAIN).get(Main.CULLING_MODE);
        hasClosedForm = !isChild && !needs(Program.Need.SOURCE_VELOCITY) && reasons.size() == (inWorld ? 1 : 0);

        double[] highest = effect.inputs().stream()
                .mapToDouble(input -> input.get(Input.MAX))
                .toArray();
        births = new BirthPlan(program, source.enabled(), isChild, changed, highest);
        clock = births.clock;
        trailShare = trails.filter(each -> each.mode() == Trails.Mode.PARTICLE)
                .map(each -> Math.max(0, each.lifetime().max(highest)))
                .orElse(-1.0);
        trailsPerParticle = trailShare < 0 ? 0 : trailsPerParticle();

        stored = storedColumns(program);
        boolean fromOnePoint = !needs(Program.Need.BIRTH_POSITION) && !framesVary();
        recorded = stored.stream()
                .filter(column -> !column.equals(Columns.DEATH)
                        && !Columns.REMAINDER.contains(column)
                        && !(fromOnePoint && Columns.POSITION.contains(column)))
                .toList();
        shown = shownColumns(program);
        stateKey = List.of(
                source.name(),
                source.enabled(),
                source.settings().get(Emitter.SEED),
                isChild,
                births.capacity,
                stored,
                recorded,
                modules.types().stream()
                        .filter(type -> modules.isOn(type) && program.affectsState(type))
                        .map(modules::get)
                        .toList());
    }

    private double trailsPerParticle() {
        double particles = births.mostBirths(births.longestLife);
        long trailLife = Nanos.round((double) births.longestLife * (1 + trailShare) + LONGEST_TICK * clock.speed());
        return particles > 0 ? births.mostBirths(trailLife) / particles : 1 + trailShare;
    }

    private List<Attribute<?>> storedColumns(Program program) {
        Set<Attribute<?>> all = new LinkedHashSet<>(List.of(Columns.ID, Columns.BORN, Columns.DEATH, Columns.LIFETIME));
        all.addAll(Columns.POSITION);
        all.addAll(Columns.VELOCITY);
        all.addAll(Columns.REMAINDER);
        all.addAll(program.stored);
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

    private List<Attribute<?>> shownColumns(Program program) {
        Set<Attribute<?>> all = new LinkedHashSet<>(Columns.POSITION);
        all.addAll(List.of(Attribute.WIDTH, Attribute.HEIGHT));
        all.addAll(Columns.COLOR);
        all.addAll(program.shown);
        stored.stream()
                .filter(List.of(Attribute.ROTATION, Columns.MIRRORED)::contains)
                .forEach(all::add);
        return List.copyOf(all);
    }

    /** Whether particles can differ in the emitter's place, axes and scale at their birth. */
    private boolean framesVary() {
        return inWorld || isChild;
    }

    boolean carriesChildren() {
        return links.stream().anyMatch(link -> link.event() == SubEmitter.Event.BIRTH);
    }

    @SuppressWarnings("EnumOrdinal") // the array is built from Stage.values()
    void run(Stage stage, Batch batch) {
        Kernel.applyAll(kernels[stage.ordinal()], batch);
    }

    @SuppressWarnings("EnumOrdinal")
    boolean has(Stage stage) {
        return kernels[stage.ordinal()].length > 0;
    }

    boolean needs(Program.Need need) {
        return needs.contains(need);
    }

    /** Whether births or trails can be dropped for lack of room. */
    public boolean mayDrop() {
        return births.canFill || births.capacity * trailsPerParticle > TrailStore.MOST;
    }

    /** Whether it can jump to any time, has fixed bounds, and can sleep. */
    public boolean isProcedural() {
        return hasClosedForm && !inWorld;
    }
}
