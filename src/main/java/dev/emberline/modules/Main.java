package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.Reason;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.core.pool.TintSampler;
import dev.emberline.pool.Space;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.List;
import java.util.Optional;

/** The emitter's clock and pool, each particle's start values, and gravity. */
public final class Main {
    /** What an emitter does while no camera sees it. */
    public enum CullingMode {
        AUTOMATIC,
        PAUSE_AND_CATCH_UP,
        PAUSE,
        ALWAYS_SIMULATE
    }

    /** The highest simulation speed. */
    public static final double FASTEST = 100;

    public static final Param<Main, Double> DURATION =
            Param.number("duration", 5).unit("s").above(0).help("The length of one cycle of emission.");
    public static final Param<Main, Boolean> LOOPING =
            Param.flag("looping", true).help("Repeat the cycle for ever.");
    public static final Param<Main, Boolean> PREWARM = Param.flag("prewarm", false)
            .when(LOOPING, on -> on)
            .help("Start as if the emitter had been running, and ignore the start delay.");
    public static final Param<Main, Boolean> SEAMLESS = Param.flag("seamless", false)
            .when(LOOPING, on -> on)
            .help("Make every cycle the same, random numbers included.");
    public static final Param<Main, Boolean> FIXED_SEED =
            Param.flag("fixedSeed", false).help("Play the same particles in every instance, whatever its seed.");
    public static final Param<Main, Double> START_DELAY =
            Param.number("startDelay", 0).unit("s").atLeast(0).help("The wait before the first cycle.");
    public static final Param<Main, Scalar> START_LIFETIME = Param.scalar("startLifetime", 5)
            .label("Lifetime")
            .unit("s")
            .atLeast(0)
            .help("How long a particle lives.");
    public static final Param<Main, Scalar> START_AGE = Param.scalar("startAge", 0)
            .unit("s")
            .atLeast(0)
            .help("The age at birth. Curves start that far along, and that much less life is left.");
    public static final Param<Main, Scalar> START_SPEED = Param.scalar("startSpeed", 5)
            .label("Speed")
            .unit("m/s")
            .help("The speed at birth, along the shape's direction.");
    public static final Param<Main, Scalar> START_SIZE =
            Param.scalar("startSize", 1).label("Size").unit("m").atLeast(0).help("The quad's full width and height.");
    public static final Param<Main, Optional<Scalar>> START_SIZE_Y = Param.scalar("startSizeY", 1)
            .optional()
            .label("Height")
            .unit("m")
            .atLeast(0)
            .help("A height of its own. Without it the quad is square.");
    public static final Param<Main, Optional<Scalar>> START_SIZE_Z = Param.scalar("startSizeZ", 1)
            .optional()
            .label("Depth")
            .unit("m")
            .atLeast(0)
            .help("A mesh's size along its Z. Without it, that is the width.");
    public static final Param<Main, Scalar> START_ROTATION =
            Param.scalar("startRotation", 0).label("Rotation").unit("°").help("The turn at birth, counter-clockwise.");
    public static final Param<Main, Optional<Scalar>> START_ROTATION_X = Param.scalar("startRotationX", 0)
            .optional()
            .label("Tilt X")
            .unit("°")
            .help("The turn at birth about the quad's own X.");
    public static final Param<Main, Optional<Scalar>> START_ROTATION_Y = Param.scalar("startRotationY", 0)
            .optional()
            .label("Tilt Y")
            .unit("°")
            .help("The turn at birth about the quad's own Y.");
    public static final Param<Main, Tint> START_COLOR =
            Param.tint("startColor").label("Colour").help("The colour at birth.");
    public static final Param<Main, Scalar> GRAVITY_MODIFIER = Param.scalar("gravityModifier", 0)
            .label("Gravity")
            .unit("g")
            .help("Times 9.81 m/s², down the world's Y. A curve runs over the cycle.");
    public static final Param<Main, Space> SIMULATION_SPACE = Param.choice("simulationSpace", Space.LOCAL)
            .help(
                    "Local particles ride with their emitter. Effect particles are left behind by a moving group or a followed particle, and world particles by the effect too.");
    public static final Param<Main, Double> SIMULATION_SPEED =
            Param.number("simulationSpeed", 1).unit("×").range(0, FASTEST).help("How fast the emitter's clock runs.");
    public static final Param<Main, Integer> MAX_PARTICLES = Param.integer("maxParticles", 100_000)
            .range(0, 10_000_000)
            .help(
                    "Births are dropped while this many are alive. The pool takes only the memory that the settings need.");
    public static final Param<Main, CullingMode> CULLING_MODE = Param.choice("cullingMode", CullingMode.AUTOMATIC)
            .label("Off screen")
            .help("Automatic lets a procedural emitter sleep and catch up, and keeps any other stepping.");

    static final ModuleType<Main> TYPE = new ModuleType<>(
            "main",
            "The emitter's timing, and what a particle starts with. Curves here run over the cycle.",
            List.of(
                    DURATION,
                    LOOPING,
                    PREWARM,
                    SEAMLESS,
                    FIXED_SEED,
                    START_DELAY,
                    START_LIFETIME,
                    START_AGE,
                    START_SPEED,
                    START_SIZE,
                    START_SIZE_Y,
                    START_SIZE_Z,
                    START_ROTATION,
                    START_ROTATION_X,
                    START_ROTATION_Y,
                    START_COLOR,
                    GRAVITY_MODIFIER,
                    SIMULATION_SPACE,
                    SIMULATION_SPEED,
                    MAX_PARTICLES,
                    CULLING_MODE),
            Main::compile);

    private Main() {}

    private static void compile(Settings<Main> main, EmitterBuilder builder) {
        if (main.get(SIMULATION_SPACE) == Space.WORLD) {
            builder.breaks(
                    SIMULATION_SPACE,
                    "in world space, where a particle is depends on where the effect has been",
                    () -> List.of(
                            builder.isCarried()
                                    ? Reason.Fix.set("Switch to effect space", SIMULATION_SPACE, Space.EFFECT)
                                    : Reason.Fix.set("Switch to local space", SIMULATION_SPACE, Space.LOCAL)));
        }
        ScalarSampler speed = builder.sampler(main, START_SPEED), lifetime = builder.sampler(main, START_LIFETIME);
        builder.add(KernelStage.START, batch -> {
            speed.values(batch, batch.cycleTime, batch.scratch[0]);
            for (float[] component : batch.velocity) {
                FloatArrays.multiply(component, batch.scratch[0], batch.n);
            }
        });
        builder.bound(envelope -> {
            envelope.speedLeast = speed.min(envelope.inputs);
            envelope.speedMost = speed.max(envelope.inputs);
            envelope.lifetime = Math.max(0, lifetime.max(envelope.inputs));
        });
        builder.storeUnless(builder.sampler(main, START_AGE).isZero(), Columns.AGE_SHIFT, 0);
        compileSize(main, builder);
        compileColor(main, builder);
        compileTurn(builder.sampler(main, START_ROTATION), Columns.ROTATION, builder);
        main.get(START_ROTATION_X)
                .ifPresent(tilt ->
                        compileTurn(builder.sampler(main, START_ROTATION_X, tilt), Columns.TILT.get(0), builder));
        main.get(START_ROTATION_Y)
                .ifPresent(tilt ->
                        compileTurn(builder.sampler(main, START_ROTATION_Y, tilt), Columns.TILT.get(1), builder));
        Gravity.compile(main, builder);
    }

    private static void compileSize(Settings<Main> main, EmitterBuilder builder) {
        ScalarSampler width = builder.sampler(main, START_SIZE);
        ScalarSampler height = main.get(START_SIZE_Y)
                .map(own -> builder.sampler(main, START_SIZE_Y, own))
                .orElse(width);
        builder.add(KernelStage.START, batch -> {
            width.values(batch, batch.cycleTime, batch.startWidth);
            height.values(batch, batch.cycleTime, batch.startHeight);
        });
        if (!height.equals(width)) {
            builder.need(EmitterBuilder.Need.HEIGHT);
        }
        ScalarSampler depth = depth(main, builder);
        builder.storeUnless(width.isFixed(), Columns.START_WIDTH, width.low().min());
        builder.storeUnless(height.isFixed(), Columns.START_HEIGHT, height.low().min());
        builder.bound(envelope -> {
            envelope.width = width.magnitude(envelope.inputs);
            envelope.depth = depth.magnitude(envelope.inputs);
            envelope.height = height.magnitude(envelope.inputs);
        });
    }

    private static ScalarSampler depth(Settings<Main> main, EmitterBuilder builder) {
        return main.get(START_SIZE_Z)
                .map(own -> builder.sampler(main, START_SIZE_Z, own))
                .orElseGet(() -> builder.sampler(main, START_SIZE));
    }

    /** Gives a mesh a depth of its own, if that can differ from its width. It comes after the modules that change sizes. */
    static void compileDepth(EmitterBuilder builder) {
        Settings<Main> main = builder.modules().effective(TYPE);
        if (main.get(START_SIZE_Z).isPresent() || builder.needs(EmitterBuilder.Need.DEPTH)) {
            ScalarSampler depth = depth(main, builder);
            builder.need(EmitterBuilder.Need.DEPTH);
            builder.store(Columns.START_DEPTH);
            builder.show(Columns.DEPTH);
            builder.add(KernelStage.START, batch -> depth.values(batch, batch.cycleTime, batch.startDepth));
        }
    }

    private static void compileColor(Settings<Main> main, EmitterBuilder builder) {
        TintSampler color = builder.tint(main, START_COLOR);
        builder.add(KernelStage.START, batch -> color.values(batch, batch.cycleTime, batch.startColor));
        for (int component = 0; component < 4; component++) {
            builder.storeUnless(
                    color.isFixed(component), Columns.START_COLOR.get(component), color.value(component, 0, 0));
        }
    }

    private static void compileTurn(ScalarSampler angle, Column<float[]> column, EmitterBuilder builder) {
        if (!angle.isZero()) {
            builder.storeAndShow(column);
            builder.add(KernelStage.START, batch -> angle.values(batch, batch.cycleTime, batch.column(column)));
        }
    }
}
