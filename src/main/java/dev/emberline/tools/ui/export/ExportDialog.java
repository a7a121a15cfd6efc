package dev.emberline.tools.ui.export;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.model.Problem;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Slot;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.jvm.FileNames;
import dev.emberline.jvm.Message;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.export.Export;
import dev.emberline.tools.export.ExportNames;
import dev.emberline.tools.export.ExportPreview;
import dev.emberline.tools.export.ForeignFiles;
import dev.emberline.tools.export.ImpossibleExport;
import dev.emberline.tools.export.Progress;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Modal;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.kit.Popups;
import dev.emberline.tools.ui.kit.WindowSize;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;

/** File › Export sprite sheet or animation: the settings, a playing preview of the result, and the export itself. */
public final class ExportDialog {
    private static final int MOST_NOTES = 4;

    private final PanelContext context;
    private final Document document;
    private final Stage stage = new Stage();
    private final ExportPreviewView preview = new ExportPreviewView();
    private final BoundNode form;
    private final Label summary = Nodes.named(Nodes.label("", "strong"), "export-summary");
    private final Label message = Nodes.named(Nodes.paragraph("", "export-message"), "export-message");
    private final Hyperlink link = Nodes.styled(Nodes.named(new Hyperlink(), "export-link"), "reason-link");
    private final ProgressBar bar = Nodes.sized(Nodes.named(new ProgressBar(0), "export-progress"), 140);
    private final Label phase = Nodes.rigid(Nodes.label("", "muted"));
    private final Button cancel = Nodes.button("export-cancel", "Close", this::cancelOrClose);
    private final Button start = Nodes.button("export-start", "Export…", this::chooseAndExport);
    private final ExportQueue queue = new ExportQueue(this::showProgress, this::showFailure);

    private Optional<Effect> previewed = Optional.empty();

    private boolean previewIsCurrent;
    private boolean exporting;
    private boolean closeWhenDone;

    private ExportDialog(PanelContext context) {
        this.context = context;
        document = context.document();
        form = ExportForm.of(context);
    }

    public static void show(Window owner, PanelContext context) {
        new ExportDialog(context).open(owner);
    }

    private void open(Window owner) {
        Scene scene = new Scene(build(), Math.min(980, owner.getWidth() - 40), Math.min(680, owner.getHeight() - 40));
        scene.getStylesheets().add(Nodes.THEME);
        scene.getAccelerators().put(KeyCombination.valueOf("Esc"), this::cancelOrClose);
        scene.getAccelerators()
                .put(
                        KeyCombination.valueOf("Shortcut+Z"),
                        () -> step(document.history().undoStep(), document::undo));
        scene.getAccelerators()
                .put(
                        KeyCombination.valueOf("Shortcut+Y"),
                        () -> step(document.history().redoStep(), document::redo));
        Modal.over(owner, stage);
        Popups.captureTyping(stage);
        stage.setTitle("Export " + document.title());
        stage.setScene(scene);
        stage.setOnCloseRequest(event -> {
            event.consume();
            closeWhenDone = true;
            cancelOrClose();
        });

        // The editor's own preview would compete for the cores.
        boolean wasPlaying = document.playback.isPlaying();
        document.playback.setPlaying(false);
        // A document keeps its listeners, so this one lets go of the dialog.
        Slot<Runnable> listener = Slot.holding(this::refresh);
        document.changed.listen(() -> listener.get().run());
        stage.setOnHidden(event -> {
            listener.set(() -> {});
            queue.close();
            preview.close();
            document.playback.setPlaying(wasPlaying);
        });
        refresh();
        WindowSize.guard(stage, 800, 420, stage::centerOnScreen);
        stage.show();
        start.requestFocus();
    }

    private Region build() {
        ScrollPane scroll = Nodes.sized(Nodes.scroll(form.node()), 340);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        start.setDefaultButton(true);
        link.setMnemonicParsing(false);
        VBox footer = Nodes.styled(
                new VBox(message, link, Nodes.row(Nodes.growing(summary), phase, bar, cancel, start)), "export-footer");
        BorderPane root = Nodes.styled(new BorderPane(preview.node(), null, scroll, footer, null), "panel");
        Nodes.watchGestures(root, document);
        say("", "");
        return root;
    }

    /** Undoes or redoes, but never an edit that was made outside this dialog and cannot be seen from it. */
    private void step(Optional<String> name, Runnable move) {
        if (!exporting && name.filter(step -> step.contains("Export › ")).isPresent()) {
            move.run();
        }
    }

    private void refresh() {
        form.refresh().run();
        if (!exporting && !previewed.equals(Optional.of(document.played()))) {
            say("", "");
            makePreview();
        }
    }

    private void makePreview() {
        Effect effect = document.played();
        Path file = document.location();
        previewed = Optional.of(effect);
        previewIsCurrent = false;
        preview.dim();
        start.setDisable(false);
        queue.start(progress -> {
            Export export;
            try {
                export = new Export(effect, file, ExportSettings.of(effect), progress);
            } catch (ImpossibleExport refused) {
                Problem setting = refused.setting().orElseThrow(() -> refused);
                return () -> showCannotLoop(SettingName.of(setting, effect));
            }
            queue.post(progress, () -> summary.setText(export.summary()));
            ExportPreview result = export.preview(
                    ExportPreviewView.SIDE, still -> queue.post(progress, () -> preview.showMeanwhile(still)));
            return () -> {
                previewIsCurrent = true;
                preview.show(Optional.of(result));
                if (message.getText().isEmpty()) {
                    say(notes(export, effect).collect(Collectors.joining("\n")), "warning");
                }
            };
        });
    }

    private void showCannotLoop(SettingName setting) {
        showFailure("It cannot loop: " + setting + ".");
        setting.row().ifPresent(row -> {
            link.setText("Show " + setting.name());
            link.setOnAction(event -> {
                stage.close();
                context.reveal().accept(row);
            });
            Nodes.show(link, true);
        });
    }

    private static Stream<String> notes(Export export, Effect effect) {
        int more = export.warnings().size() - MOST_NOTES;
        return Stream.of(
                        export.warnings().stream()
                                .limit(MOST_NOTES)
                                .map(note -> SettingName.of(note, effect).toString()),
                        Stream.of("… and " + more + " more").filter(rest -> more > 0),
                        export.advice().stream())
                .flatMap(lines -> lines);
    }

    private void chooseAndExport() {
        // Leaving a field commits what has been typed in it.
        start.requestFocus();
        String extension =
                ExportSettings.of(document.effect()).get(ExportSettings.FORMAT).extension();
        Optional<Path> last = document.lastPictureExport.get();
        // The system's dialog belongs to the editor's window, and does not block this one.
        stage.getScene().getRoot().setDisable(true);
        Optional<Path> chosen =
                context.choosers().toSave("Export", last.or(document::file), document.proposedName(last, extension));
        stage.getScene().getRoot().setDisable(false);
        chosen.ifPresent(typed -> {
            Path file = typed.toString().toLowerCase(Locale.ROOT).endsWith(extension)
                    ? typed
                    : typed.resolveSibling(FileNames.path(Message.of(typed.getFileName(), extension)));
            document.lastPictureExport.set(Optional.of(file));
            // The system's dialog has asked about the name that was typed, and about no other.
            export(new ExportNames(file), file.equals(typed) && Files.exists(file) ? Set.of(file) : Set.of());
        });
    }

    /** Exports, and asks first if that would cost files that are neither the effect's own export nor allowed to go. */
    private void export(ExportNames to, Set<Path> allowed) {
        Effect effect;
        try {
            effect = document.playedWhole();
        } catch (EffectFileException incomplete) {
            say(String.valueOf(incomplete.getMessage()), "failed");
            return;
        }
        Path file = document.location();
        setExporting(true);
        say("", "");
        queue.start(progress -> {
            Export export = new Export(effect, file, ExportSettings.of(effect), progress).replacing(allowed::contains);
            try {
                String written = export.describe(export.write(to));
                return () -> finish(
                        Stream.concat(Stream.of("Exported " + written), notes(export, effect))
                                .collect(Collectors.joining("\n")),
                        export.warnings().isEmpty() ? "done" : "warning");
            } catch (ForeignFiles foreign) {
                Set<Path> more = new HashSet<>(allowed);
                more.addAll(foreign.files());
                return () -> {
                    finish("", "");
                    if (stage.isShowing() && askToReplace(foreign)) {
                        export(to, more);
                    }
                };
            }
        });
    }

    private boolean askToReplace(ForeignFiles foreign) {
        ButtonType yes = new ButtonType("Replace", ButtonBar.ButtonData.NO),
                keep = new ButtonType("Keep", ButtonBar.ButtonData.CANCEL_CLOSE);

        int count = foreign.files().size();
        Label files = Nodes.paragraph(String.valueOf(foreign.getMessage()));
        files.setPrefWidth(560);
        String heading = "Replace " + (count == 1 ? "a file that is" : count + " files that are") + " in the way?";
        Alert alert = Modal.alert(stage, heading, files, yes, keep);
        alert.setOnShown(event -> Platform.runLater(alert.getDialogPane().lookupButton(keep)::requestFocus));
        return alert.showAndWait().filter(yes::equals).isPresent();
    }

    private void cancelOrClose() {
        if (exporting) {
            queue.cancel(() -> finish("Cancelled. Nothing was written.", ""));
        } else {
            stage.close();
        }
    }

    private void finish(String text, String state) {
        setExporting(false);
        say(text, state);
        if (closeWhenDone) {
            stage.close();
        } else if (!previewIsCurrent || !previewed.equals(Optional.of(document.played()))) {
            makePreview();
        }
    }

    private void setExporting(boolean on) {
        exporting = on;
        form.node().setDisable(on);
        start.setDisable(on);
        cancel.setText(on ? "Cancel" : "Close");
    }

    private void showFailure(String cause) {
        String text = cause.substring(0, 1).toUpperCase(Locale.ROOT) + cause.substring(1);
        if (exporting) {
            closeWhenDone = false;
            finish("Not exported: " + cause, "failed");
        } else {
            say(text, "failed");
            summary.setText("");
            preview.show(Optional.empty());
            start.setDisable(true);
        }
    }

    private void showProgress(Optional<Progress.Phase> current, double share) {
        bar.setVisible(current.isPresent());
        bar.setProgress(share);
        phase.setText(current.map(now -> (exporting ? "Export: " : "Preview: ")
                        + Names.label(now).toLowerCase(Locale.ROOT))
                .orElse(""));
    }

    private void say(String text, String state) {
        message.setText(text);
        Nodes.show(link, false);
        Nodes.show(message, !text.isEmpty());
        Stream.of("warning", "failed", "done").forEach(each -> Nodes.mark(message, each, each.equals(state)));
    }
}
