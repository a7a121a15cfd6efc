package dev.emberline.modules;

import dev.emberline.math.Hash;
import dev.emberline.math.Lanes;
import dev.emberline.param.Names;
import dev.emberline.param.Param;
import dev.emberline.param.Settings;
import dev.emberline.pool.Batch;
import dev.emberline.pool.Columns;
import dev.emberline.pool.Sampler;
import dev.emberline.pool.Stage;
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
                    .toList(),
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
                .toList();
    }

    private static void compile(Settings<ColorVariance> settings, Program program) {
        Scatter scatter = new Scatter(START, settings::get);
        for (int c = 0; c < 4; c++) {
            if (scatter.reach[c] > 0) {
                program.store(Columns.START_COLOR.get(c));
            }
        }
        program.add(Stage.START, batch -> scatter.apply(batch, batch.startColor, batch.scratch[0]));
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

        void apply(Batch batch, float[][] color, float[] draws) {
            for (int c = 0; c < 4; c++) {
                if (reach[c] > 0) {

                    Sampler.draw(batch, channel + c, draws);
                    Lanes.affine(draws, draws, (float) (2 * reach[c]), (float) -reach[c], batch.n);
                    Lanes.add(color[c], draws, batch.n);
                    Lanes.clamp(color[c], 0, 1, batch.n);
                }
            }
        }
    }
}
