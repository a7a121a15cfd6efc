package dev.emberline.tools.editor;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.compile.Verdict;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Input;
import dev.emberline.core.model.Problem;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Slot;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.jvm.Message;
import dev.emberline.jvm.TextFile;
import dev.emberline.tools.export.ExportNames;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.file.EffectWriter;
import dev.emberline.tools.file.SafeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One open effect: its history, its file, and how the designer is looking at it. It belongs to the window's thread. */
public final class Document {
    /** The selection that stands for the effect's own settings. */
    public static final int EFFECT = -1;

    /** Fired when the effect, the selection, the file or anything else that panels show has changed. */
    public final Signal changed = new Signal();

    /** Fired when a drag is over, whether the mouse was released or a command came. */
    public final Signal gestureEnded = new Signal();

    public final Playback playback = new Playback();

    /** Where it was last exported to for a game, and as a picture. The next export proposes the same file. */
    public final Slot<Optional<Path>> lastGameExport = Slot.holding(Optional.empty());

    public final Slot<Optional<Path>> lastPictureExport = Slot.holding(Optional.empty());

    private final History history;
    private final Set<String> hidden = new HashSet<>();
    private final Map<String, Double> inputs = new HashMap<>();
    private final Path untitled = Path.of("untitled-" + UUID.randomUUID());
    private Optional<Path> file;

    /** The version that needs no saving, if there is one. */
    private Optional<Effect> saved;

    /** What the file held when it was last read or written. */
    private ContentHash contentHash;

    /** Whether the file is gone or no longer valid, so that this may be the only good copy. */
    private boolean lost;

    private CompiledEffect compiled;
    private List<Verdict> verdicts = List.of();
    private Map<String, EmitterRole> roles = Map.of();
    private List<List<String>> invalidations = List.of();
    private Optional<String> solo = Optional.empty();
    private int selection;

    /** Whether a mouse event of the present gesture is being handled. Any other change is a command. */
    private boolean inGestureEvent;

    private Consumer<String> noticeListener = message -> {};

    /** A document read from its file, and what was odd but harmless there. */
    public record Opened(Document document, List<Problem> warnings) {}

    /** A save that would replace another program's change. */
    public static final class ChangedOnDiskException extends IOException {
        ChangedOnDiskException(Path file) {
            super(Message.of(file, ": was changed by another program"));
        }
    }

    public Document(Effect effect, Optional<Path> file) {
        this(effect, file, file.map(ContentHash::of).orElse(ContentHash.ABSENT));
    }

    private Document(Effect effect, Optional<Path> file, ContentHash contentHash) {
        this.file = file;
        this.contentHash = contentHash;
        history = new History(effect);
        saved = Optional.of(effect);
        compile(effect);
        selection = effect.emitters().isEmpty() ? EFFECT : 0;
    }

    public static Opened open(Path file) throws EffectFileException {
        byte[] bytes = TextFile.bytes(file);
        EffectReader.Result result = EffectReader.read(bytes, Message.of(file));
        return new Opened(
                new Document(result.effect(), Optional.of(TexturePaths.absolute(file)), ContentHash.of(bytes)),
                result.warnings());
    }

    /** An untitled document that would be a loss to close, such as an import. */
    public static Document unsaved(Effect effect) {
        Document document = new Document(effect, Optional.empty());
        document.saved = Optional.empty();
        return document;
    }

    public Effect effect() {
        return history.effect();
    }

    public CompiledEffect compiled() {
        return compiled;
    }

    public Emitter emitter(int index) {
        return effect().emitters().get(index);
    }

    public String nameOf(int emitter) {
        return emitter(emitter).name();
    }

    public CompiledEmitter compiled(int emitter) {
        return compiled.emitters().get(emitter);
    }

    /** One of the stage's settings. */
    public <T> Setting<T> stage(Param<StageSettings, T> param) {
        return SettingsLocation.ofStage(this).at(param);
    }

    public History history() {
        return history;
    }

    public Optional<Path> file() {
        return file;
    }

    /** Its file, or while it has none a name that no other document has, by which its exports are known. */
    public Path location() {
        return file.orElse(untitled);
    }

    public String title() {
        return title(effect(), file);
    }

    /** The name to propose for a file that is made from it: that of an earlier file, or its own, with an extension. */
    public String proposedName(Optional<Path> earlier, String extension) {
        return earlier.or(this::file)
                        .map(path -> new ExportNames(path).stem())
                        .orElse(title().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-"))
                + extension;
    }

    static String title(Effect effect, Optional<Path> file) {
        return file.map(path -> String.valueOf(path.getFileName()))
                .orElse(effect.name().isBlank() ? "Untitled" : effect.name());
    }

    /** Whether closing it would lose anything, as it would also if its file were gone or damaged. */
    public boolean isDirty() {
        return lost || hasEdits();
    }

    boolean hasEdits() {
        return !saved.equals(Optional.of(effect()));
    }

    ContentHash contentHash() {
        return contentHash;
    }

    /** Records the file's present content, and the effect in it if that is known. */
    void rebase(Optional<Effect> inFile, ContentHash content) {
        saved = inFile;
        contentHash = content;
        changed.fire();
    }

    void setLost(boolean isLost) {
        if (lost != isLost) {
            lost = isLost;
            changed.fire();
        }
    }

    /** Sets the listener for notices, such as why an edit was refused. */
    public void onNotice(Consumer<String> listener) {
        noticeListener = listener;
    }

    public void showNotice(String message) {
        noticeListener.accept(message);
    }

    /**
     * Makes an undoable edit, with {@linkplain SubEmitterEdits what it means for sub-emitters}, unless it would break a
     * link or a limit: that is explained and nothing changes.
     */
    public boolean edit(String step, UnaryOperator<Effect> change) {
        List<String> notices = new ArrayList<>();
        boolean made = editExactly(step, before -> {
            SubEmitterEdits completed =
                    SubEmitterEdits.of(before, ModelEdits.followRenames(before, change.apply(before)));
            notices.addAll(completed.notices());
            return completed.effect();
        });
        if (made && !notices.isEmpty()) {
            showNotice(String.join("\n", notices));
        }
        return made;
    }

    public void editModules(String step, int emitter, UnaryOperator<ModuleSet> change) {
        edit(step, effect -> effect.withModules(emitter, change));
    }

    /** As {@link #edit}, but adds no change of its own. It is for a version that comes from a file. */
    public boolean editExactly(String step, UnaryOperator<Effect> change) {
        endGestureForCommand();
        Optional<String> refusal;
        try {
            Effect edited = change.apply(effect());
            refusal = CompiledEffect.problems(edited).stream()
                    .findFirst()
                    .map(Problem::cause)
                    .map(cause -> cause.replaceFirst("^has ", "that would make "));
            if (refusal.isEmpty()) {
                // Compiled first, so that the document never holds an effect that does not compile.
                compileIfNew(edited);
                history.record(step, edited);
            }
        } catch (IllegalArgumentException refused) {
            refusal = Optional.of(String.valueOf(refused.getMessage()));
        }
        update();
        refusal.ifPresent(
                cause -> showNotice(cause.substring(0, 1).toUpperCase(Locale.ROOT) + cause.substring(1) + "."));
        return refusal.isEmpty();
    }

    public void undo() {
        endGesture();
        history.move(-1);
        update();
    }

    public void redo() {
        endGesture();
        history.move(1);
        update();
    }

    /**
     * Starts a drag. Its edits of one name are one step. Any other edit, an undo or a change of selection ends it first,
     * so the target of the drag cannot move or be deleted during it.
     */
    public void beginGesture() {
        endGesture();
        history.setGesture(true);
    }

    /** Handles a mouse event of the drag, or does nothing if the drag has ended. */
    public void continueGesture(Runnable event) {
        if (inGesture()) {
            inGestureEvent = true;
            try {
                event.run();
            } finally {
                inGestureEvent = false;
            }
        }
    }

    /** Ends the drag, if there is one, and keeps what it has done. */
    public void endGesture() {
        if (inGesture()) {
            history.setGesture(false);
            gestureEnded.fire();
        }
    }

    private void endGestureForCommand() {
        if (!inGestureEvent) {
            endGesture();
        }
    }

    public boolean inGesture() {
        return history.inGesture();
    }

    /** Ends the drag, and takes back what it has done. */
    public void cancelGesture() {
        history.revertGesture();
        update();
        endGesture();
    }

    /**
     * Saves, and keeps texture links working if the folder is another. If it fails, nothing has changed.
     *
     * @throws ChangedOnDiskException rather than replace what another program has written to the document's own file
     */
    public void saveAs(Path target) throws IOException {
        if (file.equals(Optional.of(TexturePaths.absolute(target)))) {
            ContentHash now = ContentHash.of(target);
            if (!now.equals(contentHash) && !now.equals(ContentHash.ABSENT)) {
                throw new ChangedOnDiskException(target);
            }
        }
        overwrite(target);
    }

    /** As {@link #saveAs}, whatever the file holds. */
    public void overwrite(Path target) throws IOException {
        if (Files.isSymbolicLink(target) && Files.notExists(target)) {
            // The real file comes first, so that the textures are named from its folder.
            overwrite(SafeFile.linkedTo(target.toAbsolutePath()));
        }
        Optional<Path> from = file, to = Optional.of(TexturePaths.absolute(target));
        UnaryOperator<Effect> copied = ImportedImages.copyBeside(effect(), from, target);
        UnaryOperator<Effect> move = effect -> TexturePaths.moved(copied.apply(effect), from, to);
        byte[] bytes = EffectWriter.bytes(move.apply(effect()));
        SafeFile.write(target, bytes);
        history.rewrite(move);
        file = to;
        saved = Optional.of(effect());
        contentHash = ContentHash.of(bytes);
        lost = false;
        update();
    }

    /** The selected emitter's index, or {@link #EFFECT}. */
    public int selection() {
        return selection;
    }

    /** Whether an index is that of an emitter, or {@link #EFFECT}. */
    boolean has(int emitter) {
        return emitter < effect().emitters().size();
    }

    public void select(int emitter) {
        endGestureForCommand();
        selection = emitter;
        update();
    }

    /** The selected emitter's modules, or none if the effect itself is selected. */
    public List<ModuleType<?>> selectedModules() {
        return selection == EFFECT ? List.of() : emitter(selection).modules().types();
    }

    EmitterRole role(int emitter) {
        return roles.getOrDefault(nameOf(emitter), EmitterRole.INDEPENDENT);
    }

    /** False for a parameter that has no effect on an emitter because it is a sub-emitter. */
    public boolean uses(int emitter, Param<?, ?> param) {
        return emitter == EFFECT || role(emitter).uses(param, emitter(emitter).modules());
    }

    public Verdict verdict(int emitter) {
        return verdicts.get(emitter);
    }

    /** The calls by which the scene test has invalidated an emitter. */
    public List<String> invalidations(int emitter) {
        return emitter < invalidations.size() ? invalidations.get(emitter) : List.of();
    }

    public void setInvalidations(List<List<String>> calls) {
        if (!calls.equals(invalidations)) {
            invalidations = calls;
            changed.fire();
        }
    }

    public boolean isHidden(int emitter) {
        return hidden.contains(nameOf(emitter));
    }

    public void toggleHidden(int emitter) {
        if (!hidden.remove(nameOf(emitter))) {
            hidden.add(nameOf(emitter));
        }
        changed.fire();
    }

    /** Keeps a renamed emitter hidden or soloed. */
    void keepHiddenAndSolo(String from, String to, boolean wasSolo) {
        if (hidden.contains(from)) {
            hidden.add(to);
        }
        solo = wasSolo ? Optional.of(to) : solo;
        changed.fire();
    }

    public boolean isSolo(int emitter) {
        return solo.equals(Optional.of(nameOf(emitter)));
    }

    public void toggleSolo(int emitter) {
        solo = isSolo(emitter) ? Optional.empty() : Optional.of(nameOf(emitter));
        changed.fire();
    }

    /** The emitters left out of the preview's picture. They still run, so that their sub-emitters do. */
    public Set<Integer> undrawn() {
        return IntStream.range(0, effect().emitters().size())
                .filter(i -> solo.isPresent() ? !isSolo(i) : isHidden(i))
                .boxed()
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Where each input's slider stands. */
    public Map<String, Double> inputs() {
        return effect().inputs().stream()
                .collect(Collectors.toUnmodifiableMap(
                        input -> input.get(Input.NAME),
                        input -> Input.clamp(
                                input, inputs.getOrDefault(input.get(Input.NAME), input.get(Input.DEFAULT)))));
    }

    public void setInput(String name, double value) {
        inputs.put(name, value);
        changed.fire();
    }

    private void compile(Effect effect) {
        CompiledEffect next = new CompiledEffect(effect);
        verdicts = next.verdicts();
        roles = EmitterRole.ofSubEmitters(effect);
        compiled = next;
        playback.setNaturalEnd(
                effect.emitters().isEmpty() ? 0 : compiled.loops() ? Nanos.NEVER : compiled.firstRound());
    }

    private void compileIfNew(Effect effect) {
        if (!effect.equals(compiled.effect())) {
            compile(effect);
        }
    }

    private void update() {
        Effect effect = effect();
        compileIfNew(effect);
        selection = Math.min(selection, effect.emitters().size() - 1);
        solo = solo.filter(name -> effect.indexOf(name) >= 0);
        changed.fire();
    }
}
