package dev.emberline.tools.export.loop;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Problem;
import dev.emberline.core.model.SubEmitterGraph;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoublePredicate;
import java.util.function.UnaryOperator;

/**
 * Makes what happens by chance happen in a loop. A loop repeats its random numbers, so a burst, a sub-emitter or a random
 * rate that has no luck in one period would never be seen.
 */
record RandomEvents(LoopTrial trial, SubEmitterGraph graph, List<Problem> notes) {
    /** How often the range of chances is halved in the search for the least that fires. */
    private static final int HALVINGS = 12;

    Effect raise(Effect effect) {
        Effect raised = effect;
        for (int emitter : LoopTrial.parentsFirst(new CompiledEffect(effect, trial.length()))) {
            if (effect.emitters().get(emitter).enabled()) {
                for (int parent : graph.parentsOf(emitter)) {
                    int links = items(effect, parent, SubEmitters.LIST).size();
                    for (int link = 0; link < links; link++) {
                        raised = withLinkFiring(raised, parent, link, emitter);
                    }
                }
                int bursts = items(effect, emitter, Emission.BURSTS).size();
                for (int burst = 0; burst < bursts; burst++) {
                    raised = withBurstFiring(raised, emitter, burst);
                }
                raised = withRateFiring(raised, emitter);
            }
        }
        return raised;
    }

    private Effect withLinkFiring(Effect effect, int parent, int index, int child) {
        Settings<SubEmitter> link = items(effect, parent, SubEmitters.LIST).get(index);
        String name = effect.emitters().get(child).name();
        double chance = link.get(SubEmitter.PROBABILITY);
        if (!link.get(SubEmitter.EMITTER).equals(name) || chance == 0 || chance == 1) {
            return effect;
        }
        // The child's bursts always fire in this trial. Their own chances are raised later.
        Effect alone = withAll(effect, child, Emission.BURSTS, burst -> burst.with(Burst.PROBABILITY, 1.0));
        for (int other : graph.parentsOf(child)) {
            alone = withAll(
                    alone,
                    other,
                    SubEmitters.LIST,
                    each -> each.get(SubEmitter.EMITTER).equals(name) ? each.with(SubEmitter.PROBABILITY, 0.0) : each);
        }
        BiFunction<Effect, Double, Effect> setting = (base, value) ->
                withItem(base, parent, SubEmitters.LIST, index, link.with(SubEmitter.PROBABILITY, value));
        String pointer = PeriodFitting.pointer(parent, "subEmitters/list/" + index + "/probability");
        return setting.apply(effect, leastThatFires(alone, child, setting, chance, pointer));
    }

    private Effect withBurstFiring(Effect effect, int emitter, int index) {
        Settings<Burst> given = items(effect, emitter, Emission.BURSTS).get(index);
        double chance = given.get(Burst.PROBABILITY);
        Scalar count = given.get(Burst.COUNT);
        if (chance == 0 || (chance == 1 && !mayRoundToNothing(count))) {
            return effect;
        }
        Effect alone = withoutBursts(effect, emitter)
                .withModules(
                        emitter,
                        modules -> modules.with(Emission.RATE_OVER_TIME, Scalar.of(0))
                                .with(Emission.RATE_OVER_DISTANCE, Scalar.of(0)));
        boolean empty = mayRoundToNothing(count)
                && !trial.hasBirths(
                        withItem(alone, emitter, Emission.BURSTS, index, given.with(Burst.PROBABILITY, 1.0)), emitter);
        Settings<Burst> burst = empty ? given.with(Burst.COUNT, highest(count)) : given;
        BiFunction<Effect, Double, Effect> setting =
                (base, value) -> withItem(base, emitter, Emission.BURSTS, index, burst.with(Burst.PROBABILITY, value));
        String pointer = PeriodFitting.pointer(emitter, "emission/bursts/" + index + "/probability");
        return setting.apply(effect, leastThatFires(alone, emitter, setting, chance, pointer));
    }

    private Effect withRateFiring(Effect effect, int emitter) {
        Scalar rate = effect.emitters().get(emitter).modules().get(Emission.RATE_OVER_TIME);
        if (!rate.isRandom() || trial.hasBirths(withoutBursts(effect, emitter), emitter)) {
            return effect;
        }
        Effect steady = effect.withModules(emitter, modules -> modules.with(Emission.RATE_OVER_TIME, highest(rate)));
        Effect whole = PeriodFitting.withWholeBirths(steady, emitter, trial.length());
        if (!trial.hasBirths(withoutBursts(whole, emitter), emitter)) {
            return effect;
        }
        notes.add(new Problem(
                PeriodFitting.pointer(emitter, "emission/rateOverTime"),
                "is raised, since this loop would have no birth"));
        return whole;
    }

    /**
     * The least chance, from the given one up, that fires; or the given one if none does. Bisection works because
     * whatever fires at one chance fires at every higher one.
     */
    private double leastThatFires(
            Effect alone, int emitter, BiFunction<Effect, Double, Effect> setting, double chance, String pointer) {
        DoublePredicate fires = value -> trial.hasBirths(setting.apply(alone, value), emitter);
        if (fires.test(chance) || !fires.test(1)) {
            return chance;
        }
        double low = chance, high = 1;
        for (int step = 0; step < HALVINGS; step++) {
            double middle = (low + high) / 2;
            if (fires.test(middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        notes.add(new Problem(
                pointer,
                Numbers.text(chance) + " would never fire in this loop, so it becomes "
                        + Numbers.text(Numbers.round(high, 3))));
        return high;
    }

    private static boolean mayRoundToNothing(Scalar count) {
        return count.isRandom()
                && Math.min(
                                CubicSpline.of(count.low()).min(),
                                CubicSpline.of(count.high()).min())
                        < 0.5;
    }

    private static Scalar highest(Scalar random) {
        return Scalar.of(
                CubicSpline.of(random.low()).max()
                                > CubicSpline.of(random.high()).max()
                        ? random.low()
                        : random.high());
    }

    /** Silences the bursts. They stay in the list, since a burst's random numbers depend on its place there. */
    private static Effect withoutBursts(Effect effect, int emitter) {
        return withAll(effect, emitter, Emission.BURSTS, burst -> burst.with(Burst.PROBABILITY, 0.0));
    }

    private static <M, I> List<I> items(Effect effect, int emitter, Param<M, List<I>> list) {
        return effect.emitters().get(emitter).modules().get(list);
    }

    private static <M, I> Effect withItem(Effect effect, int emitter, Param<M, List<I>> list, int index, I item) {
        return effect.withModules(
                emitter, modules -> modules.with(list, Lists.replaced(modules.get(list), index, item)));
    }

    private static <M, I> Effect withAll(Effect effect, int emitter, Param<M, List<I>> list, UnaryOperator<I> change) {
        return effect.withModules(
                emitter,
                modules -> modules.with(
                        list, modules.get(list).stream().map(change).toList()));
    }
}
