package dev.emberline.tools.importer.libgdx;

import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;
import java.util.Map;
import java.util.SortedMap;

/** Maps when particles are born and how long they live. */
record BirthMapping(EmitterText text, EmitterDraft emitter, EmitterTiming timing) {
    private static final int LARGEST_POOL = 100_000;
    private static final int MOST_BURSTS = 12;

    void apply() {
        emitter.setPool((int) text.block("Count").number("max"), LARGEST_POOL);
        int most = emitter.get(Main.MAX_PARTICLES);
        int least = Math.min(most, (int) text.block("Count").number("min"));
        Scalar rate = ScaledValue.of(text.block("Emission")).truncated().scalar("Emission", emitter);
        Scalar life = perParticle("Life"), age = perParticle("Life Offset");
        emitter.set(Main.LOOPING, timing.looping());
        emitter.set(Main.DURATION, timing.length());
        emitter.set(Main.START_DELAY, timing.delay());

        emitter.set(Main.START_LIFETIME, timing.retimed(life));
        emitter.set(Main.START_AGE, timing.retimed(age));
        Scalar left = Scalars.affine(life, 1, -Scalars.mean(age));
        double meanLife = Math.max(EmitterTiming.STEP, Scalars.mean(left));
        double held = Math.max(0, Scalars.mean(rate)) * meanLife;
        if (least > 0 && (least == most || (timing.looping() && held < least / 2.0))) {
            keepFull(least, meanLife);
        } else {
            Scalar enough = timing.looping() && held < least ? Scalars.times(rate, least / held) : rate;
            emit(enough, new SteppedEmission(timing, enough, left, least, most), least);
        }
    }

    private void emit(Scalar rate, SteppedEmission emission, int least) {
        emitter.set(Emission.RATE_OVER_TIME, timing.rate(Scalars.times(rate, emission.yield)));

        bursts(emission.topUps, timing.looping());
        bursts(emission.backlogs, false);
        emitter.approximated(
                "Timing",
                "births are even, not in whole frames; as in libGDX at 60 frames a second, they run at "
                        + Notes.text(100 * emission.yield) + "% of the rate for " + Notes.text(1000 * timing.emitting())
                        + " ms");
        if (!emission.backlogs.isEmpty()) {
            emitter.approximated("Emission", "libGDX makes up for time at a rate of 0, which becomes a burst");
        }
        if (least > 1 || emission.topUps.size() > 1) {
            emitter.approximated(
                    "Count",
                    "the minimum of " + least + " becomes bursts or a higher rate, where the count would fall short");
        }
    }

    /** An emitter that only keeps up its minimum count replaces each particle as it dies, as a full pool does. */
    private void keepFull(int count, double meanLife) {
        emitter.set(Main.MAX_PARTICLES, count);
        emitter.add(Emission.BURSTS, burst -> burst.set(Burst.COUNT, Scalar.of(count)));
        emitter.set(
                Emission.RATE_OVER_TIME, timing.rate(Scalar.of(count / Math.min(EmitterTiming.STEP, meanLife / 2))));
        emitter.approximated(
                "Count", "the minimum of " + count + " becomes a pool of that size, which a high rate keeps full");
    }

    /**
     * Unless it is independent, libGDX draws one value for a whole cycle. If a cycle is longer than a life, the
     * particles on screen share one value, so the average is closest. Otherwise a draw for each particle is.
     */
    private Scalar perParticle(String title) {
        ScaledValue scaled = ScaledValue.of(text.block(title)).times(EmitterTiming.MILLISECOND);
        Scalar value = scaled.scalar(title, emitter);
        if (!value.isRandom() || text.block(title).flag("independent")) {
            return value;
        }
        if (timing.looping()
                && timing.length()
                        >= Scalars.mean(ScaledValue.of(text.block("Life")).scalar()) * EmitterTiming.MILLISECOND) {
            emitter.approximated(title, "libGDX draws one for each cycle; its average is used");
            return scaled.average();
        }
        emitter.approximated(title, "libGDX draws one for each cycle; here each particle draws its own");
        return value;
    }

    /** Adds births by step as bursts. Where there are many, neighbours are merged into bursts of like size. */
    private void bursts(SortedMap<Integer, Double> births, boolean once) {
        double total = births.values().stream().mapToDouble(Double::doubleValue).sum();
        double smallest = Math.max(0.5, births.size() > MOST_BURSTS ? total / MOST_BURSTS : 0),
                owed = 0,
                moment = 0,
                gathered = 0;
        for (Map.Entry<Integer, Double> entry : births.entrySet()) {
            gathered += entry.getValue();
            moment += entry.getValue() * entry.getKey();
            boolean alone = entry.getKey() == 0 || entry.getKey().equals(births.lastKey());
            double count = Math.rint(gathered + owed), time = moment / gathered * EmitterTiming.STEP;
            if ((gathered >= smallest || alone) && count > 0) {
                emitter.add(
                        Emission.BURSTS,
                        burst -> burst.set(Burst.TIME, time)
                                .set(Burst.COUNT, Scalar.of(count))
                                .set(Burst.ONCE, once));
                owed += gathered - count;
                gathered = moment = 0;
            }
        }
    }
}
