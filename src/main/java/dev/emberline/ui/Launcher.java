package dev.emberline.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Opens the editor's window. */
public final class Launcher {
    private Launcher() {}

    public static void open(Optional<Path> file) throws IOException {
        throw new IOException("emberline: the editor is not built yet");
    }
}
