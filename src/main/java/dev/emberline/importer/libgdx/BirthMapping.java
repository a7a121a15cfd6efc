package dev.emberline.importer.libgdx;

import dev.emberline.importer.draft.EmitterDraft;
import dev.emberline.importer.draft.Notes;
import dev.emberline.importer.draft.Scalars;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.value.Scalar;
import java.util.Map;
import java.util.SortedMap;

/** Maps when particles are born and how long they live. */
record BirthMapping(EmitterText text, EmitterDraft emitter, Cycle cycle) {
    private static final int LARGEST_POOL = 100_000;
    private static final int MOST_BURSTS = 12;

    void apply() {
        emitter.setPool((int) text.block("Count").number("max"), LARGEST_POOL);
        int most = emitter.get(Main.MAX_PARTICLES);
        int least = Math.min(most, (int) text.block("Count").number("min"));
        Scalar rate = Scaled.of(text.block("Emission")).truncated().scalar("Emission", emitter);
        Scalar life = perParticle("Life"), age = perParticle("Life Offset");
        emitter.set(Main.LOOPING, cycle.looping());
        emitter.set(Main.DURATION, cycle.length());
        emitter.set(Main.START_DELAY, cycle.delay());

        emitter.set(Main.START_LIFETIME, cycle.retimed(life));
        emitter.set(Main.START_AGE, cycle.retimed(age));
        Scalar left = Scalars.affine(life, 1, -Scalars.mean(age));
        double meanLife = Math.max(Cycle.STEP, Scalars.mean(left));
        double held = Math.max(0, Scalars.mean(rate)) * meanLife;
        if (least > 0 && (least == most || (cycle.looping() && held < least / 2.0))) {
            keepFull(least, meanLife);
        } else {
            Scalar enough = cycle.looping() && held < least ? Scalars.times(rate, least / held) : rate;
            emit(enough, new Cadence(cycle, enough, left, least, most), least);
        }
    }

    private void emit(Scalar rate, Cadence cadence, int least) {
        emitter.set(Emission.RATE_OVER_TIME, cycle.rate(Scalars.times(rate, cadence.yield)));

        bursts(cadence.topUps, cycle.looping());
        bursts(cadence.backlogs, false);
        emitter.approximated(
                "Timing",
                "births are even, not in whole frames; as in libGDX at 60 frames a second, they run at "
                        + Notes.text(100 * cadence.yield) + "% of the rate for " + Notes.text(1000 * cycle.emitting())
                        + " ms");
        if (!cadence.backlogs.isEmpty()) {
            emitter.approximated("Emission", "libGDX makes up for time at a rate of 0, which becomes a burst");
        }
        if (least > 1 || cadence.topUps.size() > 1) {
            emitter.approximated(
                    "Count",
                    "the minimum of " + least + " becomes bursts or a higher rate, where the count would fall short");
        }
    }

    /** An emitter that lives on its minimum count replaces each particle as it dies, as a full pool does. */
    private void keepFull(int count, double meanLife) {
        emitter.set(Main.MAX_PARTICLES, count);
        emitter.add(Emission.BURSTS, burst -> burst.set(Burst.COUNT, Scalar.of(count)));
        emitter.set(Emission.RATE_OVER_TIME, cycle.rate(Scalar.of(count / Math.min(Cycle.STEP, meanLife / 2))));
        emitter.approximated(
                "Count", "the minimum of " + count + " becomes a pool of that size, which a high rate keeps full");
    }

    /**
     * Unless it is independent, libGDX draws one value for a whole cycle. While a cycle outlasts its particles, those on
     * the screen share theirs, which the average stands for best. Otherwise a draw for each particle does.
     */
    private Scalar perParticle(String title) {
        Scaled scaled = Scaled.of(text.block(title)).times(Cycle.MILLISECOND);
        Scalar value = scaled.scalar(title, emitter);
        if (!value.isRandom() || text.block(title).flag("independent")) {
            return value;
        }
        if (cycle.looping()
                && cycle.length() >= Scalars.mean(Scaled.of(text.block("Life")).scalar()) * Cycle.MILLISECOND) {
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
            double count = Math.rint(gathered + owed), time = moment / gathered * Cycle.STEP;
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
