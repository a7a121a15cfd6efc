package dev.emberline.tools.importer.model;

import dev.emberline.core.mesh.Model;
import dev.emberline.core.param.Settings;
import dev.emberline.jvm.FileNames;
import dev.emberline.jvm.LfsPointer;
import dev.emberline.jvm.Message;
import dev.emberline.tools.file.EffectReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Reads a model's file. Assimp is native code, which a damaged file can crash or hang, so it runs in a process of its own. */
public final class ModelFile {
    public static final List<String> EXTENSIONS = List.of("obj", "gltf", "glb", "fbx");

    private static final int MOST_MEGABYTES = 64, MOST_SECONDS = 30;

    private ModelFile() {}

    public static boolean isModelName(Path file) {
        return EXTENSIONS.stream()
                .anyMatch(ending -> file.toString().toLowerCase(Locale.ROOT).endsWith("." + ending));
    }

    /**
     * All the meshes of a file as one model, placed as its scene places them, and named after the file.
     *
     * @throws IOException with the file and the cause
     */
    public static Settings<Model> read(Path file) throws IOException {
        return run(file, AssimpReader.WHOLE)
                .get(0)
                .with(Model.NAME, FileNames.text(file).replaceAll("(?s)^.*/|\\.[^.]*$", ""));
    }

    /** A model for each of a file's objects that is within the limits, in that object's own axes and under its name. */
    public static List<Settings<Model>> readObjects(Path file) throws IOException {
        return run(file, AssimpReader.OBJECTS);
    }

    private static List<Settings<Model>> run(Path file, String mode) throws IOException {
        try {
            requireSmall(Files.size(file));
            if (LfsPointer.isOne(file)) {
                throw new IOException(LfsPointer.CAUSE);
            }
            Path answer = Files.createTempFile("emberline-model", ".txt");
            try {
                return convert(file, mode, answer);
            } finally {
                Files.delete(answer);
            }
        } catch (IOException failure) {
            throw new IOException(Message.of(file, ": ", failure), failure);
        }
    }

    static void requireSmall(long bytes) throws IOException {
        if (bytes > MOST_MEGABYTES << 20) {
            throw new IOException("is larger than the limit of " + MOST_MEGABYTES + " MB");
        }
    }

    private static List<Settings<Model>> convert(Path file, String mode, Path answer) throws IOException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx1g",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:+SuppressFatalErrorMessage",
                        "-XX:-CreateCoredumpOnCrash",
                        "-cp",
                        System.getProperty("java.class.path"),
                        AssimpReader.class.getName(),
                        file.toUri().toASCIIString(),
                        mode,
                        answer.toUri().toASCIIString())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
        try {
            if (!process.waitFor(MOST_SECONDS, TimeUnit.SECONDS)) {
                throw new IOException("could not be read within " + MOST_SECONDS + " s");
            }
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new IOException("reading it was cancelled", cancelled);
        } finally {
            process.destroyForcibly();
        }
        if (process.exitValue() != 0) {
            throw new IOException(
                    process.exitValue() == AssimpReader.REFUSED ? Files.readString(answer) : "is damaged");
        }
        List<Settings<Model>> models = new ArrayList<>();
        for (String line : Files.readAllLines(answer)) {
            models.addAll(EffectReader.read(line.getBytes(StandardCharsets.UTF_8), "as a model")
                    .effect()
                    .models());
        }
        return models;
    }
}
