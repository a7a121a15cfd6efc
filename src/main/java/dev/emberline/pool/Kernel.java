package dev.emberline.pool;

/** One module's work on a batch. Kernels are immutable and shared by every instance of an effect. */
@FunctionalInterface
public interface Kernel {
    void apply(Batch batch);
}
