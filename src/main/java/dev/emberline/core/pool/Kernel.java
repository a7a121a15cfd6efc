package dev.emberline.core.pool;

/** One module's work on a batch. Kernels are immutable and shared by every instance of an effect. */
@FunctionalInterface
public interface Kernel {
    void apply(ParticleBatch batch);

    static void applyAll(Kernel[] kernels, ParticleBatch batch) {
        for (Kernel kernel : kernels) {
            kernel.apply(batch);
        }
    }
}
