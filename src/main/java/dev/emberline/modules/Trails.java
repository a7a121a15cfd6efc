package dev.emberline.modules;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.StripStyle;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.core.pool.TrailStore;
import dev.emberline.pool.Space;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Draws strips: one behind each particle, or a ribbon through them in order of age, one for each parent event. */
public final class Trails {
    /** What the strips follow. */
    public enum Mode {
        PARTICLE,
        RIBBON
    }

    public static final Param<Trails, Mode> MODE = Param.choice("mode", Mode.PARTICLE)
            .help("A trail behind each particle, or a ribbon that joins them, one for each parent.");
    public static final Param<Trails, Scalar> LIFETIME = Param.scalar("lifetime", 1)
            .unit("×")
            .atLeast(0)
            .when(MODE, Mode.PARTICLE::equals)
            .help("How long a trail's points last, as a share of the particle's lifetime.");
    public static final Param<Trails, Double> MIN_VERTEX_DISTANCE = Param.number("minVertexDistance", 0.2)
            .label("Point spacing")
            .unit("m")
            .atLeast(0)
            .when(MODE, Mode.PARTICLE::equals)
            .help("The travel before a new point is laid. Less is smoother.");
    public static final Param<Trails, Boolean> DIE_WITH_PARTICLES = Param.flag("dieWithParticles", false)
            .when(MODE, Mode.PARTICLE::equals)
            .help("A trail vanishes with its particle, instead of running out.");
    public static final Param<Trails, String> TEXTURE = Param.text("texture", Kind.Text.Role.TEXTURE, "builtin:trail")
            .help("Stretched along the strip, with its top at the head.");
    public static final Param<Trails, Double> REPEAT_LENGTH = Param.number("repeatLength", 0)
            .unit("m")
            .atLeast(0)
            .help("The length after which the texture repeats. 0 stretches it over the whole strip.");
    public static final Param<Trails, Scalar> WIDTH =
            Param.scalar("width", 1).unit("×").help("Multiplies the particle's width, from head to tail.");
    public static final Param<Trails, Tint> COLOR =
            Param.tint("color").help("Multiplies the particle's colour, from head to tail.");

    static final ModuleType<Trails> TYPE = new ModuleType<>(
            "trails",
            "Streaks behind particles, or a ribbon through them.",
            List.of(MODE, LIFETIME, MIN_VERTEX_DISTANCE, DIE_WITH_PARTICLES, TEXTURE, REPEAT_LENGTH, WIDTH, COLOR),
            Trails::compile);

    /** The settings, compiled for drawing and for sizing the store. */
    public record Style(Mode mode, ScalarSampler lifetime, boolean diesWithParticle, StripStyle strip) {}

    private Trails() {}

    private static void compile(Settings<Trails> settings, EmitterBuilder builder) {
        ScalarSampler lifetime = builder.sampler(settings, LIFETIME);
        double spacing = settings.get(MIN_VERTEX_DISTANCE);
        builder.breaks("a trail is a record of where particles have been");
        builder.trails = Optional.of(new Style(
                settings.get(MODE),
                lifetime,
                settings.get(DIE_WITH_PARTICLES),
                StripStyle.of(builder, settings, WIDTH, COLOR, REPEAT_LENGTH)));

        if (settings.get(MODE) == Mode.PARTICLE) {
            builder.need(EmitterBuilder.Need.LOOKS);
            builder.store(Columns.TRAIL);
            builder.add(KernelStage.OBSERVE, batch -> follow(batch, lifetime, spacing));
            return;
        }
        builder.storeAndShow(Columns.EVENT);
        builder.storeAndShow(Columns.EPOCH);
        builder.storeAndShow(Columns.JUMPS);
        if (builder.modules().effective(Main.TYPE).get(Main.SIMULATION_SPACE) == Space.WORLD) {
            builder.add(
                    KernelStage.START, batch -> Arrays.fill(batch.column(Columns.JUMPS), 0, batch.n, batch.step.jumps));
        }
    }

    private static void follow(ParticleBatch batch, ScalarSampler lifetime, double spacing) {
        TrailStore trails = batch.step.trails;
        int[] slots = batch.column(Columns.TRAIL);
        for (int i = 0; i < batch.n; i++) {
            if (slots[i] == 0 && batch.step.kept) {
                long life =
                        Nanos.of(Math.max(0, lifetime.value(0, batch.id[i], batch.step.inputs)) * batch.lifetime[i]);
                int opened = trails.open(batch.id[i], life);
                slots[i] = opened < 0 ? -1 : opened + 1;
                if (opened >= 0) {
                    trails.lay(opened, batch.spanStart(i), batch.positionBefore, i);
                }
            }
            int slot = slots[i] - 1;
            if (slot >= 0) {
                trails.follow(slot, batch, i);
                if (batch.step.kept && trails.isDue(slot, spacing * batch.scale[i])) {
                    trails.lay(slot, batch.spanEnd(i), batch.position, i);
                }
            }
        }
    }
}
