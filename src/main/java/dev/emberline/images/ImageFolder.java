package dev.emberline.images;

import dev.emberline.draw.Texture;
import dev.emberline.draw.TextureSource;
import dev.emberline.images.codec.Images;
import dev.emberline.jvm.FileNames;
import dev.emberline.jvm.Message;
import dev.emberline.jvm.WatchedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The PNG and JPEG files beside an effect, for {@code asset.withTextures(ImageFolder.beside(file))}. It decodes with
 * ImageIO, so it needs the {@code java.desktop} module, though no display. A file is decoded again only if it changes.
 */
public final class ImageFolder implements TextureSource {
    private record Loaded(FileTime modified, long size, Texture texture) {}

    private final Path effectFile;
    private final Map<Path, Loaded> loaded = new ConcurrentHashMap<>();

    private ImageFolder(Path effectFile) {
        this.effectFile = effectFile;
    }

    /** If the file is a symbolic link, an image that is not beside the link is sought beside the real file. */
    public static ImageFolder beside(Path effectFile) {
        return new ImageFolder(effectFile.toAbsolutePath());
    }

    @Override
    public Texture load(String path) throws IOException {
        Path file = FileNames.beside(effectFile, path);
        if (!Files.isRegularFile(file)) {
            throw new IOException(Message.of("there is no such file: ", file.normalize()));
        }
        FileTime modified = Files.getLastModifiedTime(file);
        long size = Files.size(file);
        Path real = file.toRealPath();
        Loaded known = loaded.get(real);
        if (known == null || !known.modified().equals(modified) || known.size() != size) {
            Images.Pixels pixels = Images.read(file);
            known = new Loaded(modified, size, Texture.of(pixels.width, pixels.height, pixels.argb));
            loaded.put(real, known);
        }
        return known.texture();
    }

    @Override
    public long version(String path) {
        try {
            return WatchedFiles.version(FileNames.beside(effectFile, path));
        } catch (IOException unusable) {
            return 0;
        }
    }
}
