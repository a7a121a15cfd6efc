package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.value.Curve;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The three parameters of a value that a particle moves to over its life: value = start + gap × progress(age ÷
 * lifetime), where the gap is the end less the start, or the end itself if that adds. Start and end are drawn apart,
 * which two curves mixed by one random number cannot do.
 */
public record Ending<M>(Param<M, Optional<Scalar>> value, Param<M, Boolean> adds, Param<M, Scalar> progress) {
    static <M> Ending<M> of(String key, double initial, String unit, String help) {
        Param<M, Optional<Scalar>> value =
                Param.steady(key, initial).optional().unit(unit).help(help);
        return new Ending<>(
                value,
                Param.flag(key + "Adds", false)
                        .label("Add to start")
                        .when(value, Optional::isPresent)
                        .help("Add the value to the one at birth, instead of ending at it."),
                progress(key, value));
    }

    static <M, T> Param<M, Scalar> progress(String key, Param<M, Optional<T>> value) {
        return Param.scalar(key + "Progress", Scalar.of(Curve.line(0, 1)))
                .label(Names.label(key.substring(key.startsWith("end") ? "end".length() : 0) + "Progress"))
                .range(-100, 100)
                .when(value, Optional::isPresent)
                .help("0 is the value at birth, and 1 the end value.");
    }

    List<Param<M, ?>> params() {
        return List.of(value, adds, progress);
    }

    Optional<Compiled> compile(Settings<M> settings, EmitterBuilder builder) {
        return settings.get(value)
                .map(end -> new Compiled(
                        builder.sampler(settings, value, end),
                        settings.get(adds),
                        builder.sampler(settings, progress)));
    }

    record Compiled(ScalarSampler end, boolean adds, ScalarSampler progress) {
        void gaps(ParticleBatch batch, float[] start, float[] out) {
            end.values(batch, batch.life, out);
            if (!adds) {
                FloatArrays.addScaled(out, start, -1, batch.n);
            }
        }

        /**
         * Takes start values to where they are at some points of life. It uses the first two scratch arrays.
         *
         * @param scale multiplies the end values, if they are lengths
         */
        void blend(ParticleBatch batch, float[] life, float @Nullable [] scale, float[] values) {
            float[] gap = batch.scratch[0], share = batch.scratch[1];
            end.values(batch, life, gap);
            if (scale != null) {
                FloatArrays.multiply(gap, scale, batch.n);
            }
            if (!adds) {
                FloatArrays.addScaled(gap, values, -1, batch.n);
            }
            progress.values(batch, life, share);
            FloatArrays.addProduct(values, gap, share, batch.n);
        }

        /** The most that sign × value can be. It is linear in the start, the end and the progress, so that is at a corner. */
        double most(int sign, double leastStart, double mostStart, double[] inputs) {
            double most = Double.NEGATIVE_INFINITY;
            for (int corner = 0; corner < 8; corner++) {
                double start = (corner & 1) == 0 ? leastStart : mostStart;
                double gap = ((corner & 2) == 0 ? end.min(inputs) : end.max(inputs)) - (adds ? 0 : start);
                double share = (corner & 4) == 0 ? progress.min(inputs) : progress.max(inputs);
                most = Math.max(most, sign * (start + gap * share));
            }
            return most;
        }
    }
}
