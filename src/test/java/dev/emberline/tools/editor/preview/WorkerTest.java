package dev.emberline.tools.editor.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.tools.editor.ErrorLog;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(30)
class WorkerTest {
    private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();

    @Test
    void theLatestRequestWinsAndTheRunningJobCanSeeIt() throws InterruptedException {
        Semaphore gate = new Semaphore(0);
        try (Worker<String> worker = new Worker<>(
                "test",
                (request, superseded) -> {
                    heard.add(request);
                    gate.acquireUninterruptibly();
                    heard.add("then " + superseded.get().orElse("nothing"));
                },
                heard::add)) {
            worker.submit("first");
            assertThat(heard.take()).isEqualTo("first");
            Stream.of("second", "third").forEach(worker::submit);
            gate.release(2);
            assertThat(List.of(heard.take(), heard.take(), heard.take()))
                    .containsExactly("then third", "third", "then nothing");
        }
    }

    @Test
    void aFailureIsReportedAndLoggedAndTheNextRequestIsServed(@TempDir Path folder) throws InterruptedException {
        ErrorLog log = ErrorLog.openIn(folder);
        try (log;
                Worker<String> worker = new Worker<>(
                        "test",
                        (request, superseded) -> {
                            if (request.equals("huge")) {
                                throw new OutOfMemoryError();
                            }
                            heard.add(request);
                        },
                        heard::add)) {
            worker.submit("huge");
            assertThat(heard.take()).contains("ran out of memory");
            assertThat(folder.resolve("emberline.log")).content().contains("The test failed", "OutOfMemoryError");
            worker.submit("small");
            assertThat(heard.take()).isEqualTo("small");
        }
    }
}
