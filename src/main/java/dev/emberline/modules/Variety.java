package dev.emberline.modules;

import dev.emberline.core.math.Hash;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Set;

/**
 * Keeps particles of one texture from looking like copies, and ties their random values together. Each choice is a
 * hash of the particle's id, so none is stored, and none takes a value outside the range that the bounds allow for.
 */
public final class Variety {
    /** What can take the shared random number. */
    public enum Trait {
        SIZE,
        SPEED,
        LIFETIME,
        SPIN,
        GRAVITY,
        DRAG;

        private List<Param<?, ?>> params() {
            return switch (this) {
                case SIZE -> List.of(Main.START_SIZE, Main.START_SIZE_Y, Main.START_SIZE_Z);
                case SPEED -> List.of(Main.START_SPEED);
                case LIFETIME -> List.of(Main.START_LIFETIME);
                case SPIN ->
                    List.of(
                            RotationOverLifetime.ANGULAR_VELOCITY,
                            RotationOverLifetime.ANGULAR_VELOCITY_X,
                            RotationOverLifetime.ANGULAR_VELOCITY_Y,
                            RotationBySpeed.ANGULAR_VELOCITY);
                case GRAVITY -> List.of(Main.GRAVITY_MODIFIER);
                case DRAG -> List.of(Drag.COEFFICIENT, LimitVelocity.DRAG);
            };
        }
    }

    public static final Param<Variety, Double> MIRROR_X =
            Param.number("mirrorX", 0).range(0, 1).help("The share of particles that are flipped left to right.");
    public static final Param<Variety, Double> MIRROR_Y =
            Param.number("mirrorY", 0).range(0, 1).help("The share of particles that are flipped top to bottom.");
    public static final Param<Variety, Double> REVERSE_SPIN = Param.number("reverseSpin", 0)
            .range(0, 1)
            .help("The share of particles that spin and tumble the other way.");
    public static final Param<Variety, Scalar> ASPECT = Param.steady("aspect", 1)
            .unit("×")
            .atLeast(0)
            .help("Width ÷ height. It multiplies the width, so the shape holds under a random size.");
    public static final Param<Variety, Set<Trait>> TOGETHER = Param.choices("together", Trait.class)
            .help("These share one random draw: a particle that is high in one is high in all.");
    public static final Param<Variety, Set<Trait>> OPPOSITE = Param.choices("opposite", Trait.class)
            .help("These take the same draw backward. With size above and speed here, big particles are slow.");

    static final ModuleType<Variety> TYPE = new ModuleType<>(
            "variety",
            "Mirrors particles, reverses their spin, and links their random values.",
            List.of(MIRROR_X, MIRROR_Y, REVERSE_SPIN, ASPECT, TOGETHER, OPPOSITE),
            Variety::compile);

    private static final int MIRROR_CHANNEL = Hash.channel("variety/mirror");
    private static final int SPIN_CHANNEL = Hash.channel("variety/reverseSpin");
    private static final int SHARED_CHANNEL = Hash.channel("variety/together");

    private Variety() {}

    private static void compile(Settings<Variety> settings, EmitterBuilder builder) {
        mirror(settings.get(MIRROR_X), 0, builder);
        mirror(settings.get(MIRROR_Y), 1, builder);
        SizeOverLifetime.multiply(builder.sampler(settings, ASPECT), true, false, batch -> batch.life, builder);
        if (!settings.isDefault(REVERSE_SPIN) || !settings.isDefault(TOGETHER) || !settings.isDefault(OPPOSITE)) {
            builder.changesState();
        }
    }

    private static void mirror(double share, int axis, EmitterBuilder builder) {
        if (share == 0) {
            return;
        }
        Column<float[]> flip = Columns.FLIP.get(axis);
        builder.show(flip);
        builder.add(KernelStage.COLOR, batch -> {
            float[] signs = batch.column(flip);
            for (int i = 0; i < batch.n; i++) {
                signs[i] = sign(batch.id[i], MIRROR_CHANNEL + axis, share);
            }
        });
    }

    /** The share of an emitter's particles that {@link #reverse} turns round. */
    static double reversedShare(ModuleSet modules) {
        return modules.effective(TYPE).get(REVERSE_SPIN);
    }

    /** Negates the angles of a share of the particles: the same ones on every call. */
    static void reverse(double share, ParticleBatch batch, float[] angles) {
        if (share > 0) {
            for (int i = 0; i < batch.n; i++) {
                angles[i] *= sign(batch.id[i], SPIN_CHANNEL, share);
            }
        }
    }

    private static float sign(int id, int channel, double share) {
        // The sign is taken from the difference, since a branch on a random number is guessed wrong half the time.
        return Math.copySign(1f, (float) (Hash.unit(id, channel) - share));
    }

    /** Compiles a scalar on the shared draw if it is linked, else on its own channel. Opposite wins over together. */
    public static ScalarSampler sampler(
            ModuleSet modules, Param<?, ?> param, Scalar value, int ownChannel, int[] inputs) {
        Settings<Variety> settings = modules.effective(TYPE);
        if (covers(settings.get(OPPOSITE), param)) {
            return new ScalarSampler(Scalar.between(value.high(), value.low()), SHARED_CHANNEL, inputs);
        }
        return new ScalarSampler(value, covers(settings.get(TOGETHER), param) ? SHARED_CHANNEL : ownChannel, inputs);
    }

    private static boolean covers(Set<Trait> traits, Param<?, ?> param) {
        return traits.stream().anyMatch(trait -> trait.params().contains(param));
    }
}
