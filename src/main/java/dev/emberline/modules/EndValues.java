package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Hash;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.core.pool.TintSampler;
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
                    .collect(Lists.immutable()),
            EndValues::compile);

    private static final Column<float[]> TURN = Column.floats("turnToEnd");

    private EndValues() {}

    private static void compile(Settings<EndValues> settings, EmitterBuilder builder) {
        Optional<Ending.Compiled> size = SIZE.compile(settings, builder), ownHeight = HEIGHT.compile(settings, builder);
        boolean square =
                !builder.modules().effective(Main.TYPE).get(Main.START_SIZE_Y).isPresent();
        if (ownHeight.isPresent()) {
            builder.need(EmitterBuilder.Need.HEIGHT);
        }
        size.ifPresent(ending -> {
            builder.add(KernelStage.SIZE, batch -> ending.blend(batch, batch.life, batch.scale, batch.width));
            builder.bound(envelope -> envelope.width = largest(ending, envelope.width, envelope.inputs));
        });
        size.filter(ending -> !builder.modules()
                        .effective(Main.TYPE)
                        .get(Main.START_SIZE_Z)
                        .isPresent())
                .ifPresent(ending -> {
                    builder.add(KernelStage.SIZE, batch -> {
                        if (builder.needs(EmitterBuilder.Need.DEPTH)) {
                            ending.blend(batch, batch.life, batch.scale, batch.depth);
                        }
                    });
                    builder.bound(envelope -> envelope.depth = largest(ending, envelope.depth, envelope.inputs));
                });
        Optional<Ending.Compiled> height = square && !ownHeight.isPresent() ? size : ownHeight;
        height.ifPresent(ending -> {
            builder.add(KernelStage.SIZE, batch -> {
                if (builder.needs(EmitterBuilder.Need.HEIGHT)) {
                    ending.blend(batch, batch.life, batch.scale, batch.height);
                }
            });
            builder.bound(envelope -> envelope.height = largest(ending, envelope.height, envelope.inputs));
        });
        ROTATION.compile(settings, builder).ifPresent(ending -> turn(ending, builder));
        settings.get(COLOR).ifPresent(color -> {
            TintSampler end = new TintSampler(color, Hash.channel("endValues/color"));
            ScalarSampler progress = builder.sampler(settings, COLOR_PROGRESS);
            ColorVariance.Scatter scatter = ColorVariance.atEnd(builder.modules());
            builder.add(KernelStage.COLOR, batch -> recolor(batch, end, scatter, progress));
        });
    }

    private static double largest(Ending.Compiled ending, double start, double[] inputs) {
        return Math.max(ending.most(1, 0, start, inputs), ending.most(-1, 0, start, inputs));
    }

    /** The rotation moves by differences of the progress, so any spin adds to it. */
    private static void turn(Ending.Compiled ending, EmitterBuilder builder) {
        builder.storeAndShow(Columns.ROTATION);
        builder.store(TURN);
        builder.add(KernelStage.START, batch -> {
            float[] life = batch.scratch[2];
            ending.gaps(batch, batch.rotation, batch.column(TURN));
            FloatArrays.quotient(life, batch.ageShift, batch.lifetime, batch.n);
            ending.blend(batch, life, null, batch.rotation);
        });
        builder.add(KernelStage.SPIN, batch -> {
            float[] gained = batch.scratch[0], before = batch.scratch[1];
            ending.progress().values(batch, batch.life, gained);
            ending.progress().values(batch, batch.lifeBefore, before);
            FloatArrays.addScaled(gained, before, -1, batch.n);
            FloatArrays.addProduct(batch.rotation, batch.column(TURN), gained, batch.n);
        });
    }

    private static void recolor(
            ParticleBatch batch, TintSampler color, ColorVariance.Scatter scatter, ScalarSampler progress) {
        float[][] end = batch.scratch;
        float[] share = end[4];
        for (int c = 0; c < 4; c++) {
            FloatArrays.fill(end[c], 1, batch.n);
        }
        color.multiply(batch, batch.life, end);
        scatter.apply(batch, end, share);
        progress.values(batch, batch.life, share);
        FloatArrays.clamp(share, 0, 1, batch.n);
        for (int c = 0; c < 4; c++) {
            FloatArrays.mix(batch.color[c], end[c], share, batch.n);
        }
    }
}
