package dev.emberline.jvm;

import dev.emberline.core.compile.Nesting;
import dev.emberline.core.math.Hash;
import dev.emberline.core.model.Effect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Reads the files that an effect nests, and remembers them, to tell later whether it or any of them has changed. */
public final class WatchedFiles implements Nesting.Source {
    private final Path effectFile;
    private final List<Path> files = new ArrayList<>();

    public WatchedFiles(Path effectFile) {
        this.effectFile = effectFile;
        files.add(effectFile);
    }

    @Override
    public Effect read(String path) throws IOException {
        files.add(FileNames.beside(effectFile, path));
        return NestedFiles.beside(effectFile).read(path);
    }

    public long version() {
        return files.stream().mapToLong(WatchedFiles::version).reduce(0, Hash::combine);
    }

    /** A number that changes when a file is saved, made or deleted. */
    public static long version(Path file) {
        try {
            return Hash.combine(Files.getLastModifiedTime(file).to(TimeUnit.NANOSECONDS), Files.size(file));
        } catch (IOException absent) {
            return 0;
        }
    }
}
