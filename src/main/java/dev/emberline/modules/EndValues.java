package dev.emberline.modules;

import dev.emberline.math.Hash;
import dev.emberline.math.Lanes;
import dev.emberline.param.Param;
import dev.emberline.param.Settings;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.Batch;
import dev.emberline.pool.Sampler;
import dev.emberline.pool.Stage;
import dev.emberline.pool.TintSampler;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes a particle's size, rotation and colour to end values that it draws apart from its start values. */
public final class EndValues {
    public static final Ending<EndValues> SIZE =
            Ending.of("size", 0, "m", "The size at death. If Main has a height of its own, this is the width alone.");
    public static final Ending<EndValues> HEIGHT = Ending.of("height", 0, "m", "The height at death.");
    public static final Ending<EndValues> ROTATION =
            Ending.of("rotation", 180, "°", "The turn at death, however long the particle lives.");
    public static final Param<EndValues, Optional<Tint>> COLOR =
            Param.tint("color").optional().help("The colour at death, alpha included.");
    public static final Param<EndValues, Scalar> COLOR_PROGRESS = Ending.progress("color", COLOR);

    static final ModuleType<EndValues> TYPE = new ModuleType<>(
            "endValues",
            "Blends each particle to a size, rotation and colour of its own.",
            Stream.of(
                            SIZE.params(),
                            HEIGHT.params(),
                            ROTATION.params(),
                            List.<Param<EndValues, ?>>of(COLOR, COLOR_PROGRESS))
                    .flatMap(List::stream)
                    .toList(),
            EndValues::compile);

    private static final Attribute<float[]> TURN = Attribute.floats("turnToEnd");

    private EndValues() {}

    private static void compile(Settings<EndValues> settings, Program program) {
        Optional<Ending.Compiled> size = SIZE.compile(settings, program), ownHeight = HEIGHT.compile(settings, program);
        boolean square =
                program.modules().effective(Main.TYPE).get(Main.START_SIZE_Y).isEmpty();
        if (ownHeight.isPresent()) {
            program.need(Program.Need.HEIGHT);
        }
        size.ifPresent(ending -> {
            program.add(Stage.SIZE, batch -> ending.blend(batch, batch.life, batch.scale, batch.width));
            program.bound(envelope -> envelope.width = largest(ending, envelope.width, envelope.inputs));
        });
        ownHeight.or(() -> size.filter(ending -> square)).ifPresent(ending -> {
            program.add(Stage.SIZE, batch -> {
                if (program.needs(Program.Need.HEIGHT)) {
                    ending.blend(batch, batch.life, batch.scale, batch.height);
                }
            });
            program.bound(envelope -> envelope.height = largest(ending, envelope.height, envelope.inputs));
        });
        ROTATION.compile(settings, program).ifPresent(ending -> turn(ending, program));
        settings.get(COLOR).ifPresent(color -> {
            TintSampler end = new TintSampler(color, Hash.channel("endValues/color"));
            Sampler progress = program.sampler(settings, COLOR_PROGRESS);
            ColorVariance.Scatter scatter = ColorVariance.atEnd(program.modules());
            program.add(Stage.COLOR, batch -> recolor(batch, end, scatter, progress));
        });
    }

    private static double largest(Ending.Compiled ending, double start, double[] inputs) {
        return Math.max(ending.most(1, 0, start, inputs), ending.most(-1, 0, start, inputs));
    }

    /** The rotation moves by differences of the progress, so any spin adds to it. */
    private static void turn(Ending.Compiled ending, Program program) {
        program.storeAndShow(Attribute.ROTATION);
        program.store(TURN);
        program.add(Stage.START, batch -> {
            float[] life = batch.scratch[2];
            ending.gaps(batch, batch.rotation, batch.column(TURN));
            Lanes.quotient(life, batch.ageShift, batch.lifetime, batch.n);
            ending.blend(batch, life, null, batch.rotation);
        });
        program.add(Stage.SPIN, batch -> {
            float[] gained = batch.scratch[0], before = batch.scratch[1];
            ending.progress().values(batch, batch.life, gained);
            ending.progress().values(batch, batch.lifeBefore, before);
            Lanes.addScaled(gained, before, -1, batch.n);
            Lanes.addProduct(batch.rotation, batch.column(TURN), gained, batch.n);
        });
    }

    private static void recolor(Batch batch, TintSampler color, ColorVariance.Scatter scatter, Sampler progress) {
        float[][] end = batch.scratch;
        float[] share = end[4];
        for (int c = 0; c < 4; c++) {
            Lanes.fill(end[c], 1, batch.n);
        }
        color.multiply(batch, batch.life, end);
        scatter.apply(batch, end, share);
        progress.values(batch, batch.life, share);
        Lanes.clamp(share, 0, 1, batch.n);
        for (int c = 0; c < 4; c++) {
            Lanes.mix(batch.color[c], end[c], share, batch.n);
        }
    }
}
