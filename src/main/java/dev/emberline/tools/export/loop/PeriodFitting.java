package dev.emberline.tools.export.loop;

import dev.emberline.core.birth.RateIntegral;
import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Group;
import dev.emberline.core.model.GroupTree;
import dev.emberline.core.model.Problem;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.model.SubEmitterGraph;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.TextureMapping;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.Noise;
import dev.emberline.modules.Shape;
import dev.emberline.modules.TextureMask;
import dev.emberline.modules.TextureMotion;
import dev.emberline.modules.Warp;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Changes an effect as little as it can so that everything periodic in it happens a whole number of times in a loop. */
final class PeriodFitting {
    /** A change of less than this share is not worth a note. */
    private static final double NOTICEABLE = 0.02;

    private final long length;
    private final List<Problem> notes;

    PeriodFitting(long length, List<Problem> notes) {
        this.length = length;
        this.notes = notes;
    }

    static String pointer(int emitter, String path) {
        return "/emitters/" + emitter + "/" + path;
    }

    Effect fit(Effect given) throws Loop.Impossible {
        Effect effect = withWholeKeys(given);
        SubEmitterGraph graph = effect.graph();
        List<Integer> roots = IntStream.range(0, effect.emitters().size())
                .filter(i ->
                        effect.emitters().get(i).enabled() && graph.parentsOf(i).isEmpty())
                .boxed()
                .toList();
        if (roots.stream()
                .noneMatch(i -> main(effect.emitters().get(i).modules()).get(Main.LOOPING))) {
            throw roots.isEmpty()
                    ? new Loop.Impossible("/emitters", "no emitter is on, so there is nothing to repeat")
                    : new Loop.Impossible(
                            pointer(roots.get(0), "main/looping"),
                            "is off in every emitter, so the effect plays once and cannot repeat; turn it on, or export without a loop");
        }
        Effect fitted = effect.withEmitters(IntStream.range(0, effect.emitters().size())
                .mapToObj(i -> fit(i, effect.emitters().get(i), roots.contains(i)))
                .toList());
        for (int root : roots) {
            Effect before = fitted;
            fitted = withWholeBirths(before, root, length);
            noteIfFar(
                    pointer(root, "emission/rateOverTime"),
                    "births a second",
                    peakRate(before, root),
                    peakRate(fitted, root));
        }
        Settings<StageSettings> stage = effect.stage();
        if (stage.get(StageSettings.MOTION) == StageSettings.Motion.STILL) {
            return fitted;
        }
        double trip = divisor(Nanos.seconds(length), stage.get(StageSettings.MOTION_PERIOD));
        noteIfFar("/stage/motionPeriod", "s", stage.get(StageSettings.MOTION_PERIOD), trip);
        return fitted.withStage(stage.with(StageSettings.MOTION_PERIOD, trip));
    }

    /** The same effect with every group's speed moved into its keys, its delay and its emitters. */
    static Effect onOneClock(Effect effect) {
        GroupTree tree = effect.groupTree();
        ToDoubleFunction<String> speed = group -> tree.path(group).speed;
        return effect.withEachEmitter(emitter -> emitter.group().isEmpty()
                        ? emitter
                        : emitter.with(emitter.modules()
                                .with(
                                        Main.SIMULATION_SPEED,
                                        main(emitter.modules()).get(Main.SIMULATION_SPEED)
                                                * speed.applyAsDouble(emitter.group()))))
                .withEach(Effect.GROUPS, group -> {
                    double own = speed.applyAsDouble(group.get(Group.NAME)),
                            outer = speed.applyAsDouble(group.get(Group.GROUP));
                    return own == 0
                            ? group
                            : withKeysStretched(group, 1 / own)
                                    .with(Group.SPEED, 1.0)
                                    .changed(Group.DELAY, delay -> Math.min(Limits.LARGEST, delay / outer));
                });
    }

    /** Keys that repeat do so a whole number of times. */
    private Effect withWholeKeys(Effect effect) {
        Effect fitted = effect;
        for (int i = 0; i < effect.groups().size(); i++) {
            double period = Group.lastKey(effect.groups().get(i));
            if (effect.groups().get(i).get(Group.LOOP) && period > 0) {
                double whole = divisor(Nanos.seconds(length), period);
                noteIfFar("/groups/" + i + "/keys", "s", period, whole);
                fitted = fitted.withGroup(i, group -> withKeysStretched(group, whole / period));
            }
        }
        return fitted;
    }

    private static Settings<Group> withKeysStretched(Settings<Group> group, double factor) {
        return group.changed(
                Group.KEYS,
                keys -> keys.stream()
                        .map(key -> key.changed(Group.Key.TIME, time -> Math.min(Limits.LARGEST, time * factor)))
                        .toList());
    }

    private static double peakRate(Effect effect, int emitter) {
        return CubicSpline.of(effect.emitters()
                        .get(emitter)
                        .modules()
                        .get(Emission.RATE_OVER_TIME)
                        .high())
                .max();
    }

    private Emitter fit(int index, Emitter emitter, boolean root) {
        Settings<Main> main = main(emitter.modules());
        if (root && !main.get(Main.LOOPING)) {
            notes.add(new Problem(
                    pointer(index, "main/looping"), "is off, so this emitter cannot repeat and is left out"));
            return emitter.with(Emitter.ENABLED, false);
        }
        if (!emitter.enabled() || main.get(Main.SIMULATION_SPEED) == 0) {
            return emitter;
        }
        ModuleSet modules = emitter.modules().with(Modules.MAIN, main);
        if (!root) {
            return emitter.with(withClosedNoise(index, modules));
        }
        ModuleSet repeating = withoutFirstCycleBursts(index, modules);
        if (!repeating.equals(modules) && !emits(repeating)) {
            return emitter.with(Emitter.ENABLED, false);
        }
        return emitter.with(withClosedNoise(
                index, withWholeScrolls(index, withWholeSweeps(index, withWholeCycles(index, repeating)))));
    }

    /** Such a burst is emptied and not removed, since a burst's random numbers depend on its place in the list. */
    private ModuleSet withoutFirstCycleBursts(int index, ModuleSet modules) {
        List<Settings<Burst>> bursts = new ArrayList<>(modules.get(Emission.BURSTS));
        for (int i = 0; i < bursts.size(); i++) {
            if (bursts.get(i).get(Burst.ONCE)) {
                notes.add(new Problem(
                        pointer(index, "emission/bursts/" + i + "/once"),
                        "is on, so this burst cannot repeat and is left out"));
                bursts.set(i, bursts.get(i).with(Burst.COUNT, Scalar.of(0)));
            }
        }
        return modules.with(Emission.BURSTS, List.copyOf(bursts));
    }

    private static boolean emits(ModuleSet modules) {
        return Stream.concat(
                        Stream.of(modules.get(Emission.RATE_OVER_TIME), modules.get(Emission.RATE_OVER_DISTANCE)),
                        modules.get(Emission.BURSTS).stream().map(burst -> burst.get(Burst.COUNT)))
                .anyMatch(amount -> !amount.equals(Scalar.of(0)));
    }

    private static Settings<Main> main(ModuleSet modules) {
        return modules.effective(Modules.MAIN);
    }

    /** The loop's length in seconds on an emitter's clock. */
    private double ownLength(ModuleSet modules) {
        return Nanos.seconds(length) * main(modules).get(Main.SIMULATION_SPEED);
    }

    private ModuleSet withWholeCycles(int index, ModuleSet modules) {
        double old = modules.get(Main.DURATION), own = ownLength(modules);
        long cycles = Math.max(1, Math.round(own / Math.max(old, Nanos.SHORTEST_PERIOD)));
        // A cycle is a whole number of nanoseconds, and the clock is slowed by parts in a billion to match.
        long cycle = Math.max(Nanos.of(Nanos.SHORTEST_PERIOD), Nanos.of(own) / cycles);
        double duration = Nanos.seconds(cycle), stretch = duration / old;
        if (showsItsCycle(modules)) {
            noteIfFar(pointer(index, "main/duration"), "s", old, duration);
        }
        return modules.with(Main.DURATION, duration)
                .with(Main.SIMULATION_SPEED, Math.min(Main.FASTEST, (double) (cycle * cycles) / (double) length))
                .with(Main.PREWARM, false)
                .with(
                        Main.START_DELAY,
                        modules.get(Main.PREWARM)
                                ? 0
                                : Math.min(
                                        Limits.LARGEST,
                                        modules.get(Main.START_DELAY) * (showsItsCycle(modules) ? stretch : 1)))
                .with(
                        Emission.BURSTS,
                        modules.get(Emission.BURSTS).stream()
                                .map(burst -> fit(burst, old, duration))
                                .toList());
    }

    /** Whether one can tell where in its cycle an emitter is. */
    private static boolean showsItsCycle(ModuleSet modules) {
        return modules.get(Emission.BURSTS).stream()
                        .anyMatch(burst -> !burst.get(Burst.ONCE) && !isTrain(burst, modules.get(Main.DURATION)))
                || hasCurve(modules.get(Modules.MAIN))
                || hasCurve(modules.get(Modules.EMISSION));
    }

    private static <M> boolean hasCurve(Settings<M> settings) {
        return settings.section().params().stream()
                .map(settings::get)
                .anyMatch(value -> (value instanceof Scalar scalar && scalar.isCurved())
                        || value instanceof Tint.Graded
                        || value instanceof Tint.BetweenGradients);
    }

    /** Whether a burst fires evenly from one end of the cycle to the other. */
    private static boolean isTrain(Settings<Burst> burst, double duration) {
        double interval = burst.get(Burst.INTERVAL), time = burst.get(Burst.TIME);
        return time < interval
                && interval < duration
                && (burst.get(Burst.CYCLES) == 0 || time + burst.get(Burst.CYCLES) * interval >= duration);
    }

    /** A train keeps its pace, and any other burst its place in the cycle. */
    private static Settings<Burst> fit(Settings<Burst> burst, double old, double duration) {
        double interval = burst.get(Burst.INTERVAL);
        boolean train = isTrain(burst, old);
        double stretch = train ? divisor(duration, interval) / interval : duration / old;
        return burst.with(Burst.TIME, Math.min(Limits.LARGEST, burst.get(Burst.TIME) * stretch))
                .with(Burst.INTERVAL, Math.min(Limits.LARGEST, interval * stretch))
                .with(Burst.CYCLES, train ? 0 : burst.get(Burst.CYCLES));
    }

    private ModuleSet withWholeSweeps(int index, ModuleSet modules) {
        Settings<Shape> shape = modules.effective(Modules.SHAPE);
        double speed = shape.get(Shape.ARC_SPEED);
        int sweeps = switch (shape.get(Shape.ARC_MODE)) {
            case LOOP -> 1;
            case PING_PONG -> 2;
            case RANDOM, BURST_SPREAD -> 0;
        };
        if (sweeps == 0 || speed == 0 || modules.get(Main.SEAMLESS)) {
            return modules;
        }
        double fitted = Math.copySign(sweeps / divisor(ownLength(modules), sweeps / Math.abs(speed)), speed);
        noteIfFar(pointer(index, "shape/arcSpeed"), "sweeps a second", speed, fitted);
        return modules.with(Shape.ARC_SPEED, Numbers.clamp(fitted, -Limits.LARGEST, Limits.LARGEST));
    }

    /** A particle that lives for one cycle hands over to the next, whose texture starts afresh. Its own must end where it began. */
    private ModuleSet withWholeScrolls(int index, ModuleSet modules) {
        return withWholeScrolls(
                index,
                withWholeScrolls(index, withWholeScrolls(index, modules, TextureMotion.MAPPING), Warp.MAPPING),
                TextureMask.MAPPING);
    }

    private <M> ModuleSet withWholeScrolls(int index, ModuleSet modules, TextureMapping<M> mapping) {
        ModuleType<M> type = Modules.owner(mapping.wrap);
        Settings<M> motion = modules.effective(type);
        double life = modules.get(Main.DURATION);
        int period = switch (motion.get(mapping.wrap)) {
            case REPEAT -> 1;
            case MIRROR -> 2;
            case CLAMP, CLEAR -> 0;
        };
        ModuleSet fitted = modules;
        for (Param<M, Double> scroll : List.of(mapping.scrollU, mapping.scrollV)) {
            double speed = motion.get(scroll);
            if (period > 0 && speed != 0 && modules.get(Main.START_LIFETIME).equals(Scalar.of(life))) {
                double whole = Math.copySign(period / divisor(life, period / Math.abs(speed)), speed);
                noteIfFar(pointer(index, type.key() + "/" + scroll.key()), "repeats a second", speed, whole);
                fitted = fitted.with(scroll, Numbers.clamp(whole, -Limits.LARGEST, Limits.LARGEST));
            }
        }
        return fitted;
    }

    private ModuleSet withClosedNoise(int index, ModuleSet modules) {
        if (modules.effective(Modules.owner(Noise.SCROLL_SPEED)).get(Noise.SCROLL_SPEED) == 0) {
            return modules;
        }
        Optional<Double> own = modules.get(Noise.LOOP_PERIOD);
        double period = divisor(ownLength(modules), own.orElse(Double.POSITIVE_INFINITY));
        own.ifPresent(old -> noteIfFar(pointer(index, "noise/loopPeriod"), "s", old, period));
        return modules.with(Noise.LOOP_PERIOD, Optional.of(period));
    }

    /** Scales an emitter's rate so that a whole number of births, at least one, falls in each repeat. That leaves no gap at the seam. */
    static Effect withWholeBirths(Effect effect, int emitter, long length) {
        CompiledEmitter each = new CompiledEffect(effect, length).emitters().get(emitter);
        Scalar rate = each.source.modules().get(Emission.RATE_OVER_TIME);
        double births = RateIntegral.birthsPerCycle(each.births, effect.initialInputs()) * (double) each.clock.repeat();
        if (births <= 0 || rate.isRandom() || each.isChild || !each.source.enabled() || each.clock.speed() == 0) {
            return effect;
        }
        Scalar whole = rate.times(Math.max(1, Math.rint(births)) / births);
        return Emission.RATE_OVER_TIME.problem(whole).isPresent()
                ? effect
                : effect.withModules(emitter, modules -> modules.with(Emission.RATE_OVER_TIME, whole));
    }

    /** The part of a whole that goes into it a whole number of times, and is about as wanted. */
    private static double divisor(double whole, double wanted) {
        return whole / Numbers.clamp(Math.rint(whole / wanted), 1, Limits.LARGEST);
    }

    private void noteIfFar(String pointer, String unit, double old, double fitted) {
        if (Math.abs(fitted - old) > NOTICEABLE * Math.abs(old)) {
            notes.add(new Problem(
                    pointer,
                    Numbers.text(Numbers.round(old, 3)) + " " + unit + " does not fit a loop of " + Loop.seconds(length)
                            + ", so it becomes " + Numbers.text(Numbers.round(fitted, 3))));
        }
    }
}
