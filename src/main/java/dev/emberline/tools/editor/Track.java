package dev.emberline.tools.editor;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.SubEmitter;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * One emitter on the timeline, in seconds of the effect's time, and what dragging its parts means.
 *
 * @param origin when it is set going: at its group's start, or for a sub-emitter the time of an event that fires it
 * @param span how long after that it can emit: as long as its parent particle lives if it is carried, and else for ever
 */
public record Track(CompiledEmitter compiled, EmitterRole role, double origin, double span) {
    /** A part that can be dragged. For a burst, {@code index} says which. */
    public record Handle(Part part, int index) {}

    /** The parts of a track. */
    public enum Part {
        DURATION,
        TAIL,
        BURST
    }

    /**
     * An emitter's track. A sub-emitter has one only if something fires it.
     *
     * @param firstEvents when each sub-emitter is first fired, by name
     */
    public static Optional<Track> of(Document document, int emitter, Map<String, Double> firstEvents) {
        List<CompiledEmitter> all = document.compiled().emitters();
        CompiledEmitter compiled = all.get(emitter);
        EmitterRole role = document.role(emitter);
        if (role == EmitterRole.INDEPENDENT) {
            return Optional.of(independent(compiled));
        }
        String name = compiled.source.name();
        double span = all.stream()
                .filter(parent -> parent.equals(compiled.leader)
                        || EmitterRole.links(parent.source)
                                .anyMatch(link -> link.get(SubEmitter.EMITTER).equals(name)
                                        && link.get(SubEmitter.EVENT) == SubEmitter.Event.BIRTH))
                .mapToDouble(parent -> independent(parent).longestLife())
                .max()
                .orElse(Double.POSITIVE_INFINITY);
        return Optional.ofNullable(firstEvents.get(name)).map(event -> new Track(compiled, role, event, span));
    }

    private static Track independent(CompiledEmitter compiled) {
        return new Track(compiled, EmitterRole.INDEPENDENT, Nanos.seconds(compiled.start), Double.POSITIVE_INFINITY);
    }

    public String name() {
        return compiled.source.name();
    }

    private Settings<Main> main() {
        return compiled.source.modules().effective(Modules.MAIN);
    }

    /** Seconds of the effect's time in one of the emitter's. */
    private double stretch() {
        return 1 / Math.max(1e-6, compiled.clock.speed());
    }

    /** Whether its cycle repeats for ever. */
    public boolean loops() {
        return role == EmitterRole.INDEPENDENT && main().get(Main.LOOPING);
    }

    /** Whether it ignores its start delay. */
    public boolean isPrewarmed() {
        return loops() && main().get(Main.PREWARM);
    }

    /** When the first cycle starts. */
    public double start() {
        return origin + (isPrewarmed() ? 0 : main().get(Main.START_DELAY) * stretch());
    }

    public double duration() {
        return main().get(Main.DURATION) * stretch();
    }

    /** When the last particle of the first cycle is born, or of all the cycles that a parent particle carries. */
    public double lastBirth() {
        double last;
        if ((role == EmitterRole.CARRIED || role == EmitterRole.FOLLOWER) && main().get(Main.LOOPING)) {
            last = origin + span;
        } else if (role != EmitterRole.FIRED && SubEmitterEdits.hasRate(compiled.source)) {
            last = start() + duration();
        } else {
            last = IntStream.range(0, compiled.births.bursts.size())
                    .filter(burst -> fires(burst, 0))
                    .mapToDouble(burst ->
                            firing(burst, compiled.births.bursts.get(burst).count() - 1))
                    .max()
                    .orElse(start());
        }
        return Math.max(start(), Math.min(last, origin + span));
    }

    /** When that particle has died, at the latest. */
    public double tailEnd() {
        return lastBirth() + longestLife();
    }

    double firstBirth() {
        return SubEmitterEdits.hasRate(compiled.source)
                ? start()
                : bursts().stream().mapToDouble(firings -> firings.get(0)).min().orElse(start());
    }

    /** How far through its life the first particle of the present cycle is at a time, as 0..1. */
    double lifeAt(double seconds) {
        double age = Math.max(0, seconds - firstBirth());
        return Math.min(1, (loops() ? age % duration() : age) / Math.max(1e-9, longestLife()));
    }

    double longestLife() {
        double youngest = Scalars.min(main().get(Main.START_AGE));
        return Math.max(0, ValueForms.peak(main().get(Main.START_LIFETIME)) - Math.max(0, youngest)) * stretch();
    }

    /** Whether a firing of a burst takes place. One of the first cycle alone is over before a prewarmed emitter starts. */
    public boolean fires(int burst, long firing) {
        List<Settings<Burst>> bursts = compiled.source.modules().get(Emission.BURSTS);
        return firing < compiled.births.bursts.get(burst).count()
                && firing(burst, firing) <= origin + span
                && !(isPrewarmed() && bursts.get(burst).get(Burst.ONCE));
    }

    /** Whether a burst fires in later cycles too. */
    public boolean repeats(int burst) {
        return loops()
                && !compiled.source.modules().get(Emission.BURSTS).get(burst).get(Burst.ONCE);
    }

    private double firing(int burst, long firing) {
        return start() + Nanos.seconds(compiled.births.bursts.get(burst).offset(firing)) * stretch();
    }

    /** For each burst, its first few hundred firings in the first cycle. The first is listed even if it never fires. */
    public List<List<Double>> bursts() {
        return IntStream.range(0, compiled.births.bursts.size())
                .mapToObj(burst -> LongStream.range(0, 300)
                        .takeWhile(firing -> firing == 0 || fires(burst, firing))
                        .mapToObj(firing -> firing(burst, firing))
                        .toList())
                .toList();
    }

    public static String stepOf(Handle handle) {
        return switch (handle.part()) {
            case DURATION -> "Change duration";
            case TAIL -> "Change lifetime";
            case BURST -> "Move burst";
        };
    }

    /** The emitter's modules after a part has been dragged by some seconds. */
    public ModuleSet dragged(Handle handle, double seconds) {
        ModuleSet modules = compiled.source.modules();
        DoubleBinaryOperator moved =
                (value, least) -> Numbers.clamp(Numbers.round(value + seconds / stretch(), 2), least, Limits.LARGEST);
        return switch (handle.part()) {
            case DURATION -> modules.with(Main.DURATION, moved.applyAsDouble(main().get(Main.DURATION), 0.01));
            case TAIL -> {
                Scalar lifetime = main().get(Main.START_LIFETIME);
                double peak = ValueForms.peak(lifetime), wanted = moved.applyAsDouble(peak, 0.01);
                yield modules.with(
                        Main.START_LIFETIME,
                        peak > 0
                                ? ValueForms.scaled(lifetime, wanted / peak, Main.START_LIFETIME.limits())
                                : Scalar.of(wanted));
            }
            case BURST -> {
                List<Settings<Burst>> bursts = modules.get(Emission.BURSTS);
                Settings<Burst> burst = bursts.get(handle.index());
                // A burst at or after the end of the cycle never fires.
                double time = Math.min(
                        moved.applyAsDouble(burst.get(Burst.TIME), 0),
                        Math.max(0, Numbers.round(main().get(Main.DURATION) - 0.01, 2)));
                yield modules.with(
                        Emission.BURSTS, Lists.replaced(bursts, handle.index(), burst.with(Burst.TIME, time)));
            }
        };
    }
}
