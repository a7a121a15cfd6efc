package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Hash;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Moves each channel of a colour by a random amount of its own, and holds it within 0..1. */
public final class ColorVariance {
    /** Red, green, blue and alpha. */
    public static final List<Param<ColorVariance, Double>> START = channels("", 0.1, "start colour's");

    /** Red, green, blue and alpha. */
    public static final List<Param<ColorVariance, Double>> END = channels("end", 0, "end colour's");

    static final ModuleType<ColorVariance> TYPE = new ModuleType<>(
            "colorVariance",
            "Gives each particle its own shade, channel by channel.",
            Stream.concat(START.stream(), END.stream())
                    .<Param<ColorVariance, ?>>map(param -> param)
                    .collect(Lists.immutable()),
            ColorVariance::compile);

    private ColorVariance() {}

    private static List<Param<ColorVariance, Double>> channels(String prefix, double initial, String whose) {
        return Stream.of("red", "green", "blue", "alpha")
                .map(name -> Param.number(
                                prefix.isEmpty() ? name : prefix + Names.label(name),
                                name.equals("alpha") ? 0 : initial)
                        .unit("±")
                        .range(0, 10)
                        .<ColorVariance>help("The most that is added to or taken from the " + whose + " " + name + "."))
                .collect(Lists.immutable());
    }

    private static void compile(Settings<ColorVariance> settings, EmitterBuilder builder) {
        Scatter scatter = new Scatter(START, settings::get);
        for (int c = 0; c < 4; c++) {
            if (scatter.reach[c] > 0) {
                builder.store(Columns.START_COLOR.get(c));
            }
        }
        builder.add(KernelStage.START, batch -> scatter.apply(batch, batch.startColor, batch.scratch[0]));
    }

    static Scatter atEnd(ModuleSet modules) {
        return new Scatter(END, modules.effective(TYPE)::get);
    }

    /** The variance of one colour, compiled. */
    static final class Scatter {
        private final double[] reach;
        private final int channel;

        private Scatter(
                List<Param<ColorVariance, Double>> params, ToDoubleFunction<Param<ColorVariance, Double>> value) {
            reach = params.stream().mapToDouble(value).toArray();
            channel = Hash.channel("colorVariance/" + params.get(0).key());
        }

        void apply(ParticleBatch batch, float[][] color, float[] draws) {
            for (int c = 0; c < 4; c++) {
                if (reach[c] > 0) {

                    ScalarSampler.draw(batch, channel + c, draws);
                    FloatArrays.affine(draws, draws, (float) (2 * reach[c]), (float) -reach[c], batch.n);
                    FloatArrays.add(color[c], draws, batch.n);
                    FloatArrays.clamp(color[c], 0, 1, batch.n);
                }
            }
        }
    }
}
