package dev.emberline.tools.cli;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Names;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.core.seek.Simulation;
import dev.emberline.jvm.Message;
import dev.emberline.tools.export.ForeignFiles;
import dev.emberline.tools.export.ImpossibleExport;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.play.ScriptedPlayer;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What the commands share: their two streams, and reading an effect. */
abstract class EffectCommand implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    PrintWriter out() {
        return line().getOut();
    }

    PrintWriter err() {
        return line().getErr();
    }

    /** Reads an effect with those that it nests, and prints its warnings. */
    Effect read(Path file) throws EffectFileException {
        EffectReader.Result result = EffectReader.readWhole(file);
        result.warnings().forEach(warning -> warn(file, warning.toString()));
        return result.effect();
    }

    /** Prints why an effect could not be drawn, and returns the exit status. */
    int fail(Path file, IOException failure) {
        String prefix = failure instanceof ImpossibleExport ? Message.of(file, ": ") : "";
        String.valueOf(failure.getMessage()).lines().forEach(line -> err().println(printable(prefix + line)));
        if (failure instanceof ForeignFiles) {
            error(file, "nothing was written; choose another --out, or give --force");
        }
        return Emberline.FAILED;
    }

    void warn(Path file, String warning) {
        error(file, "warning: " + warning);
    }

    void error(Path file, String message) {
        err().println(Message.of(file) + ": " + printable(message));
    }

    /** Text from a file, without the control characters that a terminal would act on. */
    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    /** Seeks exactly, or fails with the reason. */
    static void seek(ScriptedPlayer player, double seconds, Path file) throws IOException {
        if (player.seek(Nanos.of(seconds), SeekMonitor.PATIENT) == Simulation.Outcome.TOO_FAR) {
            throw new IOException(Message.of(file, ": ", Simulation.tooFar(seconds)));
        }
    }

    void require(boolean condition, String message) {
        if (!condition) {
            throw misuse(message);
        }
    }

    ParameterException misuse(String message) {
        return new ParameterException(line(), message);
    }

    void requireTime(double seconds) {
        require(seconds >= 0 && seconds <= Limits.LARGEST, "--time must be 0 to 1000000000 seconds, but is " + seconds);
    }

    /** Reads a flag's value of some numbers with a separator between them. */
    double[] numbers(String flag, String value, String separator, String form) {
        try {
            double[] numbers = Stream.of(value.split(separator, -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            if (numbers.length == form.split(separator, -1).length
                    && DoubleStream.of(numbers).allMatch(number -> Math.abs(number) <= Limits.LARGEST)) {
                return numbers;
            }
        } catch (NumberFormatException notNumbers) {
            throw new ParameterException(line(), flag + " must be " + form + ", but is '" + value + "'", notNumbers);
        }
        throw misuse(flag + " must be " + form + ", but is '" + value + "'");
    }

    /** Reads {@code --size} as a width and a height. */
    int[] size(String text, int largest) {
        double[] sides = numbers("--size", text.toLowerCase(Locale.ROOT), "x", "WxH");
        require(
                DoubleStream.of(sides).allMatch(side -> side >= 1 && side <= largest && side == Math.rint(side)),
                "--size must be whole numbers from 1 to " + largest + ", but is '" + text + "'");
        return new int[] {(int) sides[0], (int) sides[1]};
    }

    /** Reads {@code --background}. */
    Rgba color(String text) {
        require(
                text.equalsIgnoreCase("transparent") || text.matches("#(\\p{XDigit}{3}|\\p{XDigit}{6}|\\p{XDigit}{8})"),
                "--background must be #rrggbb or transparent, but is '" + text + "'");
        return text.startsWith("#") ? Rgba.parse(text) : new Rgba(0);
    }

    /** Reads a flag whose value is one of an enum's constants, spelled as in files. */
    <E extends Enum<E>> E choice(String flag, String text, List<E> options) {
        List<String> keys = options.stream().map(Names::key).toList();
        int index = keys.indexOf(text.toLowerCase(Locale.ROOT));
        require(
                index >= 0,
                flag + " must be " + String.join(", ", keys.subList(0, keys.size() - 1)) + " or "
                        + keys.get(keys.size() - 1) + ", but is '" + text + "'");
        return options.get(index);
    }

    /** The value of a flag that has no field, if it was given. */
    Optional<Object> valueOf(String flag) {
        return Optional.ofNullable(line().getCommandSpec().findOption(flag).getValue());
    }

    private CommandLine line() {
        return Objects.requireNonNull(spec).commandLine();
    }
}
