package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.jvm.FileNames;
import dev.emberline.tools.file.SafeFile;
import dev.emberline.tools.importer.Imported;
import dev.emberline.tools.importer.draft.SourceImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The images of imported effects that have no folder yet. They wait among the user's settings, where a recovered draft
 * finds them too, and are copied beside the effect when it is saved. So are those of the library among the settings, which
 * no other machine has.
 */
public final class ImportedImages {
    private static final String FOLDER = "imported-images";
    private static final Duration KEPT = Duration.ofDays(90);

    private ImportedImages() {}

    /** Writes an import's images below a folder of settings, and returns the effect as an untitled document names them. */
    public static Effect hold(Imported imported, Path settings) throws IOException {
        Path root = TexturePaths.absolute(settings.resolve(FOLDER));
        // Unsaved work of any age may name them.
        if (!DraftFolder.holdsDrafts(settings)) {
            forgetOld(root);
        }
        Map<String, String> held = new HashMap<>();
        for (Map.Entry<String, SourceImage> image : imported.images().entrySet()) {
            byte[] bytes = image.getValue().bytes();
            Path folder = Files.createDirectories(
                    root.resolve(UUID.nameUUIDFromBytes(bytes).toString()));
            Path file = FileNames.resolve(folder, image.getKey());
            SafeFile.write(file, bytes);
            held.put(image.getKey(), TexturePaths.naming(file, Optional.empty()));
        }
        return TexturePaths.map(imported.effect(), name -> held.getOrDefault(name, name));
    }

    /**
     * Copies the held images that an effect uses beside the file that it is about to be saved in, replacing nothing.
     *
     * @return the change that makes an effect in its present file name the copies
     */
    static UnaryOperator<Effect> copyBeside(Effect effect, Optional<Path> present, Path target) throws IOException {
        Map<String, String> copies = new HashMap<>();
        for (String texture : TexturePaths.all(effect)) {
            Optional<Path> image = TexturePaths.resolve(texture, present).filter(ImportedImages::isHeld);
            if (image.isPresent()) {
                copies.put(texture, TexturePaths.naming(copy(image.get(), target), present));
            }
        }
        return each -> TexturePaths.map(each, name -> copies.getOrDefault(name, name));
    }

    private static boolean isHeld(Path image) {
        int depth = image.getNameCount();
        boolean imported = depth >= 3 && image.getName(depth - 3).toString().equals(FOLDER);
        return (imported || Preferences.isInPrivateLibrary(image)) && Files.isRegularFile(image);
    }

    private static Path copy(Path image, Path target) throws IOException {
        Path folder = TexturePaths.absolute(target).resolveSibling(""), copy = folder.resolve(image.getFileName());
        for (int number = 2; Files.exists(copy, LinkOption.NOFOLLOW_LINKS); number++) {
            if (Files.isRegularFile(copy) && Files.mismatch(image, copy) < 0) {
                return copy;
            }
            copy = FileNames.resolve(
                    folder, String.valueOf(image.getFileName()).replaceFirst("(\\.[^.]*)?$", "-" + number + "$1"));
        }
        SafeFile.write(copy, Files.readAllBytes(image));
        return copy;
    }

    private static void forgetOld(Path root) throws IOException {
        FileTime oldest = FileTime.from(Instant.now().minus(KEPT));
        try (Stream<Path> all = Files.walk(Files.createDirectories(root), 2)) {
            all.sorted(Comparator.reverseOrder())
                    .map(Path::toFile)
                    .filter(file ->
                            file.isDirectory() ? !file.equals(root.toFile()) : file.lastModified() < oldest.toMillis())
                    // A folder goes only if it is empty, and what cannot be deleted is tried again next time.
                    .forEach(File::delete);
        }
    }
}
