package dev.emberline.cli;

import dev.emberline.format.EffectFileException;
import dev.emberline.format.EffectReader;
import dev.emberline.images.ImageFolder;
import dev.emberline.math.Nanos;
import dev.emberline.model.Effect;
import dev.emberline.param.Limits;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.Rig;
import dev.emberline.sim.Simulation;
import dev.emberline.sim.Watcher;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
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

    /** Reads an effect, and prints its warnings. */
    Effect read(Path file) throws EffectFileException {
        EffectReader.Result result = EffectReader.read(file);
        result.warnings().forEach(warning -> warn(file, warning.toString()));
        return result.effect();
    }

    /** Loads an effect's textures, and prints which are missing. */
    EffectAsset withImages(Effect effect, Path file) {
        EffectAsset asset = Rig.asset(effect, ImageFolder.beside(file));
        asset.warnings().forEach(warning -> warn(file, warning));
        return asset;
    }

    private void warn(Path file, String warning) {
        err().println(file + ": warning: " + printable(warning));
    }

    /** Text from a file, without the control characters that a terminal would act on. */
    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    /** Seeks exactly, or fails with the reason. */
    static void seek(Rig rig, double seconds, Path file) throws IOException {
        if (rig.seek(Nanos.of(seconds), Watcher.PATIENT) == Simulation.Outcome.TOO_FAR) {
            throw new IOException(file + ": " + Rig.tooFar(seconds));
        }
    }

    void require(boolean condition, String message) {
        if (!condition) {
            throw new ParameterException(line(), message);
        }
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
        throw new ParameterException(line(), flag + " must be " + form + ", but is '" + value + "'");
    }

    private CommandLine line() {
        return Objects.requireNonNull(spec).commandLine();
    }
}
