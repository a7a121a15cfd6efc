package dev.emberline.tools.editor;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Group;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.TextureSlots;
import dev.emberline.jvm.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The image files that an effect names. They are relative to its file, or absolute while it has none. */
public final class TexturePaths {
    private TexturePaths() {}

    /** A path from the root, without "..". After a symbolic link, that leads to the parent of the link's target. */
    public static Path absolute(Path file) {
        Path absolute = file.toAbsolutePath();
        Path walked = Objects.requireNonNull(absolute.getRoot());
        for (Path name : absolute) {
            walked = (name.toString().equals("..") && Files.isSymbolicLink(walked) ? real(walked) : walked)
                    .resolve(name)
                    .normalize();
        }
        return walked;
    }

    /** Where a path leads through its symbolic links, or the path itself if nothing is there. */
    public static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            return path;
        }
    }

    /** How an effect in some file names an image. Through a link, a name from the real file's folder serves both. */
    public static String naming(Path image, Optional<Path> effectFile) {
        return effectFile
                .filter(Files::isSymbolicLink)
                .map(link -> namingFromFolder(image, Optional.of(real(link))))
                .filter(name ->
                        resolve(name, effectFile).map(TexturePaths::real).equals(Optional.of(real(image))))
                .orElseGet(() -> namingFromFolder(image, effectFile));
    }

    private static String namingFromFolder(Path image, Optional<Path> effectFile) {
        Path absolute = absolute(image);
        return FileNames.text(effectFile
                .map(file -> absolute(file).resolveSibling(""))
                .filter(folder -> Objects.equals(folder.getRoot(), absolute.getRoot()))
                .map(folder -> relative(folder, absolute))
                .orElse(absolute));
    }

    private static Path relative(Path folder, Path image) {
        Path plain = folder.relativize(image), real = real(folder);
        return absolute(folder.resolve(plain)).equals(image) || !Objects.equals(real.getRoot(), image.getRoot())
                ? plain
                : real.relativize(real(image.resolveSibling("")).resolve(image.getFileName()));
    }

    /** The file that a name stands for, unless it is not a legal path here. */
    public static Optional<Path> resolve(String texture, Optional<Path> effectFile) {
        try {
            return Optional.of(FileNames.beside(effectFile.orElse(Path.of("")), texture));
        } catch (IOException illegal) {
            return Optional.empty();
        }
    }

    /** A name stays as it is if it leads to an image only from the new place, as when the project's folder has been renamed. */
    static UnaryOperator<String> mover(Optional<Path> from, Optional<Path> to) {
        boolean sameFolder = from.map(Path::getParent).equals(to.map(Path::getParent));
        return texture -> (sameFolder && resolve(texture, from).equals(resolve(texture, to)))
                        || (!exists(texture, from) && exists(texture, to))
                ? texture
                : resolve(texture, from).map(image -> naming(image, to)).orElse(texture);
    }

    private static boolean exists(String texture, Optional<Path> effectFile) {
        return resolve(texture, effectFile).filter(Files::isRegularFile).isPresent();
    }

    /** The effect as it must read if its file moves. */
    public static Effect moved(Effect effect, Optional<Path> from, Optional<Path> to) {
        UnaryOperator<String> mover = mover(from, to);
        return ModelEdits.mapSources(map(effect, mover), mover)
                .withEach(
                        Effect.GROUPS,
                        group -> group.isDefault(Group.EFFECT) ? group : group.changed(Group.EFFECT, mover));
    }

    public static Set<String> all(Effect effect) {
        Set<String> found = new LinkedHashSet<>();
        map(effect, texture -> {
            found.add(texture);
            return texture;
        });
        return found;
    }

    /** Whether any image file is in use. It is cheap enough to ask on every frame. */
    public static boolean hasFiles(CompiledEffect compiled) {
        return Stream.of(StageSettings.BACKDROP, StageSettings.PALETTE)
                        .map(compiled.effect().stage()::get)
                        .anyMatch(TextureSlots::isFile)
                || compiled.emitters().stream()
                        .anyMatch(emitter -> emitter.textures.stream().anyMatch(TextureSlots::isFile));
    }

    /** A value that changes whenever one of the effect's images does. */
    public static List<Long> stamp(Effect effect, Optional<Path> effectFile) {
        return all(effect).stream()
                .flatMap(texture -> resolve(texture, effectFile).stream())
                .map(Path::toFile)
                .flatMap(image -> Stream.of(image.lastModified(), image.length()))
                .toList();
    }

    static Effect map(Effect effect, UnaryOperator<String> change) {
        return effect.withEachEmitter(emitter -> emitter.with(TextureSlots.mapFiles(emitter.modules(), change)))
                .withStage(TextureSlots.mapFiles(effect.stage(), change));
    }
}
