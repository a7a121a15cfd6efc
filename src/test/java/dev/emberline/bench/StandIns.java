package dev.emberline.bench;

import dev.emberline.tools.importer.GdxFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** libGDX files of our own, for when no folder of real ones is given: a flame, smoke, a blast, a swirl and drips. */
final class StandIns {
    private StandIns() {}

    /** Writes them into a folder, and returns it. */
    static Path write(Path folder) {
        Map<String, GdxFiles> files = Map.of(
                "flame",
                        fading().with("Emission", "0 200")
                                .with("Life", "0 500..900 independent")
                                .with("Velocity", "0 40..200")
                                .with("Angle", "90 45..135 0:1 0.5:0 1:0")
                                .options("continuous", "additive"),
                "smoke",
                        fading().with("Emission", "0 20")
                                .with("Life", "0 2000")
                                .with("Velocity", "0 20..40")
                                .with("Angle", "0 80..100")
                                .with("X Scale", "20 90 0:0 1:1")
                                .with("Rotation", "0..360 -90..90 relative 0:0 1:1")
                                .with("Wind", "0 30 0:0 1:1")
                                .options("continuous"),
                "blast",
                        fading().with("Emission", "0 600 0:1 0.1:1 0.15:0")
                                .with("Life", "0 300..700 independent")
                                .with("Velocity", "0 200..500 0:1 1:0")
                                .with("Angle", "0 0..360")
                                .options("aligned", "additive"),
                "swirl",
                        fading().with("Emission", "0 80")
                                .with("Velocity", "0 60")
                                .with("Angle", "0..360 360 relative 0:0 1:1")
                                .options("continuous", "attached", "additive"),
                "drips",
                        fading().with("Emission", "0 15")
                                .with("Gravity", "0 -300 0:0 1:1")
                                .raw("Spawn Shape", "shape: line\n")
                                .with("Spawn Width", "0 80")
                                .options("continuous"));
        try {
            Files.createDirectories(folder);
            for (Map.Entry<String, GdxFiles> file : files.entrySet()) {
                Files.writeString(
                        folder.resolve(file.getKey() + ".p"), file.getValue().text());
            }
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
        return folder;
    }

    private static GdxFiles fading() {
        return new GdxFiles().with("Transparency", "0 1 0:0 0.2:1 0.8:0.75 1:0");
    }
}
