package dev.emberline.ui.importing;

import dev.emberline.editor.Document;
import dev.emberline.editor.Nudge;
import dev.emberline.format.PathText;
import dev.emberline.importer.Report;
import dev.emberline.importer.SourceTool;
import dev.emberline.importer.draft.ImportOptions;
import dev.emberline.importer.draft.Note;
import dev.emberline.param.Names;
import dev.emberline.param.Slot;
import dev.emberline.ui.kit.Bound;
import dev.emberline.ui.kit.Fields;
import dev.emberline.ui.kit.Kit;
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
    private final Label summary = Kit.paragraph("Importing…", "muted");
    private final HBox badges = Kit.rigid(Kit.row());
    private final HBox optionRow = Kit.styled(Kit.row(), "import-options");
    private final VBox notes = Kit.styled(new VBox(), "import-notes");
    private final VBox node;
    private Optional<Document> document = Optional.empty();
    private ImportOptions options = ImportOptions.STANDARD;
    private String text = "";

    ReportView(Path file, BiConsumer<ReportView, ImportOptions> importAgain) {
        this.file = file;
        this.importAgain = importAgain;
        Label name = Kit.growing(Kit.label(String.valueOf(file.getFileName()), "heading"));
        Kit.onHover(name, file::toString);
        Kit.show(optionRow, false);
        node = Kit.styled(
                new VBox(new VBox(2, Kit.row(name, badges), Kit.named(summary, "import-summary")), optionRow, notes),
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
        text = PathText.of(file) + ": " + message;
        summary.setText(message);
        badges.getChildren().setAll(Kit.label("Not imported", "badge", "failed"));
    }

    void show(Report report, Document imported) {
        if (document.isEmpty() && report.isInPixels()) {
            addOptions(report.tool());
        }
        document = Optional.of(imported);
        text = String.join("\n", report.lines(PathText.of(file)));
        summary.setText(report.contents() + ", at " + report.scale());
        badges.getChildren().clear();
        Stream.of(Note.Outcome.values())
                .filter(outcome -> report.count(outcome) > 0)
                .forEach(outcome -> badges.getChildren()
                        .add(Kit.label(report.count(outcome) + " " + Names.key(outcome), "badge", Names.key(outcome))));
        if (badges.getChildren().isEmpty()) {
            badges.getChildren().add(Kit.label("Everything is kept", "badge"));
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
                    .add(Kit.paragraph(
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
        Kit.show(optionRow, true);
    }

    private void addOption(String label, Bound field) {
        optionRow
                .getChildren()
                .add(Kit.styled(
                        Kit.row(Kit.rigid(Kit.label(label, "muted")), Kit.sized(field.node(), 76)), "import-option"));
        field.refresh().run();
    }

    private static Node card(String title, List<Note> notes) {
        HBox header = Kit.row(Kit.growing(Kit.label(title, "strong")));
        if (notes.isEmpty()) {
            header.getChildren()
                    .addAll(Kit.styled(Kit.icon("check"), "kept"), Kit.rigid(Kit.label("Everything is kept", "muted")));
        }
        VBox card = Kit.styled(new VBox(header), "import-card");
        notes.stream()
                .sorted(Comparator.comparing(Note::outcome).reversed())
                .forEach(note -> card.getChildren().add(row(note)));
        return card;
    }

    private static Node row(Note note) {
        Label mark = Kit.rigid(Kit.explained(Kit.label("", Names.key(note.outcome())), Names.label(note.outcome())));
        mark.setGraphic(
                Kit.icon(note.outcome() == Note.Outcome.DROPPED ? "minus-circle-outline" : "approximately-equal"));
        // A first word with capitals of its own, such as libGDX, stays as it is.
        String detail = Pattern.compile("^[a-z](?=[a-z]*\\b)")
                .matcher(note.detail() + ".")
                .replaceFirst(first -> first.group().toUpperCase(Locale.ROOT));
        return Kit.styled(
                new HBox(
                        mark,
                        Kit.growing(new VBox(
                                Kit.paragraph(note.setting(), "import-setting"), Kit.paragraph(detail, "muted")))),
                "import-note");
    }
}
