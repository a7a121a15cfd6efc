package dev.emberline.editor;

import dev.emberline.format.EffectWriter;
import dev.emberline.format.SafeFile;
import dev.emberline.images.FileNames;
import dev.emberline.images.Images;
import dev.emberline.model.Effect;
import dev.emberline.model.Staging;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Writes an effect and its images into one folder, ready to ship. */
public final class GameExport {
    private GameExport() {}

    /**
     * Exports to a file, with the images beside it. Every image is checked before anything is written, and none
     * replaces a different file of the same name.
     */
    public static void write(Document document, Path target) throws IOException {
        Effect effect = document.effect().withStage(document.effect().stage().with(Staging.BACKDROP, ""));
        Map<String, String> names = new HashMap<>();
        // Names that differ only in case are one file on Windows and macOS.
        Map<String, byte[]> images = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String texture : TexturePaths.all(effect)) {
            Path source = TexturePaths.resolve(texture, document.file())
                    .orElseThrow(() -> new IOException("texture \"" + texture + "\": is not a legal path"));
            try {
                Images.read(source);
            } catch (IOException unusable) {
                throw new IOException("texture \"" + texture + "\": " + unusable.getMessage(), unusable);
            }
            byte[] bytes = Files.readAllBytes(source);
            String own = imageName(source), name = own;
            for (int n = 2; clashes(target, name, images, bytes); n++) {
                name = n + "-" + own;
            }
            names.put(texture, name);
            images.put(name, bytes);
        }
        for (Map.Entry<String, byte[]> image : images.entrySet()) {
            Path file = beside(target, image.getKey());
            if (!Files.exists(file)) {
                SafeFile.write(file, image.getValue());
            }
        }
        SafeFile.write(
                target, EffectWriter.bytes(TexturePaths.map(effect, texture -> names.getOrDefault(texture, texture))));
    }

    /** A copy is always named as an image is, so that no effect can have a script or a hidden file written. */
    private static String imageName(Path source) {
        String name = FileNames.text(source).replaceFirst("(?s)^(.*/)?\\.*", "");
        return name.matches("(?is).+\\.(png|jpe?g|gif|bmp|tiff?)") ? name : name + ".png";
    }

    private static Path beside(Path target, String name) {
        return target.resolveSibling(FileNames.path(name));
    }

    private static boolean clashes(Path target, String name, Map<String, byte[]> planned, byte[] bytes)
            throws IOException {
        Path file = beside(target, name);
        if (planned.containsKey(name)) {
            return !Arrays.equals(planned.get(name), bytes)
                    || planned.keySet().stream().noneMatch(name::equals);
        }
        return file.equals(target)
                || (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                        && !(Files.isRegularFile(file)
                                && Files.size(file) == bytes.length
                                && Arrays.equals(Files.readAllBytes(file), bytes)));
    }
}
