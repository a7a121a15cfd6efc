package dev.emberline.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.emberline.core.math.Hash;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectOrigin;
import dev.emberline.runtime.EffectSource;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An effect's file and the files that it nests, as libGDX finds them. */
final class FileHandleOrigin implements EffectOrigin, EffectSource {
    private final FileHandle file;
    private final List<FileHandle> read = new ArrayList<>();

    FileHandleOrigin(FileHandle file) {
        this.file = file;
        read.add(file);
    }

    @Override
    public InputStream open(String path) throws IOException {
        FileHandle nested = GameImages.resolve(file.parent(), path);
        read.add(nested);
        try {
            return nested.read();
        } catch (GdxRuntimeException missing) {
            throw new IOException("there is no such file", missing);
        }
    }

    @Override
    public EffectAsset load() throws IOException {
        FileHandleOrigin fresh = new FileHandleOrigin(file);
        try (InputStream in = file.read()) {
            return EffectAsset.load(in, file.path(), fresh).withOrigin(fresh);
        } catch (GdxRuntimeException missing) {
            throw new IOException(missing.getMessage(), missing);
        }
    }

    @Override
    public long version() {
        return read.stream().mapToLong(FileHandleOrigin::version).reduce(0, Hash::combine);
    }

    /** A file on the class path has no date, so its bytes are read. */
    static long version(FileHandle file) {
        long modified = file.lastModified();
        try {
            return modified != 0 ? Hash.combine(modified, file.length()) : Arrays.hashCode(file.readBytes());
        } catch (GdxRuntimeException absent) {
            return 0;
        }
    }
}
