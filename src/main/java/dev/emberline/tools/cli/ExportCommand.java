package dev.emberline.tools.cli;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.param.Settings;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.jvm.FileNames;
import dev.emberline.jvm.Message;
import dev.emberline.tools.export.Export;
import dev.emberline.tools.export.ExportNames;
import dev.emberline.tools.export.Progress;
import dev.emberline.tools.export.SourceFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
        modelTransformer = ExportFlags.Derived.class,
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
    ExportFlags flags = new ExportFlags();

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many frames are drawn at once (default: one for each core).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--force", description = "Also replace files that are not the effect's own earlier export.")
    private boolean force;

    private List<ExportFlags.Given<?>> given = List.of();
    private Optional<ExportSettings.Format> asked = Optional.empty();

    @Override
    public Integer call() throws IOException {
        require(threads >= 1 && threads <= 1024, "--threads must be 1 to 1024, but is " + threads);
        require(!out.isEmpty(), "--out must name a file or a folder");
        given = flags.given(this);
        asked = format();
        Map<String, Path> byName = new HashMap<>();
        for (Path file : files) {
            Path other = byName.put(new ExportNames(file).stem().toLowerCase(Locale.ROOT), file);
            if (other != null) {
                throw misuse(Message.of(other, " and ", file, " would be exported under one name; export them apart"));
            }
        }

        int status = 0;
        Map<Path, Effect> effects = new LinkedHashMap<>();
        List<Path> sources = new ArrayList<>();
        for (Path file : files) {
            try {
                Effect effect = read(file);
                effects.put(file, effect);
                sources.addAll(SourceFiles.of(effect, file).files());
            } catch (EffectFileException invalid) {
                status = fail(file, invalid);
            }
        }
        try (Interruption interruption = new Interruption()) {
            for (Map.Entry<Path, Effect> each : effects.entrySet()) {
                try {
                    export(each.getKey(), each.getValue(), new SourceFiles(sources), interruption);
                } catch (IOException failure) {
                    status = fail(each.getKey(), failure);
                } catch (CancellationException cancelled) {
                    error(each.getKey(), "cancelled; nothing was written");
                    return Emberline.FAILED;
                }
            }
        }
        return status;
    }

    /** The format that the command line asks for. A folder by itself leaves the choice to each effect. */
    private Optional<ExportSettings.Format> format() {
        if (formatName != null) {
            return Optional.of(choice("--format", formatName, List.of(ExportSettings.Format.values())));
        }
        if (namesFolder()) {
            return Optional.empty();
        }
        Optional<ExportSettings.Format> format = ExportSettings.Format.ofName(out);
        require(
                format.isPresent(),
                "'" + out + "' is in no format that can be exported; end it in .png (a sheet), .gif or .apng,"
                        + " end a folder in /, or give --format sheet, frames, gif or apng");
        return format;
    }

    private boolean namesFolder() {
        return files.size() > 1
                || out.endsWith("/")
                || out.endsWith(File.separator)
                || Files.isDirectory(FileNames.path(out));
    }

    private void export(Path file, Effect effect, SourceFiles batch, Interruption interruption) throws IOException {

        Settings<ExportSettings> settings = ExportSettings.of(effect);
        ExportSettings.Format format = asked.orElse(settings.get(ExportSettings.FORMAT));
        settings = settings.with(ExportSettings.FORMAT, format);
        for (ExportFlags.Given<?> flag : given) {
            settings = flag.applyTo(settings);
        }
        for (ExportFlags.Given<?> flag : given) {
            if (!flag.param().appliesTo(settings)) {
                warn(file, flag.flag() + " has no effect on this export");
            }
        }
        boolean intoFolder = namesFolder()
                || (format == ExportSettings.Format.FRAMES
                        && !out.toLowerCase(Locale.ROOT).endsWith(format.extension()));
        Path path = FileNames.path(out);
        ExportNames to = new ExportNames(
                intoFolder ? path.resolve(FileNames.path(new ExportNames(file).stem() + format.extension())) : path);

        Export export;
        List<Path> written;
        try (ProgressBar bar = new ProgressBar(err(), to.name(), ProgressBar.onTerminal())) {
            export = new Export(effect, file, settings, new Progress(bar, interruption::isRequested))
                    .threads(threads)
                    .protecting(batch)
                    .replacing(other -> force || (!intoFolder && other.equals(path)));
            written = export.write(to);
        }
        export.warnings().forEach(warning -> warn(file, warning.toString()));
        export.advice().ifPresent(err()::println);
        out().println(printable(
                export.describe(written) + ": " + export.summary().replace(" × ", "x")));
        out().flush();
    }
}
