package dev.emberline.tools.importer;

import dev.emberline.core.model.Effect;
import dev.emberline.jvm.FileNames;
import dev.emberline.jvm.Message;
import dev.emberline.tools.export.FileTransaction;
import dev.emberline.tools.file.EffectWriter;
import dev.emberline.tools.importer.draft.SourceImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Another tool's file as an effect, not yet written anywhere.
 *
 * @param name what its file is to be called, less ".json"
 * @param images by the file names under which the effect expects them beside it
 */
public record Imported(String name, Effect effect, Map<String, SourceImage> images, Report report) {
    /**
     * Writes the effect and its images into a folder, all or none, and returns the effect's file.
     *
     * @param force whether files that exist may be replaced. If not, and one would be, nothing is written.
     */
    public Path write(Path folder, boolean force) throws IOException {
        Path target = FileNames.resolve(folder, name + ".json");
        Map<Path, byte[]> files = new LinkedHashMap<>();
        files.put(target, EffectWriter.bytes(effect));
        for (Map.Entry<String, SourceImage> image : images.entrySet()) {
            files.put(
                    FileNames.resolve(folder, image.getKey()), image.getValue().bytes());
        }

        for (Path file : files.keySet()) {
            if (!force && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new IOException(Message.of(file) + ": already exists; give --force to replace it");
            }
        }
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException(Message.of(folder) + ": cannot be made a folder: it is a file");
        }
        try (FileTransaction transaction = new FileTransaction()) {
            for (Map.Entry<Path, byte[]> file : files.entrySet()) {
                transaction.write(file.getKey(), out -> out.write(file.getValue()));
            }
            transaction.commit();
        }
        return target;
    }
}
