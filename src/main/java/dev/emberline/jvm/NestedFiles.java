package dev.emberline.jvm;

import dev.emberline.core.compile.Nesting;
import dev.emberline.core.model.Effect;
import dev.emberline.core.read.ReadReport;
import dev.emberline.core.read.TreeReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Reads the files that an effect nests. They are named by a stranger's file, so nothing that is no effect is ever quoted. */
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
        String text = TextFile.decode(bytes, name);
        if (!text.toLowerCase(Locale.ROOT).contains(TreeReader.FORMAT)) {
            throw new IOException("is not an Emberline effect");
        }
        ReadReport report = new ReadReport(name);
        return TreeReader.read(JsonReader.read(text, report), report, Effect::problems);
    }
}
