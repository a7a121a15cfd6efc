package dev.emberline.core.module;

import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.mesh.MeshShapes;
import dev.emberline.core.mesh.MeshTemplate;
import dev.emberline.core.mesh.Model;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.Kernel;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.core.pool.TintSampler;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Beam;
import dev.emberline.modules.Follow;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.modules.Shape;
import dev.emberline.modules.SubEmitters;
import dev.emberline.modules.TextureMotion;
import dev.emberline.modules.Trails;
import dev.emberline.modules.Variety;
import dev.emberline.pool.Space;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What an emitter's modules add to while it is compiled: kernels by stage, the columns that those need, their share of the
 * bounds, and their reasons against procedural mode. The compiled emitter takes its parts from the public fields.
 */
public final class EmitterBuilder {
    /** What a kernel reads or writes that is not prepared unless asked for. */
    public enum Need {
        DRAG,
        DRIFT,
        SPEED_MODIFIER,
        AXES,
        /** The world's axes in simulation space, which differ between instances that started with different rotations. */
        WORLD_AXES,
        ORIGIN,
        SOURCE_VELOCITY,
        /** The step's own instants or its tick, beyond each particle's span. */
        CLOCK,
        /** Colliders, volumes or fields, placed in simulation space. */
        SURROUNDINGS,
        /** Ages worked out again after a contact, which can add to them. */
        NEW_AGES,
        /** Size on every tick, not only when it is shown. */
        SIZES,
        /** Size and colour on every tick, not only when they are shown. */
        LOOKS,
        /** A position for each birth. Without this, all are born at the emitter's own place. */
        BIRTH_POSITION,
        /** A height for each particle. Without this, it is always the width. */
        HEIGHT,
        /** As {@link #HEIGHT}, for a mesh's depth. */
        DEPTH
    }

    /** The grid of frames in a texture. */
    public record Tiles(int columns, int rows) {}

    public final Set<Need> needs = EnumSet.noneOf(Need.class);

    /** What modules keep with each particle from step to step. */
    public final Set<Column<?>> stored = new LinkedHashSet<>();

    /** What drawing reads, beyond position, size and colour. */
    public final Set<Column<?>> shown = new LinkedHashSet<>();

    /** The stored vectors that kernels set in the emitter's axes at birth. They are turned and scaled as the velocity is. */
    public final List<List<Column<float[]>>> directions = new ArrayList<>();

    /** The start values that are the same for every particle, and so are not stored. */
    public final Map<Column<float[]>, Float> constants = new LinkedHashMap<>();

    public final List<Consumer<MotionEnvelope>> bounds = new ArrayList<>();
    public final List<Reason> reasons = new ArrayList<>();

    /** The parameters that {@link CurveLimit} applies to. */
    public final Set<Param<?, ?>> limitedCurves = new HashSet<>();

    /** The outlines of the shape, colliders, volumes and fields. */
    public final List<Outline> guides = new ArrayList<>();

    public final List<SubEmitters.Link> links = new ArrayList<>();
    public final List<ShadingStep.Use> shading = new ArrayList<>();
    public Optional<Trails.Style> trails = Optional.empty();
    public Optional<Beam.Style> beam = Optional.empty();
    public Optional<ParticleMesh.Style> mesh = Optional.empty();

    /** Twice the farthest that a mesh's vertices move along their normals. */
    public Optional<ScalarSampler> swell = Optional.empty();

    /** What lies outside the main texture, if a module says. */
    public Optional<TextureMotion.Wrap> wrap = Optional.empty();

    public Optional<SolidList> colliders = Optional.empty();
    public Tiles tiles = new Tiles(1, 1);

    /** An acceleration along the world's Y that is the same for every particle, before the emitter's scale. It needs no kernel. */
    public float fall;

    /** The first factor of the colour, which comes before every kernel. */
    @Nullable
    public TintSampler colorOverLife;

    private final ModuleSet modules;
    private final EmitterContext context;
    private final Map<KernelStage, List<Kernel>> kernels = new EnumMap<>(KernelStage.class);
    private final Set<ModuleType<?>> moving = new HashSet<>();
    private final Set<ModuleType<?>> sizing = new HashSet<>();
    private final Set<ModuleType<?>> curved = new HashSet<>();
    private final Set<ModuleType<?>> actingAtBirth = new HashSet<>();
    private ModuleType<?> compiling = Modules.MAIN;

    /** Lets each of an emitter's modules add its part. */
    public EmitterBuilder(ModuleSet modules, EmitterContext context) {
        this.modules = modules;
        this.context = context;
        if (context.storesAll()) {
            need(Need.HEIGHT);
        }
        if (context.passedOn().contains(Follow.Trait.ROTATION)) {
            need(Need.AXES);
        }
        if (context.passedOn().contains(Follow.Trait.SIZE) || context.passedOn().contains(Follow.Trait.COLOR)) {
            need(Need.LOOKS);
        }
        Modules.ALL.forEach(this::compile);
    }

    public EmitterContext context() {
        return context;
    }

    /** Whether a moving group or another emitter's particles carry the emitter. */
    public boolean isCarried() {
        return context.follows() || context.group().moves;
    }

    /** Whether its particles can differ in the emitter's axes. */
    public boolean framesVary() {
        return isCarried() || modules.effective(Modules.MAIN).get(Main.SIMULATION_SPACE) == Space.WORLD;
    }

    /** The colouring of whatever some of the parameters multiply. */
    public Coloring coloring(List<? extends Param<?, ?>> params) {
        return new Coloring(
                params.stream()
                        .filter(param -> modules.isOn(Modules.owner(param)))
                        .flatMapToInt(param ->
                                IntStream.of(inputsOf(Modules.owner(param).key() + "/" + param.key())))
                        .toArray(),
                context.recolor());
    }

    /** A point in the emitter's group, unless an input places it. Of several inputs the last counts. */
    public <M> PlacedPoint point(Settings<M> settings, Param<M, Vec3> param) {
        int[] placing = inputsOf(settings.section().path() + "/" + param.key());
        int input = placing.length == 0 ? -1 : placing[placing.length - 1];
        return new PlacedPoint(
                settings.get(param),
                input,
                input < 0 ? context.group() : context.inputFrames().apply(input));
    }

    private int[] inputsOf(String path) {
        return context.inputs().getOrDefault(path, new int[0]);
    }

    private <M> void compile(ModuleType<M> type) {
        compiling = type;
        // Particles cannot be born without a shape and start values, so those two fall back to defaults.
        if (modules.isOn(type) || type.equals(Modules.MAIN)) {
            type.compile(modules.effective(type), this);
        } else if (type.equals(Modules.SHAPE)) {
            Modules.SHAPE.compile(Modules.SHAPE.section().defaults().with(Shape.KIND, Shape.Type.POINT), this);
        }
    }

    public ModuleSet modules() {
        return modules;
    }

    /** The triangles of one of the effect's models. Until one is chosen, a box stands in. */
    public MeshTemplate model(String name) {
        return context.models().stream()
                .filter(model -> model.get(Model.NAME).equals(name))
                .findFirst()
                .map(Model::mesh)
                .orElseGet(MeshShapes::box);
    }

    /** The length of a cycle in nanoseconds. */
    public long cycle() {
        return Nanos.of(
                Math.max(Nanos.SHORTEST_PERIOD, modules.effective(Modules.MAIN).get(Main.DURATION)));
    }

    /** The cycles after which births and random numbers repeat, or {@link Nanos#NEVER}. */
    public long repeat() {
        Settings<Main> main = modules.effective(Modules.MAIN);
        if (main.get(Main.LOOPING) && main.get(Main.SEAMLESS)) {
            return 1;
        }
        return main.get(Main.LOOPING) && context.loop() != Nanos.NEVER
                ? Math.max(1, Numbers.round((double) context.loop() * main.get(Main.SIMULATION_SPEED) / cycle()))
                : Nanos.NEVER;
    }

    /** Whether any start value can depend on when in the cycle a particle is born. */
    public boolean readsCycleTime() {
        return !Collections.disjoint(curved, actingAtBirth);
    }

    /** Whether a module's settings can change what is stored from tick to tick, and not only how it looks. */
    public boolean affectsState(ModuleType<?> type) {
        return moving.contains(type)
                || type.equals(Modules.TRANSFORM)
                || type.equals(Modules.EMISSION)
                || (needs(Need.SIZES) && sizing.contains(type))
                || (needs(Need.LOOKS) && !type.equals(Modules.RENDERER));
    }

    public <M> ScalarSampler sampler(Settings<M> settings, Param<M, Scalar> param) {
        return sampler(settings, param, settings.get(param));
    }

    public <M> ScalarSampler sampler(Settings<M> settings, Param<M, ?> param, Scalar value) {
        String path = settings.section().path() + "/" + param.key();
        if (value.isCurved()) {
            curved.add(compiling);
        }
        return Variety.sampler(modules, param, value, Hash.channel(path), inputsOf(path));
    }

    public <M> TintSampler tint(Settings<M> settings, Param<M, Tint> param) {
        if (settings.get(param) instanceof Tint.Graded || settings.get(param) instanceof Tint.BetweenGradients) {
            curved.add(compiling);
        }
        return new TintSampler(
                settings.get(param), Hash.channel(settings.section().path() + "/" + param.key()));
    }

    /** Adds a kernel, which may write what its stage allows and what has been asked for with {@link #need}. */
    public void add(KernelStage stage, Kernel kernel) {
        kernels.computeIfAbsent(stage, first -> new ArrayList<>()).add(kernel);
        if (stage.isAtBirth()) {
            actingAtBirth.add(compiling);
        }
        if (stage != KernelStage.COLOR) {
            (stage == KernelStage.SIZE ? sizing : moving).add(compiling);
        }
    }

    public Kernel[] kernelsAt(KernelStage stage) {
        return kernels.getOrDefault(stage, List.of()).toArray(new Kernel[0]);
    }

    public void need(Need... wanted) {
        needs.addAll(List.of(wanted));
    }

    public void need(Space axes) {
        need(axes == Space.LOCAL ? Need.AXES : Need.WORLD_AXES);
    }

    public boolean needs(Need need) {
        return needs.contains(need);
    }

    /** Keeps a column with each particle. It is 0 at birth unless a kernel sets it. */
    public void store(Column<?> column) {
        stored.add(column);
        constants.remove(column);
    }

    /** Keeps a start value with each particle, unless it is the same for all. */
    public void storeUnless(boolean same, Column<float[]> column, double value) {
        if (same && !context.storesAll()) {
            constants.put(column, (float) value);
        } else {
            store(column);
        }
    }

    public void show(Column<?> column) {
        shown.add(column);
    }

    /** Shows a value that runs over a particle's life. */
    public void showOverLife(Column<float[]> column, ScalarSampler value) {
        show(column);
        add(KernelStage.COLOR, batch -> value.values(batch, batch.life, batch.column(column)));
    }

    /** Adds a step to the material. */
    public void shade(ShadingStep.Use use) {
        shading.add(use);
        if (use.step().numbers > 0) {
            shown.addAll(List.of(Columns.ID, Columns.AGE, Columns.LIFETIME));
        }
    }

    public void storeAndShow(Column<?> column) {
        store(column);
        show(column);
    }

    /** The module changes what is kept from tick to tick, through the kernels of others. */
    public void changesState() {
        moving.add(compiling);
    }

    public void bound(Consumer<MotionEnvelope> share) {
        bounds.add(share);
    }

    /** The module being on breaks procedural mode. Turning it off is the last fix offered. */
    public void breaks(String cause, Reason.Fix... better) {
        List<Reason.Fix> fixes = Lists.appended(List.of(better), Reason.Fix.turnOff(compiling));
        reasons.add(new Reason(compiling, Optional.empty(), cause, () -> fixes));
        changesState();
    }

    /** A parameter breaks procedural mode, and its default would not. */
    public <M, T> void breaks(Param<M, T> param, String cause, String reset) {
        breaks(param, cause, () -> List.of(Reason.Fix.reset(reset, param)));
    }

    public void breaks(Param<?, ?> param, String cause, Supplier<List<Reason.Fix>> fixes) {
        reasons.add(new Reason(compiling, Optional.of(param), cause, fixes));
    }
}
