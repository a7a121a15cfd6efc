package dev.emberline.tools.ui.importing;

import dev.emberline.core.model.Effect;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.jvm.Message;
import dev.emberline.tools.editor.DaemonThreads;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.ErrorLog;
import dev.emberline.tools.editor.ImportedImages;
import dev.emberline.tools.importer.Imported;
import dev.emberline.tools.importer.Importer;
import dev.emberline.tools.importer.draft.ImportOptions;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.WindowSize;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Imports files off the window's thread, and lists their reports in one window beside the playing preview. */
public final class ImportWindow {
    private static final double WIDTH = 440;
    private static final double HEIGHT = 560;
    private static final double LEAST_HEIGHT = 300;
    private static final int MOST_TABS = 24;

    private final Window owner;
    private final Path settings;
    private final Consumer<Document> opened;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(DaemonThreads.named("import"));
    private final List<ReportView> reports = new ArrayList<>();
    private final VBox list = Nodes.styled(new VBox(), "import-list");
    private final ScrollPane scroll = Nodes.scroll(list);
    private final Stage stage = new Stage();

    /**
     * Makes the window, which shows itself at the first import.
     *
     * @param settings the user's folder, in which images wait until an effect is saved
     * @param opened is given each imported document
     */
    public ImportWindow(Window owner, Path settings, Consumer<Document> opened) {
        this.owner = owner;
        this.settings = settings;
        this.opened = opened;
    }

    /** Starts to import a file as an untitled document, or a scene as several. */
    public void open(Path file) {
        run(addReport(file), ImportOptions.STANDARD);
        // Later, so that the report of the first file finds the editor on screen.
        Platform.runLater(this::show);
    }

    /** Ends the imports that are waiting, and closes the window. */
    public void close() {
        worker.shutdownNow();
        stage.close();
    }

    private void run(ReportView report, ImportOptions options) {
        worker.execute(() -> {
            Runnable outcome = attempt(report, options);
            Platform.runLater(() -> {
                if (!worker.isShutdown()) {
                    outcome.run();
                }
            });
        });
    }

    /** Does the slow part, and returns what the window's thread is to do about it. */
    private Runnable attempt(ReportView report, ImportOptions options) {
        try {
            Map<String, Importer.Part> parts = new Importer(options).parts(report.file());
            if (parts.size() > MOST_TABS) {
                return () -> report.fail("This scene has " + parts.size() + " effects, and at most " + MOST_TABS
                        + " open at once. The import command writes them all to a folder.");
            }
            List<Runnable> openings = new ArrayList<>();
            for (Map.Entry<String, Importer.Part> part : parts.entrySet()) {
                Imported imported = part.getValue().named(part.getKey());
                Effect effect = ImportedImages.hold(imported, settings);
                boolean first = openings.isEmpty();
                openings.add(() -> present(first ? report : addReport(report.file()), imported, effect));
            }
            return () -> openings.forEach(Runnable::run);
        } catch (EffectFileException refused) {
            return () -> report.fail(refused.problems().stream()
                    .map(problem -> (problem.place().isEmpty() ? "This file " : "At ") + problem + ".")
                    .collect(Collectors.joining("\n")));
        } catch (IOException failure) {
            return () -> report.fail(Message.of("Its images cannot be kept in ", settings, ": ", failure, "."));
        } catch (RuntimeException | OutOfMemoryError unexpected) {
            String notice = ErrorLog.report("The import", unexpected);
            return () -> report.fail(notice);
        }
    }

    private void present(ReportView report, Imported imported, Effect effect) {
        Document document = report.document().orElseGet(() -> Document.unsaved(effect));
        if (report.document().isEmpty()) {
            opened.accept(document);
            stage.toFront();
        } else {
            document.editExactly("Import again", old -> effect);
        }
        report.show(imported.report(), document);
    }

    private ReportView addReport(Path file) {
        ReportView report = new ReportView(file, this::run);
        reports.add(0, report);
        list.getChildren().add(0, report.node());
        scroll.setVvalue(0);
        return report;
    }

    private void show() {
        if (stage.isShowing() || worker.isShutdown()) {
            return;
        }
        if (stage.getScene() == null) {
            build();
        }
        place();
        stage.show();
    }

    private void place() {
        stage.setX(Math.max(owner.getX(), owner.getX() + owner.getWidth() - WIDTH - 16));
        stage.setY(owner.getY() + 64);
    }

    private void build() {
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        Button copy = Nodes.button("import-copy", "Copy as text", this::copy);
        Button done = Nodes.button("import-done", "Done", stage::close);
        done.setDefaultButton(true);
        done.setCancelButton(true);
        HBox footer = Nodes.styled(Nodes.row(copy, Nodes.spacer(), done), "import-footer");
        footer.setMinHeight(Region.USE_PREF_SIZE);
        Scene scene = new Scene(
                Nodes.styled(new VBox(Nodes.growing(scroll), footer), "panel"),
                WIDTH,
                Math.min(HEIGHT, Math.max(LEAST_HEIGHT, owner.getScene().getHeight() - 100)));
        scene.getStylesheets().add(Nodes.THEME);
        stage.initOwner(owner);
        stage.setTitle("Import report");
        stage.setScene(scene);
        WindowSize.guard(stage, WIDTH, LEAST_HEIGHT, this::place);
        stage.setOnShown(event -> done.requestFocus());
        stage.setOnHidden(event -> {
            reports.clear();
            list.getChildren().clear();
        });
    }

    private void copy() {
        ClipboardContent content = new ClipboardContent();
        content.putString(reports.stream().map(ReportView::text).collect(Collectors.joining("\n")));
        Clipboard.getSystemClipboard().setContent(content);
    }
}
