package dev.emberline.cli;

import dev.emberline.export.Destination;
import dev.emberline.export.Export;
import dev.emberline.export.ImpossibleExport;
import dev.emberline.export.Progress;
import dev.emberline.export.Sources;
import dev.emberline.format.EffectFileException;
import dev.emberline.format.EffectReader;
import dev.emberline.format.PathText;
import dev.emberline.images.FileNames;
import dev.emberline.model.Baking;
import dev.emberline.model.Effect;
import dev.emberline.param.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code export}: bakes effects into sprite sheets, numbered frames or animations. */
@Command(
        name = "export",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = {
            "Bakes effects into sprite sheets, PNG frames, GIFs or animated PNGs. It needs no display.",
            "The export settings that an effect keeps replace the defaults, and flags replace both."
        })
final class ExportCommand extends EffectCommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Effect files.")
    private List<Path> files = List.of();

    @Option(
            names = "--out",
            required = true,
            paramLabel = "PATH",
            description = "The file to write; or a folder, as it always is for several effects.")
    private String out = "";

    @Option(
            names = "--format",
            paramLabel = "sheet|frames|gif|apng",
            description = "Default: by the extension, where .png is a sheet.")
    private @Nullable String formatName;

    @Mixin
    private BakingFlags flags = new BakingFlags();

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many frames are drawn at once (default: one for each core).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Override
    public Integer call() throws IOException {
        require(threads >= 1 && threads <= 1024, "--threads must be 1 to 1024, but is " + threads);
        require(!out.isEmpty(), "--out must name a file or a folder");
        List<BakingFlags.Given<?>> given = flags.given(this);
        Optional<Baking.Format> format = format();
        Map<String, Path> byName = new HashMap<>();
        for (Path file : files) {
            Path other = byName.put(new Destination(file).stem().toLowerCase(Locale.ROOT), file);
            if (other != null) {
                throw misuse(PathText.of(other) + " and " + PathText.of(file)
                        + " would be exported under one name; export them apart");
            }
        }

        // An export spares its own effect's files by itself.
        Sources batch = files.size() == 1
                ? Sources.NONE
                : files.stream().map(ExportCommand::sourcesOf).reduce(Sources.NONE, Sources::and);
        int status = 0;
        try (Interruption interruption = new Interruption()) {
            for (Path file : files) {
                try {
                    export(file, format, given, batch, interruption);
                } catch (IOException failure) {
                    String message = (failure instanceof ImpossibleExport ? PathText.of(file) + ": " : "")
                            + failure.getMessage();
                    message.lines().map(EffectCommand::printable).forEach(err()::println);
                    status = Emberline.FAILED;
                } catch (CancellationException cancelled) {
                    err().println(PathText.of(file) + ": cancelled; nothing was written");
                    return Emberline.FAILED;
                }
            }
        }
        return status;
    }

    /** A pipe can be read only once, and a file that is not valid is reported in its turn. */
    private static Sources sourcesOf(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? Sources.of(EffectReader.read(file).effect(), file)
                    : Sources.NONE;
        } catch (EffectFileException invalid) {
            return Sources.NONE;
        }
    }

    /** The format that the command line asks for. A folder by itself leaves the choice to each effect. */
    private Optional<Baking.Format> format() throws IOException {
        if (formatName != null) {
            return Optional.of(choice("--format", formatName, List.of(Baking.Format.values())));
        }
        if (namesFolder()) {
            return Optional.empty();
        }
        Optional<Baking.Format> format = Baking.Format.ofName(out);
        require(
                format.isPresent(),
                "'" + out + "' is in no format that can be exported; end it in .png (a sheet), .gif or .apng,"
                        + " end a folder in /, or give --format sheet, frames, gif or apng");
        return format;
    }

    private boolean namesFolder() throws IOException {
        return files.size() > 1
                || out.endsWith("/")
                || out.endsWith(File.separator)
                || Files.isDirectory(Arguments.path(out));
    }

    private void export(
            Path file,
            Optional<Baking.Format> asked,
            List<BakingFlags.Given<?>> given,
            Sources batch,
            Interruption interruption)
            throws IOException {
        Effect effect = read(file);
        Settings<Baking> settings = Baking.of(effect);
        Baking.Format format = asked.orElse(settings.get(Baking.FORMAT));
        settings = settings.with(Baking.FORMAT, format);
        for (BakingFlags.Given<?> flag : given) {
            settings = flag.applyTo(settings);
        }
        for (BakingFlags.Given<?> flag : given) {
            if (!flag.param().appliesTo(settings)) {
                warn(file, flag.flag() + " has no effect on this export");
            }
        }
        boolean intoFolder = namesFolder()
                || (format == Baking.Format.FRAMES
                        && !out.toLowerCase(Locale.ROOT).endsWith(format.extension()));
        Path path = Arguments.path(out);
        Destination to = new Destination(
                intoFolder ? path.resolve(FileNames.path(new Destination(file).stem() + format.extension())) : path);

        Export export;
        List<Path> written;
        try (ProgressBar bar = new ProgressBar(err(), to.name(), ProgressBar.onTerminal())) {
            export = new Export(effect, file, settings, new Progress(bar, interruption::isRequested))
                    .threads(threads)
                    .sparing(batch);
            written = export.write(to);
        }
        export.warnings().forEach(warning -> warn(file, warning));
        out().println(printable(
                export.describe(written) + ": " + export.summary().replace(" × ", "x")));
        out().flush();
    }
}
