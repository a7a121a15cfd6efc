package dev.emberline.tools.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.compile.Verdict;
import dev.emberline.core.model.CostBudget;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Problem;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Settings;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.core.seek.PoolOverflow;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.images.ImageFolder;
import dev.emberline.jvm.Message;
import dev.emberline.tools.editor.preview.EffectCost;
import dev.emberline.tools.editor.preview.PreviewInput;
import dev.emberline.tools.export.DrawnTextures;
import dev.emberline.tools.export.ImpossibleExport;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.importer.Imported;
import dev.emberline.tools.importer.Importer;
import dev.emberline.tools.importer.SourceTool;
import dev.emberline.tools.importer.draft.ImportOptions;
import dev.emberline.tools.importer.draft.Note;
import dev.emberline.tools.play.StagePath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code check}: validates files, and lists why emitters are not procedural. */
@Command(name = "check", description = "Validates effect files, and lists why emitters are not procedural.")
final class CheckCommand extends EffectCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "Effect files, or files that import takes, such as Unity prefabs.")
    private List<Path> files = List.of();

    @Option(names = "--json", description = "Print one line of JSON for each file.")
    private boolean json;

    @Option(
            names = "--require-procedural",
            description = "Fail if an emitter that is on is not procedural, or could not be checked.")
    private boolean requireProcedural;

    @Option(
            names = "--strict",
            description = "Fail on a warning, such as an unknown key, a missing texture or a full pool.")
    private boolean strict;

    @Option(names = "--budget", description = "Fail if an effect costs more than the budget in its stage.")
    private boolean budget;

    /** An effect and its warnings. It is complete if nothing of the file that bears on a verdict is left unread. */
    private record Reading(Effect effect, List<Problem> warnings, boolean complete) {}

    private final Importer importer = new Importer(ImportOptions.STANDARD);

    @Override
    public Integer call() {
        boolean passed = true;
        for (Path file : files) {
            ObjectNode line = JsonNodeFactory.instance.objectNode().put("file", Message.of(file));
            boolean ownPassed = check(file, line);
            passed &= ownPassed;
            line.put("passed", ownPassed);
            if (json) {
                out().println(line);
            }
            out().flush();
        }
        return passed ? 0 : Emberline.FAILED;
    }

    private boolean check(Path file, ObjectNode line) {
        try {
            Reading reading = SourceTool.isForeign(file) ? imported(file) : own(file);
            reading.warnings().forEach(warning -> warn(file, warning.toString()));
            boolean passed =
                    report(file, reading.effect(), line.put("valid", true).putArray("emitters")) || !requireProcedural;
            list(reading.warnings(), line.put("complete", reading.complete()).putArray("warnings"));
            if (requireProcedural && !reading.complete()) {
                error(file, "was not checked in full, and --require-procedural was given");
                passed = false;
            }
            Settings<CostBudget> allowed = CostBudget.of(reading.effect().stage());
            if (budget && !allowed.equals(CostBudget.SECTION.defaults())) {
                List<Problem> over = EffectCost.measure(PreviewInput.plain(reading.effect()), () -> false)
                        .orElseThrow()
                        .over(allowed);
                over.forEach(problem -> error(file, problem.toString()));
                list(over, line.putArray("overBudget"));
                passed &= over.isEmpty();
            }
            if (budget && reading.warnings().stream().anyMatch(CheckCommand::isAboutBudget)) {
                error(file, "has a budget that cannot be read in full, and --budget was given");
                passed = false;
            }
            if (strict && !reading.warnings().isEmpty()) {
                error(file, "has warnings, and --strict was given");
                passed = false;
            }
            return passed;
        } catch (EffectFileException invalid) {
            invalid.warnings().forEach(warning -> warn(file, warning.toString()));
            invalid.problems().forEach(problem -> error(file, problem.toString()));
            line.put("valid", false).putArray("emitters");
            list(invalid.problems(), line.putArray("errors"));
            list(invalid.warnings(), line.put("complete", false).putArray("warnings"));
            return false;
        }
    }

    /** A mistake in a budget, or a key that is taken for a misspelt or misplaced one. */
    private static boolean isAboutBudget(Problem warning) {
        return warning.place().toLowerCase(Locale.ROOT).contains("/budget")
                || warning.cause().contains("\"budget\"");
    }

    private static void list(List<Problem> problems, ArrayNode into) {
        problems.forEach(
                problem -> into.addObject().put("path", problem.place()).put("message", problem.cause()));
    }

    private static Reading own(Path file) throws EffectFileException {
        EffectReader.Result result = EffectReader.readWhole(file);
        List<Problem> warnings = new ArrayList<>(result.warnings());
        new LoadedEffect(result.effect(), ImageFolder.beside(file))
                .imageProblems()
                .forEach(problem -> warnings.add(new Problem("", problem)));
        Settings<StageSettings> stage = result.effect().stage();
        if (!stage.isDefault(StageSettings.PALETTE) && !StageSettings.PALETTE.appliesTo(stage)) {
            warnings.add(new Problem("/stage/palette", "has no effect without pixelsPerUnit"));
        }
        try {
            DrawnTextures.grid(result.effect(), ImageFolder.beside(file));
        } catch (ImpossibleExport unusable) {
            warnings.add(new Problem("/stage/palette", String.valueOf(unusable.getMessage())));
        }
        PoolOverflow.find(
                        new CompiledEffect(result.effect()),
                        StagePath.of(result.effect().stage()),
                        SeekMonitor.PATIENT)
                .forEach(overflow -> warnings.add(new Problem(overflow.path(), overflow.message())));
        return new Reading(result.effect(), warnings, true);
    }

    /** Of the import's report, only what was not read matters here, and the textures that were not found. */
    private Reading imported(Path file) throws EffectFileException {
        Imported imported = importer.readForCheck(file);
        List<Problem> warnings = imported.report()
                .notes()
                .filter(note -> note.gap() != Note.Gap.NONE)
                .distinct()
                .map(note -> new Problem("", note.setting() + ": " + note.detail()))
                .toList();
        return new Reading(
                imported.effect(),
                warnings,
                imported.report().notes().noneMatch(note -> note.gap() == Note.Gap.UNREAD));
    }

    /** Lists the verdicts, and says whether every emitter that is on is procedural. */
    private boolean report(Path file, Effect effect, ArrayNode emitters) {
        List<String> text = new ArrayList<>(List.of(Message.of(
                file,
                ": valid",
                effect.emitters().isEmpty() && SourceTool.isForeign(file)
                        ? ", with no particle system of its own"
                        : "")));
        List<Verdict> verdicts = new CompiledEffect(effect).verdicts();
        boolean procedural = true;
        for (int i = 0; i < effect.emitters().size(); i++) {
            Emitter emitter = effect.emitters().get(i);
            Verdict verdict = verdicts.get(i);
            ArrayNode reasons = emitters.addObject()
                    .put("name", emitter.name())
                    .put("procedural", verdict.isProcedural())
                    .putArray("reasons");
            text.add("  " + emitter.name() + ": " + (verdict.isProcedural() ? "procedural" : "not procedural")
                    + (emitter.enabled() ? "" : " (off)"));
            for (Verdict.Finding finding : verdict.findings()) {
                reasons.addObject().put("path", finding.path()).put("message", finding.message());
                text.add("    " + finding.path() + ": " + finding.message());
            }
            procedural &= verdict.isProcedural() || !emitter.enabled();
        }
        if (!json) {
            text.forEach(row -> out().println(printable(row)));
        }
        if (requireProcedural && !procedural) {
            error(file, "is not procedural, and --require-procedural was given");
        }
        return procedural;
    }
}
