package dev.emberline.modules;

import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.PlacedPoint;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.AccelerationField;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.core.pool.Step;
import dev.emberline.value.Scalar;
import java.util.List;

/** Accelerates particles by the effect's own fields and by the game's, sampled halfway through each step. */
public final class ExternalForces {
    public static final Param<ExternalForces, Scalar> MULTIPLIER =
            Param.scalar("multiplier", 1).unit("×").help("How strongly particles feel the fields.");
    public static final Param<ExternalForces, List<Settings<ForceField>>> FIELDS =
            Param.list("fields", ForceField.SECTION).help("The effect's own fields. A game can add more.");

    static final ModuleType<ExternalForces> TYPE = new ModuleType<>(
            "externalForces", "Wind, attractors and vortices.", List.of(MULTIPLIER, FIELDS), ExternalForces::compile);

    private static final ThreadLocal<AccelerationField> PLACED = ThreadLocal.withInitial(AccelerationField::new);

    private ExternalForces() {}

    private static void compile(Settings<ExternalForces> settings, EmitterBuilder builder) {
        ScalarSampler multiplier = builder.sampler(settings, MULTIPLIER);
        List<AccelerationField> fields =
                settings.get(FIELDS).stream().map(ForceField::field).collect(Lists.immutable());
        List<Anchor> anchors = settings.get(FIELDS).stream()
                .map(field -> field.get(ForceField.SPACE))
                .collect(Lists.immutable());
        List<PlacedPoint> centers = settings.get(FIELDS).stream()
                .map(field -> builder.point(field, ForceField.CENTER))
                .collect(Lists.immutable());
        settings.get(FIELDS).forEach(field -> builder.guides.add(ForceField.guide(field)));
        builder.breaks("a field acts on where a particle is, and a game can move it");
        builder.need(EmitterBuilder.Need.DRIFT, EmitterBuilder.Need.SURROUNDINGS);
        double scale = builder.context().group().mostScale
                * (anchors.contains(Anchor.EMITTER)
                        ? Math.max(
                                1, builder.modules().effective(Transform.TYPE).get(Transform.SCALE))
                        : 1);
        double own = Math.max(1, scale)
                * fields.stream().mapToDouble(AccelerationField::strongestPull).reduce(0, Double::sum);
        boolean inWorld = anchors.contains(Anchor.WORLD);
        builder.bound(envelope -> envelope.pull = multiplier.magnitude(envelope.inputs)
                * (own * (inWorld ? Math.max(1, envelope.perWorldUnit) : 1)
                        + envelope.gamePull * envelope.perWorldUnit));
        builder.add(KernelStage.FORCE, batch -> {
            float[] life = batch.scratch[3], weight = batch.scratch[4];
            batch.midLife(life);
            multiplier.values(batch, life, weight);
            for (int c = 0; c < 3; c++) {
                batch.midPlace(c, batch.scratch[c]);
            }
            for (int i = 0; i < fields.size(); i++) {
                AccelerationField field = place(batch.step, fields.get(i), anchors.get(i));
                if (!centers.get(i).isFixed()) {
                    center(field, centers.get(i), batch.step, batch.fineScratch[0]);
                }
                field.accelerate(batch.scratch, weight, batch.acceleration, batch.n);
            }
            List<AccelerationField> added = batch.step.surroundings.fields();
            for (int i = 0; i < added.size(); i++) {
                place(batch.step, added.get(i), Anchor.WORLD)
                        .accelerate(batch.scratch, weight, batch.acceleration, batch.n);
            }
        });
    }

    private static AccelerationField place(Step step, AccelerationField field, Anchor anchor) {
        AccelerationField placed = PLACED.get();
        placed.place(field, anchor.toSimulation(step));
        return placed;
    }

    private static void center(AccelerationField field, PlacedPoint center, Step step, double[] at) {
        center.find(step.time, step.inputs, at);
        field.setCenter(
                step.fromEffect.point(0, at[0], at[1], at[2]),
                step.fromEffect.point(1, at[0], at[1], at[2]),
                step.fromEffect.point(2, at[0], at[1], at[2]));
    }
}
