package dev.emberline.tools.editor;

import dev.emberline.core.mesh.Model;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.tools.importer.model.ModelFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Reads a document's model files in the background: those that the designer picks, and those that change on disk. */
public final class ModelLoader implements AutoCloseable {
    private final Document document;
    private final Executor documentThread;
    private final ExecutorService reader = Executors.newSingleThreadExecutor(DaemonThreads.named("models"));

    /** When each file was last changed, as of the last look. */
    private final Map<Path, Long> changedAt = new HashMap<>();

    public ModelLoader(Document document, Executor documentThread) {
        this.document = document;
        this.documentThread = documentThread;
    }

    /** Makes a file the selected emitter's mesh or shape, as {@link ModelEdits#use} does. */
    public void use(Path file, Param<?, ?> use) {
        String emitter = document.selection() == Document.EFFECT ? "" : document.nameOf(document.selection());
        changedAt.put(TexturePaths.absolute(file), file.toFile().lastModified());
        read(file, model -> ModelEdits.use(document, emitter, use, model, file));
    }

    /** Reads again the files that have changed. At first those are the ones that are newer than the effect's own. */
    public void check() {
        long saved = document.file().map(own -> own.toFile().lastModified()).orElse(Long.MAX_VALUE);
        for (String source : ModelEdits.sources(document.effect())) {
            TexturePaths.resolve(source, document.file())
                    .filter(Files::isRegularFile)
                    .filter(ModelFile::isModelName)
                    .ifPresent(file -> {
                        long now = file.toFile().lastModified();
                        Long before = changedAt.put(TexturePaths.absolute(file), now);
                        if (before == null ? now > saved : now != before) {
                            read(file, model -> ModelEdits.reload(document, source, model));
                        }
                    });
        }
    }

    private void read(Path file, Consumer<Settings<Model>> then) {
        if (reader.isShutdown()) {
            return;
        }
        reader.execute(() -> {
            try {
                Settings<Model> model = ModelFile.read(file);
                documentThread.execute(() -> then.accept(model));
            } catch (IOException unreadable) {
                documentThread.execute(() -> document.showNotice(String.valueOf(unreadable.getMessage())));
            }
        });
    }

    @Override
    public void close() {
        reader.shutdownNow();
    }
}
