package dev.emberline.editor;

import dev.emberline.math.Nanos;
import dev.emberline.math.Numbers;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.modules.ModuleSet;
import dev.emberline.modules.Modules;
import dev.emberline.param.Limits;
import dev.emberline.param.Lists;
import dev.emberline.param.Settings;
import dev.emberline.sim.Blueprint;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.LongStream;

/** One emitter on the timeline, in seconds of the effect's time, and what dragging its parts means. */
public record Track(Blueprint blueprint) {
    /** A part that can be dragged. For a burst, {@code index} says which. */
    public record Grip(Part part, int index) {}

    /** The parts of a track. */
    public enum Part {
        DELAY,
        DURATION,
        TAIL,
        BURST
    }

    private Settings<Main> main() {
        return blueprint.emitter().modules().effective(Modules.MAIN);
    }

    /** Seconds of the effect's time in one of the emitter's. */
    private double stretch() {
        return 1 / Math.max(1e-6, main().get(Main.SIMULATION_SPEED));
    }

    public boolean loops() {
        return main().get(Main.LOOPING);
    }

    /** Whether it ignores its start delay. */
    public boolean isPrewarmed() {
        return loops() && main().get(Main.PREWARM) && !blueprint.isChild();
    }

    /** When the first cycle starts. For a sub-emitter that is counted from its event. */
    public double start() {
        return isPrewarmed() ? 0 : main().get(Main.START_DELAY) * stretch();
    }

    public double duration() {
        return main().get(Main.DURATION) * stretch();
    }

    /** When the last particle of the first cycle is born. */
    public double lastBirth() {
        return start() + (loops() ? duration() : Nanos.seconds(blueprint.lastBirth()) * stretch());
    }

    /** When that particle has died, at the latest. */
    public double tailEnd() {
        return lastBirth() + Forms.peak(main().get(Main.START_LIFETIME)) * stretch();
    }

    /** For each burst, its first few hundred firings in the first cycle. */
    public List<List<Double>> bursts() {
        return blueprint.bursts().stream()
                .map(burst -> LongStream.range(0, Math.max(1, Math.min(300, burst.count())))
                        .mapToObj(firing -> start() + Nanos.seconds(burst.offset(firing)) * stretch())
                        .toList())
                .toList();
    }

    public static String stepOf(Grip grip) {
        return switch (grip.part()) {
            case DELAY -> "Change start delay";
            case DURATION -> "Change duration";
            case TAIL -> "Change lifetime";
            case BURST -> "Move burst";
        };
    }

    /** The emitter's modules after a part has been dragged by some seconds. */
    public ModuleSet dragged(Grip grip, double seconds) {
        ModuleSet modules = blueprint.emitter().modules();
        DoubleBinaryOperator moved =
                (value, least) -> Numbers.clamp(Numbers.round(value + seconds / stretch(), 2), least, Limits.LARGEST);
        return switch (grip.part()) {
            case DELAY -> modules.with(Main.START_DELAY, moved.applyAsDouble(main().get(Main.START_DELAY), 0));
            case DURATION -> modules.with(Main.DURATION, moved.applyAsDouble(main().get(Main.DURATION), 0.01));
            case TAIL -> {
                Scalar lifetime = main().get(Main.START_LIFETIME);
                double peak = Forms.peak(lifetime), wanted = moved.applyAsDouble(peak, 0.01);
                yield modules.with(
                        Main.START_LIFETIME,
                        peak > 0
                                ? Forms.scaled(lifetime, wanted / peak, Main.START_LIFETIME.limits())
                                : Scalar.of(wanted));
            }
            case BURST -> {
                List<Settings<Burst>> bursts = modules.get(Emission.BURSTS);
                Settings<Burst> burst = bursts.get(grip.index());
                // A burst at or after the end of the cycle never fires.
                double time = Math.min(
                        moved.applyAsDouble(burst.get(Burst.TIME), 0),
                        Math.max(0, Numbers.round(main().get(Main.DURATION) - 0.01, 2)));
                yield modules.with(Emission.BURSTS, Lists.replaced(bursts, grip.index(), burst.with(Burst.TIME, time)));
            }
        };
    }
}
