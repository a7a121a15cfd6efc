package dev.emberline.tools.ui;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Problem;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.images.codec.Images;
import dev.emberline.jvm.Message;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.tools.editor.Autosave;
import dev.emberline.tools.editor.BundledEffects;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EditorClipboard;
import dev.emberline.tools.editor.ErrorLog;
import dev.emberline.tools.editor.NestingEdits;
import dev.emberline.tools.editor.Preferences;
import dev.emberline.tools.editor.Signal;
import dev.emberline.tools.editor.TextureEdits;
import dev.emberline.tools.editor.TexturePaths;
import dev.emberline.tools.importer.SourceTool;
import dev.emberline.tools.importer.model.ModelFile;
import dev.emberline.tools.ui.importing.ImportWindow;
import dev.emberline.tools.ui.kit.Choosers;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.viewport.ViewOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.stage.Stage;

/** The open documents as tabs, and the ways in which they are opened and closed. */
final class Workspace implements PanelContext.OtherFiles {
    final TabPane tabs = Nodes.growing(Nodes.named(new TabPane(), "tabs"));
    final ViewOptions options = new ViewOptions();
    final EditorClipboard clipboard = new EditorClipboard();
    final Dialogs dialogs;
    final Preferences preferences;
    final Autosave autosave;

    /** Fired when the document in front changes, or another comes to the front. */
    final Signal changed = new Signal();

    private final Map<Tab, DocumentView> views = new LinkedHashMap<>();

    private final StyleCache styles = new StyleCache();
    private final Choosers choosers;
    private final Stage stage;
    private final ImportWindow imports;

    Workspace(Stage stage, Preferences preferences, Choosers choosers) {
        this.stage = stage;
        this.preferences = preferences;
        this.choosers = choosers;
        dialogs = new Dialogs(stage);
        imports = new ImportWindow(stage, preferences.folder(), this::addImported);
        autosave = new Autosave(preferences.folder(), trouble -> dialogs.tell("Autosave has a problem", trouble));
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        tabs.setTabDragPolicy(TabPane.TabDragPolicy.REORDER);
        tabs.setAccessibleText("Open effects");
        tabs.getSelectionModel().selectedItemProperty().addListener((property, old, front) -> {
            views.forEach((tab, view) -> view.setActive(tab.equals(front)));
            Optional.ofNullable(views.get(front)).ifPresent(view -> view.document.checkNestedFiles());
            changed.fire();
        });
    }

    /** The document in front. There is always one. */
    DocumentView view() {
        return Objects.requireNonNull(views.get(tabs.getSelectionModel().getSelectedItem()));
    }

    Document document() {
        return view().document;
    }

    void add(Effect effect, Optional<Path> file) {
        add(new Document(effect, file));
    }

    void add(Document document) {
        autosave.track(document);
        DocumentView view = new DocumentView(document, clipboard, choosers, options, new Layout(preferences), this);
        Tab tab = new Tab("", view.node());
        tab.setOnCloseRequest(event -> {
            event.consume();
            close(tab);
        });
        Runnable retitle = () -> {
            tab.setText(document.title() + (document.isDirty() ? " •" : ""));
            changed.fire();
        };
        views.put(tab, view);
        tabs.getTabs().add(tab);
        tabs.getSelectionModel().select(tab);
        document.changed.listen(retitle);
        retitle.run();
    }

    /** Logs a failure that nothing expected, and shows a notice. Any thread may call it. */
    void report(Throwable failure) {
        String notice = ErrorLog.report("The last action", failure);
        Platform.runLater(() -> view().say(notice));
    }

    /** Offers back what an earlier editor left unsaved. */
    void offerRecovery() {
        List<Autosave.Recoverable> recoverables = autosave.recoverables();
        if (!recoverables.isEmpty()) {
            dialogs.offerRecovery(recoverables, this::recover);
        }
    }

    /** The recovered document takes the place of an untouched tab of the same file, or of the one that the editor opens on. */
    private void recover(Autosave.Recoverable recoverable) {
        addInPlaceOf(
                recoverable.restore(), old -> old.file().isEmpty() || old.file().equals(recoverable.file()));
    }

    /** An import takes the place of the untouched tab that the editor opens on. */
    private void addImported(Document imported) {
        addInPlaceOf(imported, old -> views.size() == 1 && old.file().isEmpty());
    }

    private void addInPlaceOf(Document document, Predicate<Document> replaceable) {
        List<Tab> replaced = views.keySet().stream()
                .filter(tab -> !documentOf(tab).isDirty() && replaceable.test(documentOf(tab)))
                .toList();
        add(document);
        replaced.forEach(this::remove);
    }

    private Document documentOf(Tab tab) {
        return Objects.requireNonNull(views.get(tab)).document;
    }

    void chooseNew() {
        showGallery(true, effect -> add(effect, Optional.empty()));
    }

    @Override
    public void addFromGallery() {
        Document front = document();
        showGallery(false, effect -> NestingEdits.embed(front, effect));
    }

    private void showGallery(boolean isNew, Consumer<Effect> chosen) {
        try {
            Gallery.show(stage, BundledEffects.all(), isNew, chosen);
        } catch (IOException unreadable) {
            dialogs.tell("The gallery cannot be read", Message.of(unreadable));
        }
    }

    @Override
    public void saveGroup(int group) {
        saving().saveGroup(group);
    }

    /** Makes a variant of the document in front, and opens it. */
    void newVariant() {
        saving().saveVariant().ifPresent(this::open);
    }

    void chooseLibrary() {
        choosers.library(preferences.library()).ifPresent(preferences::setLibrary);
        view().say("Presets are kept in " + Message.of(preferences.library()));
    }

    void chooseAndOpen() {
        choosers.effectToOpen(saving().near()).ifPresent(this::open);
    }

    /** Opens a file in a tab of its own, or brings its tab to the front. A bad file changes nothing. */
    @Override
    public boolean open(Path given) {
        if (SourceTool.isForeign(given)) {
            // Its tab comes once it has been read.
            imports.open(given);
            preferences.addRecent(given);
            return false;
        }
        Optional<Tab> already = tabOf(given);
        try {
            if (already.isPresent()) {
                tabs.getSelectionModel().select(already.get());
            } else {
                Document.Opened opened = Document.open(given);
                add(opened.document());
                view().say(Problem.brief(opened.warnings()));
            }
            preferences.addRecent(given);
            return true;
        } catch (EffectFileException invalid) {
            dialogs.tell("This file cannot be opened", String.valueOf(invalid.getMessage()));
            return false;
        }
    }

    /** Opens dropped effects, and makes a dropped image the selected emitter's texture and a model its mesh. */
    void drop(List<Path> files) {
        for (Path file : files) {
            Document document = document();
            if (Images.isImageName(file) && document.selection() != Document.EFFECT) {
                TextureEdits.choose(document, document.selection(), TexturePaths.naming(file, document.file()));
            } else if (ModelFile.isModelName(file)) {
                view().context.models().use(file, ParticleMesh.MODEL);
            } else {
                open(file);
            }
        }
    }

    /** Writes the document in front, even if another comes to the front while a dialog is open. */
    Saving saving() {
        Document front = document();
        return new Saving(
                view(),
                dialogs,
                choosers,
                preferences,
                file -> tabOf(file)
                        .filter(tab -> !documentOf(tab).equals(front))
                        .isPresent());
    }

    /** The tab that has a file, by this name or through a link. */
    private Optional<Tab> tabOf(Path file) {
        Optional<Path> real = Optional.of(TexturePaths.real(TexturePaths.absolute(file)));
        return views.entrySet().stream()
                .filter(entry ->
                        entry.getValue().document.file().map(TexturePaths::real).equals(real))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    void closeFront() {
        close(tabs.getSelectionModel().getSelectedItem());
    }

    private void close(Tab tab) {
        if (confirmClose(tab)) {
            boolean isLast = views.size() == 1;
            if (isLast) {
                add(Effect.of(""), Optional.empty());
            }
            remove(tab);
            styles.tabClosed(stage.getScene(), isLast);
        }
    }

    private void remove(Tab tab) {
        autosave.forget(documentOf(tab));
        tabs.getTabs().remove(tab);
        Objects.requireNonNull(views.remove(tab)).close();
    }

    /** Asks about each document with unsaved changes. False if the designer cancels, or a save fails. */
    boolean mayQuit() {
        return List.copyOf(tabs.getTabs()).stream().allMatch(this::confirmClose);
    }

    private boolean confirmClose(Tab tab) {
        // Leaving a field commits what has been typed in it.
        tabs.requestFocus();
        // A network drive reports no changes, and the file may have gone meanwhile.
        Objects.requireNonNull(views.get(tab)).checkFiles();
        if (!documentOf(tab).isDirty()) {
            return true;
        }
        tabs.getSelectionModel().select(tab);
        Saving saving = saving();
        ButtonType answer = dialogs.askToSave(document().title());
        return answer.equals(Dialogs.DISCARD) || (answer.equals(Dialogs.SAVE) && saving.save());
    }

    /** Closes every document, saved or not, and removes their drafts. */
    void dispose() {
        views.values().forEach(view -> {
            autosave.forget(view.document);
            view.close();
        });
        autosave.close();
        imports.close();
    }
}
