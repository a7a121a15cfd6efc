package dev.emberline.jvm;

import dev.emberline.core.compile.Nesting;
import dev.emberline.core.model.Effect;
import dev.emberline.core.read.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the files that an effect nests. */
public final class NestedFiles {
    private NestedFiles() {}

    /** Those on disk, beside an effect's file. */
    public static Nesting.Source beside(Path effectFile) {
        return path -> {
            Path file = FileNames.beside(effectFile, path);
            // A pipe or a device could keep a reader waiting for ever.
            if (!Files.isRegularFile(file)) {
                throw new IOException("there is no such file");
            }
            return parse(TextFile.bytes(file), path);
        };
    }

    public static Effect parse(byte[] bytes, String name) throws IOException {
        return JsonReader.readNested(TextFile.decode(bytes, name), name);
    }
}
