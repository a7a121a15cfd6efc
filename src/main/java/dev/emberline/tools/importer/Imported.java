package dev.emberline.tools.importer;

import dev.emberline.core.model.Effect;
import dev.emberline.jvm.FileNames;
import dev.emberline.jvm.Message;
import dev.emberline.tools.file.EffectWriter;
import dev.emberline.tools.file.SafeFile;
import dev.emberline.tools.importer.draft.SourceImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Another tool's file as an effect, not yet written anywhere.
 *
 * @param name what its file is to be called, less ".json"
 * @param images by the file names under which the effect expects them beside it
 */
public record Imported(String name, Effect effect, Map<String, SourceImage> images, Report report) {
    /**
     * Writes the images and then the effect into a folder, and returns the effect's file.
     *
     * @param force whether files that exist may be replaced. If not, and one would be, nothing is written.
     */
    public Path write(Path folder, boolean force) throws IOException {
        Path target = FileNames.resolve(folder, name + ".json");
        Map<Path, byte[]> files = new LinkedHashMap<>();
        for (Map.Entry<String, SourceImage> image : images.entrySet()) {
            files.put(
                    FileNames.resolve(folder, image.getKey()), image.getValue().bytes());
        }
        files.put(target, EffectWriter.bytes(effect));
        Optional<Path> taken = Stream.concat(Stream.of(target), files.keySet().stream())
                .filter(file -> !force && Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .findFirst();
        if (taken.isPresent()) {
            throw new IOException(Message.of(taken.get(), ": already exists; give --force to replace it"));
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw new IOException(
                    Message.of(
                            folder,
                            ": cannot be made a folder: ",
                            Files.exists(folder) ? "it is a file" : Message.of(failure)),
                    failure);
        }
        for (Map.Entry<Path, byte[]> file : files.entrySet()) {
            SafeFile.write(file.getKey(), file.getValue());
        }
        return target;
    }
}
