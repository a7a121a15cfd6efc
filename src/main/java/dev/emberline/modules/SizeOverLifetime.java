package dev.emberline.modules;

import dev.emberline.math.Lanes;
import dev.emberline.param.Param;
import dev.emberline.param.Settings;
import dev.emberline.pool.Batch;
import dev.emberline.pool.Sampler;
import dev.emberline.pool.Stage;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.function.Function;

/** Multiplies the size by curves over a particle's life. */
public final class SizeOverLifetime {
    public static final Param<SizeOverLifetime, Scalar> SIZE =
            Param.scalar("size", 1).unit("×").help("Multiplies the width and the height.");
    public static final Param<SizeOverLifetime, Scalar> X =
            Param.scalar("x", 1).label("Width").unit("×").help("Multiplies the width alone.");
    public static final Param<SizeOverLifetime, Scalar> Y =
            Param.scalar("y", 1).label("Height").unit("×").help("Multiplies the height alone.");

    static final ModuleType<SizeOverLifetime> TYPE = new ModuleType<>(
            "sizeOverLifetime",
            "Grows and shrinks particles as they age.",
            List.of(SIZE, X, Y),
            SizeOverLifetime::compile);

    private SizeOverLifetime() {}

    private static void compile(Settings<SizeOverLifetime> settings, Program program) {
        multiply(program.sampler(settings, SIZE), true, true, batch -> batch.life, program);
        multiply(program.sampler(settings, X), true, false, batch -> batch.life, program);
        multiply(program.sampler(settings, Y), false, true, batch -> batch.life, program);
    }

    /** Multiplies the width, the height or both by a factor that runs over the given times. */
    static void multiply(
            Sampler factor, boolean width, boolean height, Function<Batch, float[]> times, Program program) {
        if (factor.isOne()) {
            return;
        }
        program.add(Stage.SIZE, batch -> {
            float[] factors = batch.scratch[1];
            factor.values(batch, times.apply(batch), factors);
            if (width) {
                Lanes.multiply(batch.width, factors, batch.n);
            }
            if (height && program.needs(Program.Need.HEIGHT)) {
                Lanes.multiply(batch.height, factors, batch.n);
            }
        });
        if (width != height) {
            program.need(Program.Need.HEIGHT);
        }
        program.bound(envelope -> {
            envelope.width *= width ? factor.magnitude(envelope.inputs) : 1;
            envelope.height *= height ? factor.magnitude(envelope.inputs) : 1;
        });
    }
}
