package dev.emberline.tools.editor.preview;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.EmitterLinks;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Kind;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.seek.Simulation;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Follow;
import dev.emberline.modules.Main;
import dev.emberline.pool.Space;
import dev.emberline.tools.play.ScriptedPlayer;
import dev.emberline.value.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Finds when each sub-emitter is first fired. Collisions, triggers and chances can only be found by playing, so the effect
 * is played with a probe in the sub-emitter's place. The probe makes one particle at each event, whose age dates it.
 */
public final class FirstEvents {
    private static final long STEP = Nanos.SECOND / 10;
    private static final long LONGEST_SEARCH = 600 * Nanos.SECOND;

    /** Ages are single-precision, so an event at 0 can seem to come this many seconds earlier. */
    private static final double ROUNDING = 1e-6;

    private static final ModuleSet PROBE = ModuleSet.MINIMAL
            .with(Main.LOOPING, false)
            .with(Main.START_LIFETIME, Scalar.of(1.5 * Nanos.seconds(STEP)))
            .with(Emission.RATE_OVER_TIME, Scalar.of(0))
            .with(
                    Emission.BURSTS,
                    List.of(((Kind.Items<Burst>) Emission.BURSTS.kind())
                            .item()
                            .defaults()
                            .with(Burst.COUNT, Scalar.of(1))));

    private FirstEvents() {}

    /**
     * For each sub-emitter's name, the seconds to its first event that is not in a prewarm. One that nothing fires in the
     * effect's first round, or by {@code until}, is left out. There is no result if a newer request comes first.
     */
    public static Optional<Map<String, Double>> find(PreviewInput input, long until, BooleanSupplier superseded) {
        CompiledEffect compiled = new CompiledEffect(input.effect());
        long end = Math.min(LONGEST_SEARCH, Math.max(until, compiled.firstRound()));
        Map<String, Double> events = new HashMap<>();
        for (int i = 0; i < compiled.emitters().size() && !superseded.getAsBoolean(); i++) {
            CompiledEmitter child = compiled.emitters().get(i);
            if (child.isChild) {
                first(input.inspect(withProbe(compiled, i)), i, end, superseded)
                        .ifPresent(time -> events.put(child.source.name(), time));
            }
        }
        return superseded.getAsBoolean() ? Optional.empty() : Optional.of(events);
    }

    private static OptionalDouble first(ScriptedPlayer player, int probe, long end, BooleanSupplier superseded) {
        for (long time = 0; time < end + STEP && !superseded.getAsBoolean(); time += STEP) {
            if (player.seek(time, (reached, target) -> !superseded.getAsBoolean()) != Simulation.Outcome.REACHED) {
                break;
            }
            ParticleArrays born = player.simulation().emitter(probe).shown();
            double now = Nanos.seconds(time);
            OptionalDouble first = IntStream.range(0, born.count())
                    .mapToDouble(i -> now - born.column(Columns.AGE)[i])
                    .filter(event -> event > -ROUNDING)
                    .map(event -> Math.max(0, event))
                    .min();
            if (first.isPresent()) {
                return first;
            }
        }
        return OptionalDouble.empty();
    }

    /** No input multiplies the probe, and emitters that have nothing to do with it are off. */
    private static Effect withProbe(CompiledEffect compiled, int child) {
        Effect effect = compiled.effect();
        List<Integer> linked = compiled.linkedSetOf(child);
        List<Emitter> emitters = new ArrayList<>(effect.emitters());
        for (int i = 0; i < emitters.size(); i++) {
            if (!linked.contains(i)) {
                emitters.set(i, emitters.get(i).with(Emitter.ENABLED, false));
            }
        }
        String leader = emitters.get(child).leader();
        emitters.set(
                child,
                Emitter.of(
                        emitters.get(child).name(),
                        0,
                        leader.isEmpty()
                                ? PROBE
                                : PROBE.with(Follow.EMITTER, leader).with(Main.SIMULATION_SPACE, Space.EFFECT)));
        return effect.withEmitters(emitters)
                .with(Effect.INPUTS, EmitterLinks.remove(effect, child).inputs());
    }
}
