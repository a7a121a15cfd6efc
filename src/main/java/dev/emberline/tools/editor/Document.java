package dev.emberline.tools.editor;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.compile.Nesting;
import dev.emberline.core.compile.Verdict;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Input;
import dev.emberline.core.model.Problem;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.param.Slot;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.jvm.Message;
import dev.emberline.jvm.TextFile;
import dev.emberline.tools.export.ExportNames;
import dev.emberline.tools.export.SourceFiles;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.file.EffectWriter;
import dev.emberline.tools.file.SafeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One open effect: its history, its file, and how the designer is looking at it. It belongs to the window's thread. */
public final class Document {
    /** The selection that stands for the effect's own settings. */
    public static final int EFFECT = -1;

    /** Fired when the effect, the selection, the file or anything else that panels show has changed. */
    public final Signal changed = new Signal();

    /** Fired when a drag is over, whether the mouse was released or a command came. */
    public final Signal gestureEnded = new Signal();

    public final Playback playback = new Playback();
    public final Visibility visibility = new Visibility(this);

    /** Where it was last exported to for a game, and as a picture. The next export proposes the same file. */
    public final Slot<Optional<Path>> lastGameExport = Slot.holding(Optional.empty());

    public final Slot<Optional<Path>> lastPictureExport = Slot.holding(Optional.empty());

    private final History history;
    private final Map<String, InputValue> inputs = new HashMap<>();
    private final NestedEffects nested = new NestedEffects();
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
    /** The effect and the file that were last compiled. */
    private List<?> compiledFrom = List.of();

    private List<Problem> nestingProblems = List.of();

    /** The one that the inspector shows comes first. */
    private List<Item> selected;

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
        selected = rows().stream().limit(1).map(EffectTree.Row::item).toList();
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

    /** The effect as it plays. Its own emitters and groups have the same indices there, and those of nested files come after. */
    public Effect played() {
        return compiled.effect();
    }

    /** Why nested files could not be read, and what is odd about them. */
    public List<Problem> nestingProblems() {
        return nestingProblems;
    }

    /** As {@link #played}, for an export, which must leave nothing out. */
    public Effect playedWhole() throws EffectFileException {
        return nested.resolve(effect(), location()).require(title());
    }

    public List<Path> nestedFiles() {
        return nested.files();
    }

    /** Takes up the changes to nested files. */
    public void checkNestedFiles() {
        if (nested.forgetChanged()) {
            compile(effect());
            update();
        }
    }

    /** The rows of the emitter list and the timeline. */
    public List<EffectTree.Row> rows() {
        return EffectTree.rows(effect(), visibility::isOpen);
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
            SubEmitterEdits completed = SubEmitterEdits.of(
                    before, InputEdits.followTypes(before, ModelEdits.followRenames(before, change.apply(before))));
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

    /** Changes how the effect is looked at. That is saved with the next save, but is no edit: it needs no saving, and undo leaves it. */
    void changeView(UnaryOperator<Settings<StageSettings>> change) {
        UnaryOperator<Effect> viewed = effect -> effect.withStage(change.apply(effect.stage()));
        history.rewrite(viewed);
        saved = saved.map(viewed);
        update();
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
        if (new SourceFiles(nestedFiles()).include(target)
                && !file.equals(Optional.of(TexturePaths.absolute(target)))) {
            throw new IOException(Message.of(target, ": is nested in this effect, and would be lost"));
        }
        if (Files.isSymbolicLink(target) && Files.notExists(target)) {
            // The real file comes first, so that the textures are named from its folder.
            overwrite(SafeFile.linkedTo(target.toAbsolutePath()));
        }
        Optional<Path> from = file, to = Optional.of(TexturePaths.absolute(target));
        UnaryOperator<Effect> copied = ImportedImages.copyBeside(effect(), from, target);
        UnaryOperator<Effect> move = effect -> TexturePaths.moved(copied.apply(effect), from, to);
        byte[] bytes = EffectWriter.bytes(move.apply(effect()));
        SafeFile.write(target, bytes);
        history.setGesture(false);
        history.rewrite(move);
        file = to;
        saved = Optional.of(effect());
        contentHash = ContentHash.of(bytes);
        lost = false;
        update();
    }

    /** The index of the emitter that the inspector shows, or {@link #EFFECT} if it shows a group or the effect. */
    public int selection() {
        return selected.isEmpty() || selected.get(0).isGroup()
                ? EFFECT
                : selected.get(0).index();
    }

    /** The index of the group that the inspector shows. */
    public Optional<Integer> selectedGroup() {
        return selected.stream().limit(1).filter(Item::isGroup).map(Item::index).findFirst();
    }

    /** All that is selected, starting with what the inspector shows. */
    public List<Item> selected() {
        return selected;
    }

    /** The other selected items of the same kind as one that is selected. The inspector edits them along with it. */
    public List<Item> selectedWith(Item item) {
        return selected.stream()
                .filter(other -> selected.contains(item) && other.isGroup() == item.isGroup() && !other.equals(item))
                .toList();
    }

    /** Whether an index is that of an emitter, or {@link #EFFECT}. */
    boolean has(int emitter) {
        return emitter < effect().emitters().size();
    }

    public void select(int emitter) {
        select(emitter == EFFECT ? List.of() : List.of(Item.emitter(emitter)));
    }

    public void select(List<Item> items) {
        endGestureForCommand();
        selected = List.copyOf(items);
        update();
    }

    /** The modules that all the selected emitters have, or none if the inspector shows no emitter. */
    public List<ModuleType<?>> selectedModules() {
        return selection() == EFFECT
                ? List.of()
                : emitter(selection()).modules().types().stream()
                        .filter(type -> selectedWith(selected.get(0)).stream()
                                .allMatch(other ->
                                        emitter(other.index()).modules().has(type)))
                        .toList();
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

    /** What the designer has set each input to for the preview, nested ones included. */
    public Map<String, InputValue> inputs() {
        return played().inputs().stream()
                .collect(Collectors.toUnmodifiableMap(
                        input -> input.get(Input.NAME),
                        input -> Optional.ofNullable(inputs.get(input.get(Input.NAME)))
                                .filter(value -> value.type() == input.get(Input.TYPE))
                                .map(value -> Input.fit(input, value))
                                .orElseGet(() -> Input.initial(input))));
    }

    public void setInput(String name, InputValue value) {
        inputs.put(name, value);
        changed.fire();
    }

    private void compile(Effect effect) {
        Nesting.Result whole = nested.resolve(effect, location());
        CompiledEffect next = new CompiledEffect(whole.effect());
        verdicts = next.verdicts();
        roles = EmitterRole.ofChildren(whole.effect());
        compiled = next;
        compiledFrom = List.of(effect, file);
        nestingProblems = Stream.concat(whole.errors().stream(), whole.warnings().stream())
                .toList();
        long lastMarker = next.markers.isEmpty()
                ? 0
                : next.markers.get(next.markers.size() - 1).time();
        playback.setNaturalEnd(
                next.emitters().isEmpty() ? 0 : next.loops() ? Nanos.NEVER : Math.max(lastMarker, next.firstRound()));
    }

    private void compileIfNew(Effect effect) {
        if (!List.of(effect, file).equals(compiledFrom)) {
            compile(effect);
        }
    }

    private void update() {
        Effect effect = effect();
        compileIfNew(effect);
        selected = selected.stream()
                .map(item -> item.isGroup()
                        ? item
                        : Item.emitter(Math.min(item.index(), effect.emitters().size() - 1)))
                .filter(item -> item.isIn(effect))
                .distinct()
                .toList();
        changed.fire();
    }
}
