package dev.emberline.modules;

import dev.emberline.math.Hash;
import dev.emberline.math.Lanes;
import dev.emberline.math.Nanos;
import dev.emberline.math.Pose;
import dev.emberline.param.Lists;
import dev.emberline.param.Param;
import dev.emberline.param.Settings;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.Batch;
import dev.emberline.pool.Kernel;
import dev.emberline.pool.Sampler;
import dev.emberline.pool.Space;
import dev.emberline.pool.Stage;
import dev.emberline.pool.Surroundings;
import dev.emberline.pool.TintSampler;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An emitter's modules, compiled: kernels by stage, the attributes that they need, their share of the bounds, and the
 * reasons that they give. Modules fill it in its constructor; after that it is immutable and shared by all instances.
 */
public final class Program {
    /** A shorter cycle, in seconds, counts as this, which bounds the work. */
    public static final double SHORTEST_CYCLE = 1e-6;

    private final ModuleSet modules;
    private final Map<String, int[]> inputs;
    private final boolean keepsAll;
    private final long loop;
    private final Map<Stage, List<Kernel>> kernels = new EnumMap<>(Stage.class);
    private final Set<Attribute<?>> stored = new LinkedHashSet<>();
    private final Set<Attribute<?>> shown = new LinkedHashSet<>();
    private final Set<Need> needs = EnumSet.noneOf(Need.class);
    private final List<Fixed> fixed = new ArrayList<>();
    private final List<Consumer<Envelope>> bounds = new ArrayList<>();
    private final List<Reason> reasons = new ArrayList<>();
    private final Set<Param<?, ?>> limitedCurves = new HashSet<>();
    private final Set<ModuleType<?>> moving = new HashSet<>();
    private final Set<ModuleType<?>> sizing = new HashSet<>();
    private final Set<ModuleType<?>> curved = new HashSet<>();
    private final Set<ModuleType<?>> birthing = new HashSet<>();
    private final boolean readsCycleTime;
    private final Looks looks;
    private @Nullable TintSampler colorOverLife;
    private final List<Guide> guides = new ArrayList<>();
    private @Nullable Solids colliders;
    private ModuleType<?> compiling = Modules.MAIN;
    private float fall;
    private boolean atOrigin = true;
    private boolean square = true;
    private Tiles tiles = new Tiles(1, 1);
    private Optional<Trails.Style> trails = Optional.empty();
    private List<SubEmitters.Link> links = List.of();

    /** What a kernel reads or writes that is not prepared unless asked for. */
    public enum Need {
        DRAG,
        DRIFT,
        SPEED_MODIFIER,
        AXES,
        ORIGIN,
        SOURCE_VELOCITY,
        /** Colliders, volumes or fields, placed in simulation space. */
        SURROUNDINGS,
        /** Ages worked out again after a contact, which can add to them. */
        NEW_AGES,
        /** Size on every tick, not only when it is shown. */
        SIZES,
        /** Size and colour on every tick, not only when they are shown. */
        LOOKS
    }

    private record Fixed(Attribute<float[]> attribute, float value) {}

    /** The grid of frames in a texture. */
    public record Tiles(int columns, int rows) {}

    /**
     * Compiles an emitter.
     *
     * @param inputs for a parameter's path, the indices of the effect's inputs that multiply it
     * @param keepsAll whether particles keep their own copy even of start values that the settings fix, as they must
     *     when a parent particle or the game can give them others
     * @param loop the time on the effect's clock after which births must repeat, or {@link Nanos#NEVER}
     */
    public Program(ModuleSet modules, Map<String, int[]> inputs, boolean keepsAll, long loop) {
        this.loop = loop;
        this.modules = modules;
        this.inputs = inputs;
        this.keepsAll = keepsAll;
        for (Stage stage : Stage.values()) {
            kernels.put(stage, new ArrayList<>());
        }
        Modules.ALL.forEach(this::compile);
        readsCycleTime = !Collections.disjoint(curved, birthing);
        looks = new Looks(this, colorOverLife);
    }

    /** Compiles an emitter whose births need not repeat. */
    public Program(ModuleSet modules, Map<String, int[]> inputs, boolean keepsAll) {
        this(modules, inputs, keepsAll, Nanos.NEVER);
    }

    /** Compiles an emitter that stands alone. */
    public Program(ModuleSet modules) {
        this(modules, Map.of(), false);
    }

    private <M> void compile(ModuleType<M> type) {
        // Particles cannot be born without a shape and start values, so those two fall back to defaults.
        if (modules.isOn(type) || type.equals(Modules.MAIN)) {
            compiling = type;
            type.compile(modules.effective(type), this);
        } else if (type.equals(Modules.SHAPE)) {
            compiling = type;
            Modules.SHAPE.compile(Modules.SHAPE.section().defaults().with(Shape.KIND, Shape.Type.POINT), this);
        }
    }

    public ModuleSet modules() {
        return modules;
    }

    /** The length of a cycle in nanoseconds. */
    public long cycle() {
        return Nanos.of(Math.max(SHORTEST_CYCLE, modules.effective(Modules.MAIN).get(Main.DURATION)));
    }

    /** The cycles after which births and random numbers repeat, or {@link Nanos#NEVER}. */
    public long repeat() {
        Settings<Main> main = modules.effective(Modules.MAIN);
        if (main.get(Main.LOOPING) && main.get(Main.SEAMLESS)) {
            return 1;
        }
        return main.get(Main.LOOPING) && loop != Nanos.NEVER
                ? Math.max(1, Math.round((double) loop * main.get(Main.SIMULATION_SPEED) / cycle()))
                : Nanos.NEVER;
    }

    /** Whether the game is likely to change the emitter during play: it has inputs, or has been changed before. */
    public boolean expectsChange() {
        return keepsAll || !inputs.isEmpty();
    }

    public boolean keepsAll() {
        return keepsAll;
    }

    public void run(Stage stage, Batch batch) {
        List<Kernel> list = Objects.requireNonNull(kernels.get(stage));
        for (int i = 0; i < list.size(); i++) {
            list.get(i).apply(batch);
        }
    }

    public boolean has(Stage stage) {
        return !Objects.requireNonNull(kernels.get(stage)).isEmpty();
    }

    public boolean needs(Need need) {
        return needs.contains(need);
    }

    /** Whether any start value can depend on when in the cycle a particle is born. */
    public boolean readsCycleTime() {
        return readsCycleTime;
    }

    /** Whether every particle is born at the emitter's own place. */
    public boolean startsAtOrigin() {
        return atOrigin;
    }

    /** Whether every particle's height is always its width. */
    public boolean isSquare() {
        return square && !keepsAll;
    }

    /** The attributes that modules keep with each particle from step to step. */
    public Set<Attribute<?>> stored() {
        return Collections.unmodifiableSet(stored);
    }

    public boolean stores(Attribute<?> attribute) {
        return stored.contains(attribute);
    }

    /** The attributes that drawing reads, beyond position, size and colour. */
    public Set<Attribute<?>> shown() {
        return Collections.unmodifiableSet(shown);
    }

    /** An acceleration along the world's Y that is the same for every particle, before the emitter's scale. It needs no kernel. */
    public float fall() {
        return fall;
    }

    public Looks looks() {
        return looks;
    }

    /** The value of an attribute that is the same for every particle, or NaN if each keeps its own. */
    float shared(Attribute<float[]> attribute) {
        return fixed.stream()
                .filter(same -> same.attribute().equals(attribute))
                .map(Fixed::value)
                .findFirst()
                .orElse(Float.NaN);
    }

    /** Fills in the attributes that are the same for every particle, and so are not stored. */
    public void fillFixed(Batch batch) {
        for (int i = 0; i < fixed.size(); i++) {
            Lanes.fill(batch.column(fixed.get(i).attribute()), fixed.get(i).value(), batch.n);
        }
    }

    /** Lets every module add to an envelope. */
    public void widen(Envelope envelope) {
        for (int i = 0; i < bounds.size(); i++) {
            bounds.get(i).accept(envelope);
        }
    }

    /** How far colliders would push a particle that is born at the emitter's place, in the effect's units. */
    public double depthInColliders(Pose placement, Pose effect, Surroundings surroundings) {
        return colliders == null ? 0 : colliders.depth(placement, effect, surroundings.colliders());
    }

    public List<Reason> reasons() {
        return Collections.unmodifiableList(reasons);
    }

    /** Whether {@link CurveLimit} applies to a parameter. */
    public boolean limitsSegmentsOf(Param<?, ?> param) {
        return limitedCurves.contains(param);
    }

    /** Whether a module's settings can change what is stored from tick to tick, and not only how it looks. */
    public boolean affectsState(ModuleType<?> type) {
        return moving.contains(type)
                || type.equals(Modules.TRANSFORM)
                || type.equals(Modules.EMISSION)
                || (needs(Need.SIZES) && sizing.contains(type))
                || (needs(Need.LOOKS) && !type.equals(Modules.RENDERER));
    }

    /** The outlines of the shape, colliders, volumes and fields. */
    public List<Guide> guides() {
        return Collections.unmodifiableList(guides);
    }

    public Tiles tiles() {
        return tiles;
    }

    public Optional<Trails.Style> trails() {
        return trails;
    }

    public List<SubEmitters.Link> links() {
        return links;
    }

    public <M> Sampler sampler(Settings<M> settings, Param<M, Scalar> param) {
        return sampler(settings, param, settings.get(param));
    }

    <M> Sampler sampler(Settings<M> settings, Param<M, ?> param, Scalar value) {
        String path = settings.section().path() + "/" + param.key();
        if (value.isCurved()) {
            curved.add(compiling);
        }
        return Variety.sampler(modules, param, value, Hash.channel(path), inputs.getOrDefault(path, new int[0]));
    }

    <M> TintSampler tint(Settings<M> settings, Param<M, Tint> param) {
        if (settings.get(param) instanceof Tint.Graded || settings.get(param) instanceof Tint.BetweenGradients) {
            curved.add(compiling);
        }
        return new TintSampler(
                settings.get(param), Hash.channel(settings.section().path() + "/" + param.key()));
    }

    /** Adds a kernel that may write anything that its stage allows. */
    void add(Stage stage, Kernel kernel) {
        add(stage, kernel, !stage.isAtBirth(), !stage.isAtBirth() && stage != Stage.SIZE);
    }

    /** Adds a kernel, and says whether it leaves a birth at the emitter's place there, and a square square. Those save memory. */
    void add(Stage stage, Kernel kernel, boolean keepsOrigin, boolean keepsSquare) {
        atOrigin &= keepsOrigin;
        square &= keepsSquare;
        if (stage.isAtBirth()) {
            birthing.add(compiling);
        }
        Objects.requireNonNull(kernels.get(stage)).add(kernel);
        if (stage == Stage.SIZE) {
            sizing.add(compiling);
        } else if (stage != Stage.COLOR) {
            moving.add(compiling);
        }
    }

    void need(Need need) {
        needs.add(need);
    }

    void need(Space axes) {
        if (axes == Space.LOCAL) {
            need(Need.AXES);
        }
    }

    /** Keeps an attribute with each particle. It is 0 at birth unless a kernel sets it. */
    void store(Attribute<?> attribute) {
        stored.add(attribute);
        fixed.removeIf(same -> same.attribute().equals(attribute));
    }

    /** Keeps a start value with each particle, unless it is the same for all. */
    void storeUnless(boolean same, Attribute<float[]> attribute, double value) {
        if (same && !keepsAll) {
            fixed.add(new Fixed(attribute, (float) value));
        } else {
            store(attribute);
        }
    }

    void show(Attribute<?> attribute) {
        shown.add(attribute);
    }

    /** Shows a value that runs over a particle's life. */
    void showOverLife(Attribute<float[]> attribute, Sampler value) {
        show(attribute);
        add(Stage.COLOR, batch -> value.values(batch, batch.life, batch.column(attribute)));
    }

    /** The module changes what is kept from tick to tick, through the kernels of others. */
    void changesState() {
        moving.add(compiling);
    }

    void storeAndShow(Attribute<?> attribute) {
        store(attribute);
        show(attribute);
    }

    void bound(Consumer<Envelope> share) {
        bounds.add(share);
    }

    /** The module being on breaks procedural mode. Turning it off is the last fix offered. */
    void breaks(String cause, Reason.Fix... better) {
        List<Reason.Fix> fixes = Lists.appended(List.of(better), Reason.Fix.turnOff(compiling));
        reasons.add(new Reason(compiling, Optional.empty(), cause, () -> fixes));
        moving.add(compiling);
    }

    /** A parameter breaks procedural mode, and its default would not. */
    <M, T> void breaks(Param<M, T> param, String cause, String reset) {
        breaks(param, cause, () -> List.of(Reason.Fix.set(reset, param, param.defaultValue())));
    }

    void breaks(Param<?, ?> param, String cause, Supplier<List<Reason.Fix>> fixes) {
        reasons.add(new Reason(compiling, Optional.of(param), cause, fixes));
    }

    void limitSegments(Param<?, ?> param) {
        limitedCurves.add(param);
    }

    void outline(Guide guide) {
        guides.add(guide);
    }

    /** Sets the first factor of the colour, which comes before every kernel. */
    void setColorOverLife(TintSampler color) {
        colorOverLife = color;
    }

    void setColliders(Solids solids) {
        colliders = solids;
    }

    void setFall(float acceleration) {
        fall = acceleration;
    }

    void setTiles(Tiles grid) {
        tiles = grid;
    }

    void setTrails(Trails.Style style) {
        trails = Optional.of(style);
    }

    void setLinks(List<SubEmitters.Link> all) {
        links = List.copyOf(all);
    }
}
