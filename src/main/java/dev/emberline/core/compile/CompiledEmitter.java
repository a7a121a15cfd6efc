package dev.emberline.core.compile;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Pose;
import dev.emberline.core.math.PosePath;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Input;
import dev.emberline.core.module.Coloring;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.EmitterContext;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.MotionEnvelope;
import dev.emberline.core.module.Outline;
import dev.emberline.core.module.Reason;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.module.SizeAndColor;
import dev.emberline.core.module.SolidList;
import dev.emberline.core.module.TextureSlots;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.ColumnLayout;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.Kernel;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.core.pool.TrailStore;
import dev.emberline.modules.Beam;
import dev.emberline.modules.Follow;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Shape;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import dev.emberline.modules.TextureMotion;
import dev.emberline.modules.Trails;
import dev.emberline.modules.Transform;
import dev.emberline.pool.Space;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One emitter, compiled: its kernels, its columns, its births, its look and its reasons against procedural mode. It is
 * immutable, and shared by all instances.
 */
public final class CompiledEmitter {
    /** How far a particle that carries sub-emitters has travelled, plus 1; 0 until its first step. */
    public static final Column<float[]> ODOMETER = Column.floats("odometer");

    /** A trail is freed on the first tick after it has expired. */
    private static final long LONGEST_TICK = Nanos.SECOND / 60;

    /** A mitred corner of a strip reaches this many radii. */
    private static final double BEAM_CORNER = 1.1;

    /** What admitting a birth, and the modules that every emitter has, always write. */
    private static final List<Column<?>> SET_AT_BIRTH = Stream.of(
                    List.of(
                            Columns.ID,
                            Columns.BORN,
                            Columns.DEATH,
                            Columns.LIFETIME,
                            Columns.AGE_SHIFT,
                            Columns.EPOCH,
                            Columns.SCALE,
                            Columns.START_WIDTH,
                            Columns.START_HEIGHT,
                            Columns.START_DEPTH),
                    Columns.POSITION,
                    Columns.VELOCITY,
                    Columns.START_COLOR,
                    Columns.ORIGIN,
                    Columns.AXES)
            .<Column<?>>flatMap(List::stream)
            .collect(Lists.immutable());

    public final Emitter source;
    public final boolean enabled;
    public final int seed;
    public final boolean fixedSeed;

    /** Whether it plays only from another emitter's particles, as a sub-emitter or as a follower. */
    public final boolean isChild;

    public final boolean isSubEmitter;

    /** The emitter that it follows. */
    public final @Nullable CompiledEmitter leader;

    public final Set<Follow.Trait> inherits;

    /** Whether another emitter follows it. */
    public final boolean leads;

    public final PosePath group;

    /** Whether a moving group or a leader's particles carry it, and whether its particles then ride along or are left behind. */
    public final boolean carried, rides;

    /** The time before which it shows nothing, since its group has not started. */
    public final long start;

    public final Coloring coloring;
    public final Optional<Beam.Style> beam;

    public final boolean readsInputs;
    public final boolean inWorld;
    public final BirthPlan births;
    public final EmitterClock clock;
    public final Renderer.Style style;
    public final EmitterBuilder.Tiles tiles;
    public final Optional<Trails.Style> trails;
    public final Optional<ParticleMesh.Style> mesh;
    public final Optional<TextureMotion.Wrap> wrap;
    private final Optional<ScalarSampler> swell;

    /** In their order. */
    public final List<ShadingStep.Use> shading;

    /** What the modules that are on name. */
    public final List<String> textures;

    public final List<Outline> guides;
    public final Set<Param<?, ?>> limitedCurves;

    /** Why its own settings are not procedural. {@link CompiledEffect#verdict} adds those of its parents. */
    public final List<Reason> reasons;

    /**
     * Whether a particle's path follows from its birth alone, and its birth needs no ticks. That holds for a procedural
     * emitter, and also for one whose only reason is world space: it cannot sleep, but it need not be stepped.
     */
    public final boolean hasClosedForm;

    /** Whether its kernels read only the particles, the inputs and the world's axes, so that instances can share a batch. */
    public final boolean sharesBatches;

    /** Whether the game can emit into it, as after any change from code. */
    public final boolean takesEmits;

    /** Whether the game is likely to change it during play: it has inputs, or has been changed before. */
    public final boolean expectsChange;

    /** Its pose on what carries it, or else in the effect; and its own transform alone. */
    public final Pose placement, transform;

    public final Main.CullingMode culling;
    public final List<SubEmitters.Link> links;
    public final List<Consumer<MotionEnvelope>> bounds;
    public final Optional<SolidList> colliders;
    public final SizeAndColor looks;
    public final float fall;
    public final boolean shiftsAge;

    /** How long a trail's points last, as a share of the lifetime; below 0 if particles leave no trails. */
    public final double trailShare;

    /** The most trails for each particle that the pool has room for. Trails outlive their particles. */
    public final double trailsPerParticle;

    /** The columns of a stepped particle, of a birth record, and of a shown particle without and with its age and velocity. */
    public final ColumnLayout stored;

    public final ColumnLayout recorded;
    public final ColumnLayout shown;
    public final ColumnLayout inspected;

    /** The stored columns that are 0 at birth unless a kernel sets them. */
    public final Column<?>[] zeroAtBirth;

    /** See {@link EmitterBuilder#directions}. */
    public final List<List<Column<float[]>>> directions;

    public final Map<Column<float[]>, Float> constants;

    /** Everything that decides the state kept from tick to tick. If it is equal, checkpoints still hold. */
    public final List<Object> stateKey;

    private final Kernel[][] kernels;
    /** A bit for each need, and one for each stage that has kernels. They are asked for many times in a frame. */
    private final int needs;

    private final int stages;

    /** Compiles an emitter that stands alone. */
    public CompiledEmitter(ModuleSet modules) {
        this(Effect.of("", Emitter.of("", 0, modules)), 0, null, false, Nanos.NEVER, 1);
    }

    /**
     * Compiles one of an effect's emitters.
     *
     * @param changed whether the game has changed it
     * @param period the time after which the effect repeats, or {@link Nanos#NEVER}
     */
    CompiledEmitter(
            Effect effect, int index, @Nullable CompiledEmitter leader, boolean changed, long period, double quality) {
        this.leader = leader;
        source = effect.emitters().get(index);
        isChild = !effect.graph().parentsOf(index).isEmpty();
        isSubEmitter = effect.graph().isSubEmitter(index);
        takesEmits = isSubEmitter || changed;
        group = effect.groupTree().path(source.group());
        start = Nanos.of(group.start);
        ModuleSet modules = Thinning.modules(effect, index, quality)
                .with(
                        Main.SIMULATION_SPEED,
                        Math.min(Main.FASTEST, source.modules().get(Main.SIMULATION_SPEED) * group.speed));
        readsInputs = effect.simulatesInputs(source.name());
        expectsChange = takesEmits || readsInputs;
        List<Emitter> followers = effect.graph().childrenOf(index).stream()
                .filter(child -> effect.graph().leaderOf(child) == index)
                .map(effect.emitters()::get)
                .collect(Lists.immutable());
        leads = !followers.isEmpty();
        inherits = leader == null ? Set.of() : Follow.traits(modules);
        EmitterBuilder builder = new EmitterBuilder(modules, contextOf(effect, followers, period));
        carried = builder.isCarried();
        rides = carried && modules.effective(Modules.MAIN).get(Main.SIMULATION_SPACE) == Space.LOCAL;
        coloring = builder.coloring(Modules.PARTICLE_COLORS);
        beam = builder.beam;
        kernels = Stream.of(KernelStage.values()).map(builder::kernelsAt).toArray(Kernel[][]::new);
        needs = builder.needs.stream().mapToInt(CompiledEmitter::bit).sum();
        stages = Stream.of(KernelStage.values())
                .filter(stage -> builder.kernelsAt(stage).length > 0)
                .mapToInt(CompiledEmitter::bit)
                .sum();
        enabled = source.enabled();
        seed = source.settings().get(Emitter.SEED);
        fixedSeed = source.modules().get(Main.FIXED_SEED);

        reasons = List.copyOf(builder.reasons);
        guides = List.copyOf(builder.guides);
        limitedCurves = Set.copyOf(builder.limitedCurves);
        links = List.copyOf(builder.links);
        directions = List.copyOf(builder.directions);
        bounds = List.copyOf(builder.bounds);
        constants = Map.copyOf(builder.constants);
        tiles = builder.tiles;
        trails = builder.trails;
        shading = builder.shading.stream()
                .sorted(Comparator.comparingInt(use -> use.step().order))
                .collect(Lists.immutable());
        mesh = builder.mesh;
        wrap = builder.wrap;
        swell = builder.swell;
        textures = TextureSlots.names(modules, modules::isOn).collect(Lists.immutable());
        colliders = builder.colliders;
        fall = builder.fall;
        shiftsAge = builder.stored.contains(Columns.AGE_SHIFT);
        looks = new SizeAndColor(builder);
        style = new Renderer.Style(modules);
        transform = Transform.of(modules);
        placement = carried || group.equals(PosePath.ROOT) ? transform : group.place(transform, 0);
        inWorld = modules.effective(Modules.MAIN).get(Main.SIMULATION_SPACE) == Space.WORLD;
        culling = modules.effective(Modules.MAIN).get(Main.CULLING_MODE);
        hasClosedForm = !isSubEmitter
                && (leader == null || leader.isProcedural())
                && !needs(EmitterBuilder.Need.SOURCE_VELOCITY)
                && reasons.size() == (inWorld ? 1 : 0);

        double[] highest = effect.highestInputs();
        births = new BirthPlan(builder, enabled, isSubEmitter, leader == null ? null : leader.births, changed, highest);
        clock = births.clock;
        sharesBatches = !carried
                && !leads
                && (hasClosedForm
                        || (!isChild
                                && links.isEmpty()
                                && !trails.isPresent()
                                && !needs(EmitterBuilder.Need.SURROUNDINGS)
                                && !needs(EmitterBuilder.Need.CLOCK)
                                && births.turnover < 60 * ParticleBatch.SIZE));
        trailShare = trails.filter(each -> each.mode() == Trails.Mode.PARTICLE)
                .map(each -> Math.max(0, each.lifetime().max(highest)))
                .orElse(-1.0);
        trailsPerParticle = trailShare < 0 ? 0 : trailsPerParticle();

        List<Column<?>> kept = storedColumns(builder), visible = shownColumns(builder, kept);
        stored = new ColumnLayout(kept);
        List<Column<?>> records = kept.stream().filter(this::isRecorded).collect(Lists.immutable());
        recorded = new ColumnLayout(records);
        shown = shownLayout(visible);
        inspected = shownLayout(Stream.of(visible, Columns.VELOCITY, List.of(Columns.AGE, Columns.LIFETIME))
                .<Column<?>>flatMap(List::stream)
                .collect(Lists.immutable()));
        zeroAtBirth =
                kept.stream().filter(column -> !SET_AT_BIRTH.contains(column)).toArray(Column<?>[]::new);
        stateKey = List.of(
                source.name(),
                enabled,
                source.settings().get(Emitter.SEED),
                isChild,
                leads,
                effect.groupTree().motionOf(source.group()),
                effect.inputs().stream()
                        .map(input -> effect.groupTree().motionOf(input.get(Input.GROUP)))
                        .collect(Lists.immutable()),
                births.capacity,
                kept,
                records,
                Shape.MODEL.appliesTo(modules.effective(Modules.SHAPE)) ? effect.models() : List.of(),
                modules.types().stream()
                        .filter(type -> modules.isOn(type) && builder.affectsState(type))
                        .map(modules::get)
                        .collect(Lists.immutable()));
    }

    private EmitterContext contextOf(Effect effect, List<Emitter> followers, long period) {
        return new EmitterContext(
                effect.models(),
                effect.inputsOf(source.name()),
                input -> effect.groupTree()
                        .path(effect.inputs().get(input / Input.NUMBERS).get(Input.GROUP)),
                takesEmits,
                isChild ? Nanos.NEVER : period,
                group,
                Optional.of(effect.groupTree().recolor(source.group()))
                        .filter(any -> source.settings().get(Emitter.RECOLOR)),
                leader != null,
                followers.stream()
                        .flatMap(follower -> Follow.traits(follower.modules()).stream())
                        .collect(Collectors.toSet()));
    }

    /** Whether a birth record needs a stored column. A rider's frame is its carrier's of the moment, and so is not recorded. */
    private boolean isRecorded(Column<?> column) {
        if (Columns.POSITION.contains(column)) {
            return needs(EmitterBuilder.Need.BIRTH_POSITION) || (framesVary() && !rides);
        }
        boolean ofFrame = column.equals(Columns.SCALE)
                || Stream.of(Columns.ORIGIN, Columns.AXES, Columns.CARRIER_FRAME, Columns.INHERITED_COLOR)
                        .anyMatch(part -> part.contains(column));
        return column.equals(Columns.DEATH)
                ? leader != null
                : !Columns.REMAINDER.contains(column) && !(rides && ofFrame);
    }

    private double trailsPerParticle() {
        double particles = births.mostBirths(births.longestLife);
        long trailLife = Nanos.round((double) births.longestLife * (1 + trailShare) + LONGEST_TICK * clock.speed());
        return particles > 0 ? births.mostBirths(trailLife) / particles : 1 + trailShare;
    }

    private List<Column<?>> storedColumns(EmitterBuilder builder) {
        Set<Column<?>> all = new LinkedHashSet<>(List.of(Columns.ID, Columns.BORN, Columns.DEATH, Columns.LIFETIME));
        all.addAll(Columns.POSITION);
        all.addAll(Columns.VELOCITY);
        all.addAll(Columns.REMAINDER);
        all.addAll(builder.stored);
        if (inWorld) {
            all.addAll(List.of(Columns.SCALE, Columns.MIRRORED));
        }
        if (carried) {
            all.add(Columns.SCALE);
        }
        if (rides) {
            all.addAll(Columns.CARRIER_FRAME);
        }
        if (leads) {
            all.add(Columns.SERIAL);
        }
        if (framesVary() && builder.needs(EmitterBuilder.Need.ORIGIN)) {
            all.addAll(Columns.ORIGIN);
        }
        if (builder.framesVary() && builder.needs(EmitterBuilder.Need.AXES)) {
            all.addAll(Columns.AXES);
        }
        if (isSubEmitter) {
            all.add(Columns.ROTATION);
        }
        if (carriesChildren()) {
            all.add(ODOMETER);
        }
        return List.copyOf(all);
    }

    private List<Column<?>> shownColumns(EmitterBuilder builder, List<Column<?>> kept) {
        Set<Column<?>> all = new LinkedHashSet<>(Columns.POSITION);
        all.addAll(List.of(Columns.WIDTH, Columns.HEIGHT));
        all.addAll(Columns.COLOR);
        all.addAll(builder.shown);
        kept.stream()
                .filter(List.of(Columns.ROTATION, Columns.MIRRORED)::contains)
                .forEach(all::add);
        return List.copyOf(all);
    }

    private ColumnLayout shownLayout(List<Column<?>> columns) {
        return needs(EmitterBuilder.Need.HEIGHT) ? new ColumnLayout(columns) : ColumnLayout.ofSquares(columns);
    }

    /** Whether particles can differ in the emitter's place, axes and scale at their birth. */
    private boolean framesVary() {
        return inWorld || isChild || carried;
    }

    /** The farthest that any part of a particle's quad or mesh lies from it, however it is turned. */
    public double radius(double width, double height, double depth, double speed, double[] inputs) {
        if (beam.isPresent()) {
            return width * beam.get().strip().width().magnitude(inputs) / 2 * BEAM_CORNER;
        }
        if (!mesh.isPresent()) {
            return style.radius(width, height, speed);
        }
        return mesh.get()
                        .template()
                        .radius(
                                width,
                                height,
                                depth,
                                mesh.get().lift().magnitude(inputs),
                                swell.isPresent() ? swell.get().magnitude(inputs) / 2 : 0)
                + Numbers.length(width * style.pivot.x(), height * style.pivot.y(), 0);
    }

    public boolean carriesChildren() {
        return links.stream().anyMatch(link -> link.event() == SubEmitter.Event.BIRTH);
    }

    @SuppressWarnings("EnumOrdinal") // the array is built from Stage.values()
    public void run(KernelStage stage, ParticleBatch batch) {
        Kernel.applyAll(kernels[stage.ordinal()], batch);
    }

    public boolean has(KernelStage stage) {
        return (stages & bit(stage)) != 0;
    }

    public boolean needs(EmitterBuilder.Need need) {
        return (needs & bit(need)) != 0;
    }

    @SuppressWarnings("EnumOrdinal")
    private static int bit(Enum<?> constant) {
        return 1 << constant.ordinal();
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
