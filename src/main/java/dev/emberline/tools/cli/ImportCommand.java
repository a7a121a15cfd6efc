package dev.emberline.tools.cli;

import dev.emberline.jvm.Message;
import dev.emberline.tools.importer.Imported;
import dev.emberline.tools.importer.Importer;
import dev.emberline.tools.importer.draft.EffectDraft;
import dev.emberline.tools.importer.draft.ImportOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code import}: turns other tools' files into effects, and reports what each lost. */
@Command(name = "import", description = "Turns Unity, libGDX and Particle Designer files into effects.")
final class ImportCommand extends EffectCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "Files such as .prefab, .unity, .p, .plist and .pex.")
    private List<Path> files = List.of();

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "The folder for NAME.json and its textures.")
    private Path folder = Path.of("");

    @Option(names = "--pixels-per-unit", paramLabel = "N", description = "The scale of 2D files. The default is 100.")
    private double pixelsPerUnit = ImportOptions.STANDARD.pixelsPerUnit();

    @Option(
            names = "--y-axis",
            paramLabel = "auto|up|down",
            description =
                    "Which way Y points in Particle Designer files. With auto, it is down in a .pex that does not say.")
    private ImportOptions.YAxis yAxis = ImportOptions.YAxis.AUTO;

    @Option(names = "--force", description = "Replace files that exist.")
    private boolean force;

    @Override
    public Integer call() {
        ImportOptions.PIXELS_PER_UNIT.problem(pixelsPerUnit).ifPresent(problem -> {
            throw misuse("--pixels-per-unit " + problem);
        });
        Importer importer = new Importer(new ImportOptions(pixelsPerUnit, yAxis));
        // Files of one name from several folders must not replace each other, on any file system.
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Set<String> images = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        int failed = 0;
        for (Path file : files) {
            try {
                for (Map.Entry<String, Importer.Part> part :
                        importer.parts(file).entrySet()) {
                    Imported imported;
                    // Nor must the textures "b-c" of "a" and "c" of "a-b".
                    do {
                        imported = part.getValue().named(EffectDraft.unique(part.getKey(), "-", names::contains));
                        names.add(imported.name());
                    } while (imported.images().keySet().stream().anyMatch(images::contains));
                    images.addAll(imported.images().keySet());
                    out().println(printable(Message.of(imported.write(folder, force))));
                    out().flush();
                    imported.report().lines(Message.of(file)).forEach(line -> err().println(printable(line)));
                }
            } catch (IOException failure) {
                fail(file, failure);
                failed++;
            }
        }
        if (failed > 0 && files.size() > 1) {
            err().println(failed + " of " + files.size() + " files were not imported");
        }
        return failed == 0 ? 0 : Emberline.FAILED;
    }
}
