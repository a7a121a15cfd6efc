package dev.emberline.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.emberline.format.EffectFileException;
import dev.emberline.format.PathText;
import dev.emberline.importer.Imported;
import dev.emberline.importer.Importer;
import dev.emberline.importer.Origin;
import dev.emberline.importer.draft.ImportOptions;
import dev.emberline.importer.unity.UnityImporter;
import dev.emberline.model.Effect;
import dev.emberline.model.Emitter;
import dev.emberline.model.Problem;
import dev.emberline.model.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

    @Option(names = "--require-procedural", description = "Fail if an emitter that is on is not procedural.")
    private boolean requireProcedural;

    private final Importer importer = new Importer(ImportOptions.STANDARD);

    @Override
    public Integer call() {
        boolean passed = true;
        for (Path file : files) {
            ObjectNode line = JsonNodeFactory.instance.objectNode().put("file", PathText.of(file));
            passed &= check(file, line);
            if (json) {
                out().println(line);
            }
            out().flush();
        }
        return passed ? 0 : Emberline.FAILED;
    }

    private boolean check(Path file, ObjectNode line) {
        try {
            Effect effect = Origin.isForeign(file) ? imported(file) : own(file);
            return report(file, effect, line.put("valid", true).putArray("emitters")) || !requireProcedural;
        } catch (EffectFileException invalid) {
            invalid.warnings().forEach(warning -> warn(file, warning.toString()));
            line.put("valid", false).putArray("emitters");
            ArrayNode errors = line.putArray("errors");
            for (Problem problem : invalid.problems()) {
                errors.addObject().put("path", problem.place()).put("message", problem.cause());
                err().println(PathText.of(file) + ": " + printable(problem.toString()));
            }
            return false;
        }
    }

    private Effect own(Path file) throws EffectFileException {
        Effect effect = read(file);
        withImages(effect, file);
        return effect;
    }

    /** Of the import's report, only the nested prefabs matter here: their systems get no verdict. */
    private Effect imported(Path file) throws EffectFileException {
        Imported imported = importer.survey(file);
        imported.report().general().stream()
                .filter(note -> note.setting().equals(UnityImporter.NESTED))
                .forEach(note -> warn(file, note.setting() + ": " + note.detail()));
        return imported.effect();
    }

    /** Lists the verdicts, and says whether every emitter that is on is procedural. */
    private boolean report(Path file, Effect effect, ArrayNode emitters) {
        List<String> text = new ArrayList<>(List.of(PathText.of(file) + ": valid"
                + (effect.emitters().isEmpty() && Origin.isForeign(file)
                        ? ", with no particle system of its own"
                        : "")));
        List<Verdict> verdicts = Verdict.all(effect);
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
            err().println(PathText.of(file) + ": is not procedural, and --require-procedural was given");
        }
        return procedural;
    }
}
