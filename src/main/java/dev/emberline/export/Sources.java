package dev.emberline.export;

import dev.emberline.images.FileNames;
import dev.emberline.model.Effect;
import dev.emberline.model.Staging;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Trails;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files that an effect is made of, which no export replaces: its own, and every image that it names, drawn or not. */
record Sources(List<Path> files) {
    static Sources of(Effect effect, Path file) {
        Stream<String> images = Stream.concat(
                Stream.of(effect.stage().get(Staging.BACKDROP)),
                effect.emitters().stream()
                        .flatMap(emitter ->
                                Stream.of(Renderer.TEXTURE, Trails.TEXTURE).map(emitter.modules()::get)));
        return new Sources(Stream.concat(Stream.of(file), images.flatMap(name -> beside(file, name)))
                .distinct()
                .toList());
    }

    private static Stream<Path> beside(Path file, String name) {
        try {
            return Stream.of(FileNames.resolve(file.toAbsolutePath().resolveSibling(""), name));
        } catch (IOException namesNoFile) {
            return Stream.empty();
        }
    }

    boolean include(Path file) throws IOException {
        for (Path source : files) {
            if (Files.exists(file) && Files.exists(source) && Files.isSameFile(file, source)) {
                return true;
            }
        }
        return false;
    }
}
