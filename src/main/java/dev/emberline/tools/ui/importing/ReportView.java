package dev.emberline.tools.ui.importing;

import dev.emberline.core.param.Names;
import dev.emberline.core.param.Slot;
import dev.emberline.jvm.Message;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.Nudge;
import dev.emberline.tools.importer.Report;
import dev.emberline.tools.importer.SourceTool;
import dev.emberline.tools.importer.draft.ImportOptions;
import dev.emberline.tools.importer.draft.Note;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Fields;
import dev.emberline.tools.ui.kit.Nodes;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** One file's report: what was made of it, the options of a 2D file, and the notes by emitter. */
final class ReportView {
    /** Every note is several nodes, so a huge scene shows this many emitters. The copied text has them all. */
    private static final int MOST_EMITTERS = 60;

    private final Path file;
    private final BiConsumer<ReportView, ImportOptions> importAgain;
    private final Label summary = Nodes.paragraph("Importing…", "muted");
    private final HBox badges = Nodes.rigid(Nodes.row());
    private final HBox optionRow = Nodes.styled(Nodes.row(), "import-options");
    private final VBox notes = Nodes.styled(new VBox(), "import-notes");
    private final VBox node;
    private Optional<Document> document = Optional.empty();
    private ImportOptions options = ImportOptions.STANDARD;
    private String text = "";

    ReportView(Path file, BiConsumer<ReportView, ImportOptions> importAgain) {
        this.file = file;
        this.importAgain = importAgain;
        Label name = Nodes.growing(Nodes.label(String.valueOf(file.getFileName()), "heading"));
        Nodes.onHover(name, file::toString);
        Nodes.show(optionRow, false);
        node = Nodes.styled(
                new VBox(
                        new VBox(2, Nodes.row(name, badges), Nodes.named(summary, "import-summary")), optionRow, notes),
                "import-report");
    }

    Region node() {
        return node;
    }

    Path file() {
        return file;
    }

    /** The document that the file became, once it has. */
    Optional<Document> document() {
        return document;
    }

    String text() {
        return text;
    }

    void fail(String message) {
        text = Message.of(file, ": ", message);
        summary.setText(message);
        badges.getChildren().setAll(Nodes.label("Not imported", "badge", "failed"));
    }

    void show(Report report, Document imported) {
        if (document.isEmpty() && report.isInPixels()) {
            addOptions(report.tool());
        }
        document = Optional.of(imported);
        text = String.join("\n", report.lines(Message.of(file)));
        summary.setText(report.contents() + ", at " + report.scale() + ". " + report.summary());
        badges.getChildren().clear();
        Stream.of(Note.Outcome.values())
                .filter(outcome -> report.count(outcome) > 0)
                .forEach(outcome -> badges.getChildren()
                        .add(Nodes.label(
                                report.count(outcome) + " " + Names.key(outcome), "badge", Names.key(outcome))));
        if (badges.getChildren().isEmpty()) {
            badges.getChildren().add(Nodes.label("Everything is kept", "badge"));
        }
        notes.getChildren().clear();
        if (!report.general().isEmpty()) {
            notes.getChildren().add(card("The whole file", report.general()));
        }
        List<Report.EmitterNotes> parts = report.emitters();
        parts.stream()
                .limit(MOST_EMITTERS)
                .forEach(part -> notes.getChildren().add(card(part.emitter(), part.notes())));
        if (parts.size() > MOST_EMITTERS) {
            notes.getChildren()
                    .add(Nodes.paragraph(
                            "Copy the report as text for the other " + (parts.size() - MOST_EMITTERS) + " emitters.",
                            "muted"));
        }
    }

    /** Changing an option imports the file again, as an edit that can be undone. */
    private void addOptions(SourceTool tool) {
        Slot<ImportOptions> slot = Slot.of(() -> options, changed -> {
            if (!changed.equals(options)) {
                options = changed;
                importAgain.accept(this, changed);
            }
        });
        addOption(
                "Pixels per unit",
                Fields.number(
                        "import-scale",
                        "Pixels per unit",
                        slot.part(ImportOptions::pixelsPerUnit, (old, scale) -> new ImportOptions(scale, old.yAxis())),
                        new Nudge(ImportOptions.PIXELS_PER_UNIT, false, false)));
        if (tool == SourceTool.PARTICLE_DESIGNER) {
            addOption(
                    "Y axis",
                    Fields.choice(
                            "import-y-axis",
                            "Y axis",
                            slot.part(
                                    ImportOptions::yAxis, (old, axis) -> new ImportOptions(old.pixelsPerUnit(), axis)),
                            () -> List.of(ImportOptions.YAxis.values()),
                            Names::label));
        }
        Nodes.show(optionRow, true);
    }

    private void addOption(String label, BoundNode field) {
        optionRow
                .getChildren()
                .add(Nodes.styled(
                        Nodes.row(Nodes.rigid(Nodes.label(label, "muted")), Nodes.sized(field.node(), 76)),
                        "import-option"));
        field.refresh().run();
    }

    private static Node card(String title, List<Note> notes) {
        HBox header = Nodes.row(Nodes.growing(Nodes.label(title, "strong")));
        if (notes.isEmpty()) {
            header.getChildren()
                    .addAll(
                            Nodes.styled(Nodes.icon("check"), "kept"),
                            Nodes.rigid(Nodes.label("Everything is kept", "muted")));
        }
        VBox card = Nodes.styled(new VBox(header), "import-card");
        notes.stream()
                .sorted(Comparator.comparing(Note::visible)
                        .thenComparing(Note::outcome)
                        .reversed())
                .forEach(note -> card.getChildren().add(row(note)));
        return card;
    }

    private static Node row(Note note) {
        Label mark =
                Nodes.rigid(Nodes.explained(Nodes.label("", Names.key(note.outcome())), Names.label(note.outcome())));
        mark.setGraphic(
                Nodes.icon(note.outcome() == Note.Outcome.DROPPED ? "minus-circle-outline" : "approximately-equal"));
        // A first word with capitals of its own, such as libGDX, stays as it is.
        String detail = Pattern.compile("^[a-z](?=[a-z]*\\b)")
                .matcher(note.detail() + ".")
                .replaceFirst(first -> first.group().toUpperCase(Locale.ROOT));
        return Nodes.styled(
                new HBox(
                        mark,
                        Nodes.growing(new VBox(
                                Nodes.paragraph(note.setting(), "import-setting"), Nodes.paragraph(detail, "muted")))),
                "import-note");
    }
}
