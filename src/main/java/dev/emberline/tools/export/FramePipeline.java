package dev.emberline.tools.export;

import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Takes frames through all cores. The caller's thread simulates, workers turn draw lists into results, and the caller
 * takes those in order. So the thread count changes no result, and only a few frames exist at any time.
 */
record FramePipeline(FrameSequence sequence, int threads, Progress progress) {
    /** Takes the result of each frame in turn. */
    @FunctionalInterface
    interface Sink<R> {
        void accept(int frame, R result) throws IOException;
    }

    /**
     * Makes one pass over the frames.
     *
     * @param worker is asked once by each thread, so what it gives may keep buffers
     */
    <R> void run(Progress.Phase phase, Camera camera, Supplier<Function<DrawList, R>> worker, Sink<R> sink)
            throws IOException {
        ThreadLocal<Function<DrawList, R>> own = ThreadLocal.withInitial(worker);
        List<DrawList> lists =
                Stream.generate(DrawList::new).limit(2L * threads).toList();
        Queue<Future<R>> pending = new ArrayDeque<>();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (int frame = 0, next = 0; frame < sequence.frames(); frame++) {
                for (; next < sequence.frames() && pending.size() < lists.size(); next++) {
                    DrawList list = lists.get(next % lists.size());
                    sequence.draw(next, list, camera, progress);
                    pending.add(pool.submit(() -> own.get().apply(list)));
                }
                sink.accept(frame, await(pending.remove()));
                progress.report(phase, frame + 1, sequence.frames());
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private <R> R await(Future<R> result) {
        try {
            while (true) {
                try {
                    return result.get(100, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillDrawing) {
                    progress.check();
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException(failed.getCause());
        }
    }
}
