package dev.emberline;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Another Java process on the tests' class path, for what cannot be tried in this one: a kill, a small heap, a locale. */
public final class Jvm implements AutoCloseable {
    private final Process process;
    private final BufferedReader output;

    private Jvm(Process process) {
        this.process = process;
        output = process.inputReader(StandardCharsets.UTF_8);
    }

    /**
     * Starts one.
     *
     * @param arguments flags for Java, then a class with a main method, then its arguments
     */
    public static Jvm start(Map<String, String> environment, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path")));
        Stream.of(arguments)
                .forEach(argument ->
                        command.add(argument instanceof Class<?> main ? main.getName() : argument.toString()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment);
        return new Jvm(builder.start());
    }

    /** Waits for a line that starts so, and returns the rest of it. */
    public String awaitLine(String start) throws IOException {
        StringBuilder skipped = new StringBuilder();
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            if (line.startsWith(start)) {
                return line.substring(start.length());
            }
            skipped.append('\n').append(line);
        }
        throw new AssertionError("it ended without saying '" + start + "':" + skipped);
    }

    /** What it prints from now until it ends. */
    public List<String> rest() {
        return output.lines().toList();
    }

    /** Kills it, with no chance to tidy up. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
