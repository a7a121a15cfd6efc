package dev.emberline.pool;

/** One module's work on a batch. Kernels are immutable and shared by every instance of an effect. */
@FunctionalInterface
public interface Kernel {
    void apply(Batch batch);

    static void applyAll(Kernel[] kernels, Batch batch) {
        for (Kernel kernel : kernels) {
            kernel.apply(batch);
        }
    }
}
