package dev.emberline.core.motion;

/**
 * Shares out numbered parts of a job among some threads, the caller's included, without allocating. It serves one
 * calling thread, and a job must not use the one that runs it.
 */
public interface ParallelFor {
    /** Does every part on the calling thread. */
    ParallelFor ALONE = new ParallelFor() {
        @Override
        public int threads() {
            return 1;
        }

        @Override
        public void run(int parts, Job job) {
            for (int part = 0; part < parts; part++) {
                job.run(part, parts);
            }
        }
    };

    /** With fewer particles than this, waking another thread costs about as much as it saves. */
    int LEAST_PARTICLES = 16_384;

    /** Work whose parts can be done in any order, and at the same time. */
    @FunctionalInterface
    interface Job {
        void run(int part, int parts);
    }

    int threads();

    /** Returns when every part is done. */
    void run(int parts, Job job);

    /** The first of the items that belong to a part. */
    static int startOf(int part, int parts, int items) {
        return (int) ((long) items * part / parts);
    }

    /** How many parts to cut some particles into. */
    default int partsFor(int particles) {
        return particles < LEAST_PARTICLES ? 1 : threads();
    }
}
