package dev.emberline.cli;

import dev.emberline.images.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * The command line as it was typed. In the C locale, which containers often have, Java replaces all but ASCII in the
 * arguments and in the working folder's name. Linux still has their bytes.
 */
final class Arguments {
    private static final String LOST = "\uFFFD";

    private Arguments() {}

    static String[] restored(String[] given) {
        if (Stream.of(given).noneMatch(argument -> argument.contains(LOST))) {
            return given;
        }
        try {
            String[] whole = Files.readString(Path.of("/proc/self/cmdline")).split("\0", -1);
            String[] typed = Arrays.copyOfRange(whole, Math.max(0, whole.length - 1 - given.length), whole.length - 1);
            return ascii(typed).equals(ascii(given)) ? typed : given;
        } catch (IOException notLinuxOrNotUtf8) {
            return given;
        }
    }

    static Path path(String argument) throws IOException {
        Path path = FileNames.path(argument), here = Path.of("/proc/self/cwd");
        return System.getProperty("user.dir").contains(LOST) && Files.exists(here)
                ? here.toRealPath().resolve(path)
                : path;
    }

    private static String ascii(String[] arguments) {
        return String.join("\0", arguments).replaceAll("\\P{ASCII}", "");
    }
}
