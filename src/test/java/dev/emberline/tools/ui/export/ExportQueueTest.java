package dev.emberline.tools.ui.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.tools.editor.ErrorLog;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;

class ExportQueueTest {
    @Test
    void anExportThatRunsOutOfMemoryIsANoticeAndALog(@TempDir Path folder)
            throws TimeoutException, InterruptedException, ExecutionException {
        FxToolkit.registerPrimaryStage();
        CompletableFuture<String> notice = new CompletableFuture<>();
        ErrorLog log = ErrorLog.openIn(folder);
        try (log;
                ExportQueue queue = new ExportQueue((phase, share) -> {}, notice::complete)) {
            FxToolkit.setupFixture(() -> queue.start(progress -> {
                throw new OutOfMemoryError("Java heap space");
            }));
            assertThat(notice.get(30, TimeUnit.SECONDS)).startsWith("The export ran out of memory");
        }
        assertThat(folder.resolve("emberline.log")).content().contains("OutOfMemoryError: Java heap space");
    }
}
