package dev.emberline.ui;

import dev.emberline.format.EffectReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Opens the editor's window. */
public final class Launcher {
    private Launcher() {}

    public static void open(Optional<Path> file) throws IOException {
        if (file.isPresent()) {
            EffectReader.read(file.get());
        }
    }
}
