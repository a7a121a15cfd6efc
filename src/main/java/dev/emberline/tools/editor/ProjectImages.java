package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.images.codec.Images;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the images that a designer is likely to want as textures. */
public final class ProjectImages {
    private static final int DEEPEST = 3, MOST_FILES = 5000, MOST_IMAGES = 60;

    private ProjectImages() {}

    /** Those that an effect uses, then those in and below its folder, and then the library's. It reads folders, so it is slow. */
    public static List<Path> find(Effect effect, Optional<Path> file, Path library) {
        Set<Path> found = new LinkedHashSet<>();
        TexturePaths.all(effect).stream()
                .sorted()
                .flatMap(name -> TexturePaths.resolve(name, file).stream())
                .forEach(found::add);
        file.ifPresent(own -> found.addAll(below(own.resolveSibling(""))));
        found.addAll(below(library));
        return found.stream().filter(Files::isRegularFile).limit(MOST_IMAGES).toList();
    }

    /** Breadth first, so that the nearest are found even in a huge folder. */
    private static List<Path> below(Path top) {
        List<Path> images = new ArrayList<>(), level = List.of(top);
        for (int depth = 0; depth < DEEPEST; depth++) {
            List<Path> entries = level.stream()
                    .flatMap(folder -> Stream.of(
                                    Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                            .sorted())
                    .limit(MOST_FILES)
                    .filter(entry -> !entry.getName().startsWith("."))
                    .map(File::toPath)
                    .toList();
            entries.stream().filter(Images::isImageName).forEach(images::add);
            level = entries.stream().filter(Files::isDirectory).toList();
        }
        return images;
    }
}
