package dev.emberline.tools.editor;

import dev.emberline.jvm.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Keeps a draft of each unsaved document on disk, and finds those that a crashed editor left. Its methods belong to the
 * window's thread; the writing is done on another, which sleeps while nothing changes.
 */
public final class Autosave implements AutoCloseable {
    /** Counted from the first change, so that a long drag cannot put a draft off. */
    private static final long DELAY_MILLIS = 1000;

    private static final long RETRY_MILLIS = 4000;

    /** Work that an earlier editor did not save. Until it is restored or discarded, each new editor offers it again. */
    public final class Recoverable {
        private final Path stored;
        private final Draft draft;

        private Recoverable(Path stored) throws IOException {
            this.stored = stored;
            draft = Draft.read(stored);
        }

        public String title() {
            return Document.title(draft.effect(), draft.file());
        }

        public Optional<Path> file() {
            return draft.file();
        }

        public Instant time() {
            return Instant.ofEpochMilli(stored.toFile().lastModified());
        }

        /** The document, which goes on autosaving to the same draft, so that there is no moment without one. */
        public Document restore() {
            Document document = draft.document();
            track(document, new Tracked(stored, Optional.of(draft)));
            return document;
        }

        public void discard() {
            queue(stored, Optional.empty());
        }
    }

    /** Where a document's draft is, and what it holds or is about to. */
    private record Tracked(Path name, Optional<Draft> draft) {}

    private final DraftFolder folder;
    private final Consumer<String> problems;
    private final Map<Document, Tracked> tracked = new HashMap<>();

    /** What each file is to hold next; nothing, if it is to be removed. */
    private final Map<Path, Optional<Draft>> pending = new ConcurrentHashMap<>();

    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, DaemonThreads.named("autosave"), new ThreadPoolExecutor.DiscardPolicy());
    private boolean failing;

    /**
     * Autosaves below a folder of settings.
     *
     * @param problems hears, on any thread, that a draft cannot be written or read
     */
    public Autosave(Path settings, Consumer<String> problems) {
        folder = new DraftFolder(settings);
        this.problems = problems;
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    /** Call it before any view listens to the document, so that a view that fails cannot keep a change from it. */
    public void track(Document document) {
        if (!tracked.containsKey(document)) {
            track(document, new Tracked(folder.newName(), Optional.empty()));
        }
    }

    private void track(Document document, Tracked first) {
        tracked.put(document, first);
        document.changed.listen(() -> queueIfChanged(document));
        queueIfChanged(document);
    }

    /** Removes the draft of a document that the designer has closed. */
    public void forget(Document document) {
        Optional.ofNullable(tracked.remove(document))
                .filter(old -> old.draft().isPresent())
                .ifPresent(old -> queue(old.name(), Optional.empty()));
    }

    private void queueIfChanged(Document document) {
        Tracked old = tracked.get(document);
        Optional<Draft> draft = document.isDirty() ? Optional.of(Draft.of(document)) : Optional.empty();
        if (old != null && !draft.equals(old.draft())) {
            tracked.put(document, new Tracked(old.name(), draft));
            queue(old.name(), draft);
        }
    }

    private void queue(Path name, Optional<Draft> draft) {
        if (pending.put(name, draft) == null || draft.isEmpty()) {
            flushIn(draft.isEmpty() ? 0 : DELAY_MILLIS);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // flush reports its own failures
    private void flushIn(long millis) {
        thread.schedule(this::flush, millis, TimeUnit.MILLISECONDS);
    }

    /** Writes what is waiting, now. Any thread may call it, as one does when the system shuts the editor down. */
    public synchronized void flush() {
        Optional<String> failure = Optional.empty();
        for (Path name : List.copyOf(pending.keySet())) {
            Optional<Draft> draft = Objects.requireNonNull(pending.remove(name));
            Optional<String> problem = store(name, draft);
            if (problem.isPresent()) {
                pending.putIfAbsent(name, draft);
                failure = problem;
            }
        }
        if (failure.isPresent() && thread.getQueue().isEmpty()) {
            flushIn(RETRY_MILLIS);
        }
        failure.filter(any -> !failing).ifPresent(problems);
        failing = failure.isPresent();
    }

    private Optional<String> store(Path name, Optional<Draft> draft) {
        try {
            if (draft.isPresent()) {
                folder.write(name, draft.get().bytes());
            } else if (Files.exists(name)) {
                Files.delete(name);
            }
            return Optional.empty();
        } catch (IOException failure) {
            IOException cause = failure.getCause() instanceof IOException inner ? inner : failure;
            return Optional.of(Message.of(
                    "Autosave cannot write to ", name.getParent(), ": ", cause, ". Save your work yourself."));
        } catch (RuntimeException | VirtualMachineError failure) {
            return Optional.of(ErrorLog.report("Autosave", failure));
        }
    }

    /** Claims the drafts of editors that have ended. One that cannot be read is reported once, and kept until it can be. */
    public List<Recoverable> recoverables() {
        List<Recoverable> recoverables = new ArrayList<>();
        try {
            List<Path> claimed = new ArrayList<>(folder.claim());
            claimed.addAll(folder.reclaim(Autosave::isReadable));
            for (Path stored : claimed) {
                try {
                    recoverables.add(new Recoverable(stored));
                } catch (IOException unreadable) {
                    String cause = String.valueOf(unreadable.getMessage())
                            .lines()
                            .findFirst()
                            .orElse("");
                    problems.accept(
                            "Some unsaved work cannot be recovered.\n"
                                    + cause.replace(Message.of(stored), Message.of(folder.setAside(stored)))
                                    + "\nIt is kept there, and offered back once it is mended or a newer Emberline can read it.");
                }
            }
        } catch (IOException failure) {
            problems.accept("The folder of drafts cannot be read: " + Message.of(failure));
        }
        return recoverables;
    }

    private static boolean isReadable(Path stored) {
        try {
            Draft.read(stored);
            return true;
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Ends autosaving. The drafts of documents that were not {@linkplain #forget forgotten} are left to be offered back. */
    @Override
    public void close() {
        thread.shutdown();
        tracked.clear();
        flush();
        try {
            folder.close();
        } catch (IOException failure) {
            problems.accept("The folder of drafts cannot be tidied: " + Message.of(failure));
        }
    }
}
