package dev.emberline.editor;

import dev.emberline.format.EffectWriter;
import dev.emberline.format.SafeFile;
import dev.emberline.images.Images;
import dev.emberline.model.Effect;
import dev.emberline.model.Staging;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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
        Map<String, byte[]> images = new LinkedHashMap<>();
        for (String texture : TexturePaths.all(effect)) {
            Path source = TexturePaths.resolve(texture, document.file())
                    .orElseThrow(() -> new IOException("texture \"" + texture + "\": is not a legal path"));
            try {
                Images.read(source);
            } catch (IOException unusable) {
                throw new IOException("texture \"" + texture + "\": " + unusable.getMessage(), unusable);
            }
            byte[] bytes = Files.readAllBytes(source);
            String own = String.valueOf(source.getFileName()), name = own;
            for (int n = 2; clashes(target.resolveSibling(name), images.get(name), bytes); n++) {
                name = n + "-" + own;
            }
            names.put(texture, name);
            images.put(name, bytes);
        }
        for (Map.Entry<String, byte[]> image : images.entrySet()) {
            SafeFile.write(target.resolveSibling(image.getKey()), image.getValue());
        }
        SafeFile.write(
                target, EffectWriter.bytes(TexturePaths.map(effect, texture -> names.getOrDefault(texture, texture))));
    }

    private static boolean clashes(Path file, byte @Nullable [] planned, byte[] bytes) throws IOException {
        return planned != null
                ? !Arrays.equals(planned, bytes)
                : Files.exists(file) && !Arrays.equals(Files.readAllBytes(file), bytes);
    }
}
