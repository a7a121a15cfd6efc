package dev.emberline.tools.cli;

import dev.emberline.core.param.Names;
import dev.emberline.jvm.FileNames;
import dev.emberline.jvm.Message;
import dev.emberline.tools.ui.Launcher;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The entry point. It does not extend JavaFX's {@code Application}, so that the commands start without a display. */
@Command(
        name = "emberline",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Emberline.Version.class,
        description = "A particle effect editor and runtime. With no command, it opens the editor.",
        subcommands = {
            CheckCommand.class,
            SampleCommand.class,
            RenderCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            SchemaCommand.class
        })
public final class Emberline implements Callable<Integer> {
    static final int FAILED = 1;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "An effect to open in the editor.")
    private @Nullable Path file;

    public static void main(String[] args) {
        // AWT only decodes and scales images here, and would otherwise connect to the display to do so.
        System.setProperty("java.awt.headless", "true");
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8));
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        System.exit(run(out, err, args));
    }

    /** Runs a command line, and returns its exit status: 0 for success, 1 for a bad file or a failed check, 2 for wrong usage. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        try {
            return opensEditor(args) ? openEditor(err, args) : parser(out, err).execute(args);
        } catch (OutOfMemoryError full) {
            err.println(
                    "emberline: out of memory; lower maxParticles or the picture's size, or give Java more with -Xmx");
            return FAILED;
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** The usual ways to start the editor do without the parser, which is slow to build. */
    private static boolean opensEditor(String[] args) {
        return args.length == 0 || (args.length == 1 && args[0].endsWith(".json") && !args[0].startsWith("-"));
    }

    private static int openEditor(PrintWriter err, String[] args) {
        try {
            Launcher.open(args.length == 0 ? Optional.empty() : Optional.of(FileNames.path(args[0])));
            return 0;
        } catch (IOException | RuntimeException failure) {
            return fail(err, failure);
        }
    }

    private static int fail(PrintWriter err, Exception failure) {
        String message = failure instanceof IOException
                ? String.valueOf(failure.getMessage())
                : "emberline: unexpected failure: " + failure;
        message.lines().map(EffectCommand::printable).forEach(err::println);
        return FAILED;
    }

    private static CommandLine parser(PrintWriter out, PrintWriter err) {
        return new CommandLine(new Emberline())
                .registerConverter(Path.class, FileNames::path)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((problem, given) -> {
                    err.println(usageError(problem));
                    err.println(
                            "Try '" + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
                    return CommandLine.ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> fail(err, failure));
    }

    /** A mistyped command is taken for the editor's file, so the parser blames the argument after it. */
    private static String usageError(ParameterException problem) {
        CommandLine line = problem.getCommandLine();
        return line.getCommand() instanceof Emberline main && main.file != null && isBareWord(main.file)
                ? notACommand(main.file, line)
                : String.valueOf(problem.getMessage());
    }

    private static boolean isBareWord(Path argument) {
        return !Files.exists(argument) && !argument.toString().contains(".");
    }

    private static String notACommand(Path word, CommandLine line) {
        return Message.of(
                "'",
                word,
                "' is neither a command nor a file",
                Names.hint(word.toString(), line.getSubcommands().keySet()));
    }

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        if (file != null && isBareWord(file)) {
            CommandLine line = Objects.requireNonNull(spec).commandLine();
            throw new ParameterException(line, notACommand(file, line));
        }
        Launcher.open(Optional.ofNullable(file));
        return 0;
    }

    /** The version in the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Emberline "
                        + Objects.requireNonNullElse(
                                Emberline.class.getPackage().getImplementationVersion(), "(development build)")
            };
        }
    }
}
