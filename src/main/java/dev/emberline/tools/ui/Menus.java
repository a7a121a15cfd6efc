package dev.emberline.tools.ui;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.StageSettings;
import dev.emberline.modules.Modules;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EmitterEdits;
import dev.emberline.tools.editor.GroupEdits;
import dev.emberline.tools.editor.Item;
import dev.emberline.tools.editor.MarkerEdits;
import dev.emberline.tools.editor.Playback;
import dev.emberline.tools.editor.TreeEdits;
import dev.emberline.tools.ui.curves.CurveDock;
import dev.emberline.tools.ui.export.ExportDialog;
import dev.emberline.tools.ui.inspector.Inspector;
import dev.emberline.tools.ui.inspector.ModuleMenu;
import dev.emberline.tools.ui.inspector.SubEmitterMenu;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.viewport.SceneView;
import dev.emberline.tools.ui.viewport.ViewOptions;
import dev.emberline.tools.ui.viewport.ViewportBar;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.stage.Stage;

/** Every action as a menu item, with its shortcut. */
final class Menus {
    private final Workspace workspace;
    private final MenuBar bar = new MenuBar();
    private final List<Runnable> refreshers = new ArrayList<>();
    private final List<Runnable> fillers = new ArrayList<>();
    private final Shortcuts shortcuts = new Shortcuts();
    private final Menu file;

    Menus(Workspace workspace, Runnable quit) {
        this.workspace = workspace;
        file = fileMenu(quit);
        MenuItem search = item("Search commands…", "Shortcut+K", this::searchCommands);
        shortcuts.alwaysWorks(search);
        bar.getMenus()
                .addAll(
                        file,
                        editMenu(),
                        viewMenu(),
                        effectMenu(),
                        playMenu(),
                        menu(
                                "_Help",
                                search,
                                item("Keyboard shortcuts", "F1", this::showShortcuts),
                                item("About Emberline", "", this::showAbout)));
        bar.setUseSystemMenuBar(true);
        workspace.changed.listen(() -> refreshers.forEach(Runnable::run));
    }

    MenuBar bar() {
        return bar;
    }

    private Document document() {
        return workspace.document();
    }

    private Playback playback() {
        return document().playback;
    }

    private DocumentView view() {
        return workspace.view();
    }

    private Menu fileMenu(Runnable quit) {
        return menu(
                "_File",
                item("New…", "Shortcut+N", workspace::chooseNew),
                item("New variant…", "", workspace::newVariant),
                item("Open…", "Shortcut+O", workspace::chooseAndOpen),
                Nodes.item("Import from Unity, libGDX or Particle Designer…", workspace::chooseAndOpen),
                dynamic(
                        "Open recent",
                        () -> workspace.preferences.recentFiles().stream()
                                .map(path -> Nodes.item(path.toString(), () -> workspace.open(path)))
                                .toList()),
                new SeparatorMenuItem(),
                item("Save", "Shortcut+S", () -> workspace.saving().save()),
                item("Save as…", "Shortcut+Shift+S", () -> workspace.saving().saveAs()),
                item(
                        "Export sprite sheet or animation…",
                        "Shortcut+Shift+E",
                        () -> ExportDialog.show(bar.getScene().getWindow(), view().context)),
                item("Export for game…", "Shortcut+E", () -> workspace.saving().exportForGame()),
                item("Preset library folder…", "", workspace::chooseLibrary),
                new SeparatorMenuItem(),
                item("Close", "Shortcut+W", workspace::closeFront),
                // On macOS the application's own menu has Cmd+Q, and asks the window to close.
                item("Quit", System.getProperty("os.name").startsWith("Mac") ? "" : "Shortcut+Q", quit));
    }

    private Menu editMenu() {
        MenuItem undo = item("Undo", "Shortcut+Z", () -> document().undo()),
                redo = item("Redo", "Shortcut+Y", () -> document().redo());
        shortcuts.bind("Shortcut+Shift+Z", redo);
        refreshers.add(() -> {
            name(undo, "Undo", document().history().undoStep());
            name(redo, "Redo", document().history().redoStep());
        });
        return menu(
                "_Edit",
                undo,
                redo,
                new SeparatorMenuItem(),
                onItems("Copy", "Shortcut+C", workspace.clipboard::copy),
                item("Paste", "Shortcut+V", () -> workspace.clipboard.paste(document())),
                onEmitter("Paste module", "Shortcut+Shift+V", workspace.clipboard::pasteModule),
                onItems("Duplicate", "Shortcut+D", TreeEdits::duplicate),
                onItems("Rename", "F2", (document, items) -> view().emitters.rename()),
                onItems("Delete", "Delete", TreeEdits::remove),
                onItems("Group", "Shortcut+G", TreeEdits::group),
                dynamic("Selected row", () -> view().emitters.ownActions()),
                onItems(
                        "Save as a preset…",
                        "",
                        (document, items) -> view().emitters.saveAsPreset(items)),
                onItems("Move up", "Alt+Up", (document, items) -> TreeEdits.shift(document, items, -1)),
                onItems("Move down", "Alt+Down", (document, items) -> TreeEdits.shift(document, items, 1)),
                new SeparatorMenuItem(),
                dynamic(
                        "Curve or gradient",
                        () -> view().showsCurves.get() ? CurveDock.menuItems(view().curves) : List.of()),
                item("Search parameters", "Shortcut+F", () -> view().inspector.focusSearch()));
    }

    private static void name(MenuItem item, String verb, Optional<String> step) {
        item.setText(verb
                + step.map(name -> " " + name.substring(0, 1).toLowerCase(Locale.ROOT) + name.substring(1))
                        .orElse(""));
        item.setDisable(step.isEmpty());
    }

    private Menu viewMenu() {
        ViewOptions options = workspace.options;
        return menu(
                "_View",
                item("2D view", "2", () -> document().stage(StageSettings.VIEW).set(StageSettings.View.FLAT)),
                item("3D view", "3", () -> document().stage(StageSettings.VIEW).set(StageSettings.View.ORBIT)),
                item("Frame the effect", "F", () -> view().viewport.frameAll()),
                new SeparatorMenuItem(),
                check("Grid", "G", options.grid),
                check("Bounds", "B", options.bounds),
                check("Handles and outlines", "H", options.gizmos),
                check("Overdraw", "O", options.overdraw),
                check("Wireframe", "W", options.wireframe),
                dynamic("Background", () -> ViewportBar.backgroundItems(view().context)),
                new SeparatorMenuItem(),
                item("Pin or unpin a snapshot", "P", () -> flip(view().viewport.comparison.pinned)),
                item("Several seeds or one", "", () -> flip(view().viewport.comparison.seeds)),
                new SeparatorMenuItem(),
                item("Curves", "T", () -> flip(view().showsCurves)),
                item("Cost", "C", () -> flip(view().showsCost)),
                item("Zoom the timeline in", "", () -> view().tracks.zoom(0.5)),
                item("Zoom the timeline out", "", () -> view().tracks.zoom(2)),
                item("Fit the timeline", "", () -> view().tracks.fit()));
    }

    private Menu effectMenu() {
        return menu(
                "Effe_ct",
                dynamic("Add emitter", () -> view().emitters.starters()),
                dynamic(
                        "Add sub-emitter",
                        () -> document().selection() == Document.EFFECT
                                ? List.of()
                                : SubEmitterMenu.of(document(), document().selection())),
                onEmitter(
                        "Add module…",
                        "Shortcut+M",
                        (document, emitter) -> view().inspector.addModule()),
                dynamic("Modules", () -> ModuleMenu.ofSelection(view().context)),
                item("Make procedural", "", () -> view().makeProcedural()),
                new SeparatorMenuItem(),
                onItems("Enable or disable", "", TreeEdits::toggleEnabled),
                onItems("Hide or show", "", (document, items) -> document.visibility.toggleHidden(items)),
                onItems("Solo", "S", (document, items) -> document.visibility.toggleSolo(items)),
                onGroup("Set key", "K", group -> GroupEdits.addKey(document(), group)),
                item(
                        "Add marker",
                        "M",
                        () -> MarkerEdits.add(
                                document(), Nanos.seconds(playback().time()))),
                new SeparatorMenuItem(),
                item("Effect and stage settings", "", () -> document().select(Document.EFFECT)),
                item("Reroll the seed", "R", () -> EmitterEdits.reroll(document())),
                dynamic("Motion path", () -> ViewportBar.motionItems(document())),
                check("Drag the whole effect", "", workspace.options.carry));
    }

    private Menu playMenu() {
        return menu(
                "_Play",
                item("Play or pause", "Space", () -> playback().togglePlaying()),
                item("Stop", "Home", () -> playback().stop()),
                item("One frame back", "Comma", () -> playback().step(-1)),
                item("One frame on", "Period", () -> playback().step(1)),
                item("Reverse", "", () -> playback().setSpeed(playback().speed() < 0 ? 1 : -1)),
                item("Loop a range", "L", () -> view().tracks.toggleLoop()),
                item("Stop or resume emitting", "E", () -> playback().toggleEmitting()),
                new SeparatorMenuItem(),
                item("Scene test", "Shortcut+T", () -> view().toggleScene()),
                item(
                        "Scene test: stop and play",
                        "",
                        () -> view().scene().ifPresent(scene -> {
                            scene.stop();
                            scene.play();
                        })),
                item("Scene test: emit", "", () -> view().scene().ifPresent(SceneView::emit)));
    }

    private static Menu menu(String title, MenuItem... items) {
        return new Menu(title, null, items);
    }

    /** A submenu that is filled as its parent opens. */
    private Menu dynamic(String title, Supplier<List<MenuItem>> items) {
        Menu menu = new Menu(title);
        Runnable fill = () -> {
            menu.getItems().setAll(items.get());
            menu.setDisable(menu.getItems().isEmpty());
        };
        fillers.add(fill);
        // The items refer to their document, and must not keep it alive once it has been closed.
        refreshers.add(() -> {
            if (!menu.getParentMenu().isShowing()) {
                menu.getItems().clear();
            }
        });
        menu.parentMenuProperty()
                .addListener((property, old, parent) -> parent.addEventHandler(Menu.ON_SHOWING, event -> {
                    if (event.getTarget().equals(parent)) {
                        fill.run();
                    }
                }));
        return menu;
    }

    private static void flip(BooleanProperty option) {
        option.set(!option.get());
    }

    private void searchCommands() {
        fillers.forEach(Runnable::run);
        DocumentView front = view();
        Stream<CommandSearch.Command> modules = Modules.ALL.stream()
                .filter(type -> document().selection() != Document.EFFECT)
                .map(type -> new CommandSearch.Command(
                        type.label(),
                        document().selectedModules().contains(type) ? "Go to module" : "Add module",
                        "",
                        type.help() + " " + type.section().params(),
                        () -> front.inspector.showModule(type)));
        Stream<CommandSearch.Command> settings = Inspector.effectSettings(document()).stream()
                .map(setting -> new CommandSearch.Command(
                        setting.param().label(),
                        "Effect and stage",
                        "",
                        setting.param().help(),
                        () -> front.inspector.showSetting(setting)));
        CommandSearch.show(
                bar,
                Stream.of(modules, CommandSearch.of(bar.getMenus(), "", shortcuts::run), settings)
                        .flatMap(some -> some)
                        .toList());
    }

    private MenuItem item(String text, String keys, Runnable action) {
        return withKeys(
                Nodes.item(text, () -> {
                    document().endGesture();
                    action.run();
                }),
                keys);
    }

    private MenuItem onEmitter(String text, String keys, ObjIntConsumer<Document> action) {
        MenuItem item =
                item(text, keys, () -> action.accept(document(), document().selection()));
        refreshers.add(() -> item.setDisable(document().selection() == Document.EFFECT));
        return item;
    }

    private MenuItem onItems(String text, String keys, BiConsumer<Document, List<Item>> action) {
        MenuItem item =
                item(text, keys, () -> action.accept(document(), document().selected()));
        refreshers.add(() -> item.setDisable(document().selected().isEmpty()));
        return item;
    }

    private MenuItem onGroup(String text, String keys, Consumer<Integer> action) {
        MenuItem item = item(text, keys, () -> document().selectedGroup().ifPresent(action));
        refreshers.add(() -> item.setDisable(document().selectedGroup().isEmpty()));
        return item;
    }

    private MenuItem check(String text, String keys, BooleanProperty option) {
        CheckMenuItem item = new CheckMenuItem(text);
        item.setSelected(option.get());
        option.addListener((property, old, on) -> item.setSelected(on));
        item.setOnAction(event -> option.set(!option.get()));
        return withKeys(item, keys);
    }

    private MenuItem withKeys(MenuItem item, String keys) {
        if (!keys.isEmpty()) {
            shortcuts.bind(keys, item);
        }
        return item;
    }

    void listenTo(Stage stage) {
        shortcuts.listenTo(stage, bar, file, workspace.tabs);
    }

    private void showShortcuts() {
        workspace.dialogs.show("Keyboard and mouse", shortcuts.table());
    }

    private void showAbout() {
        workspace.dialogs.tell(
                "Emberline "
                        + Objects.requireNonNullElse(Menus.class.getPackage().getImplementationVersion(), ""),
                "A particle effect editor and runtime. What you scrub is what plays.");
    }
}
