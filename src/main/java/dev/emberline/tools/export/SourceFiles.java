package dev.emberline.tools.export;

import dev.emberline.core.model.Effect;
import dev.emberline.core.module.TextureSlots;
import dev.emberline.jvm.FileNames;
import dev.emberline.jvm.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files that effects are made of, which an export never replaces: their own, and every image that they name, drawn or not. */
public record SourceFiles(List<Path> files) {

    public static SourceFiles of(Effect effect, Path file) {
        Stream<String> images = Stream.concat(
                TextureSlots.names(effect.stage()),
                effect.emitters().stream().flatMap(emitter -> TextureSlots.names(emitter.modules(), type -> true)));
        return new SourceFiles(Stream.concat(Stream.of(file), images.flatMap(name -> beside(file, name)))
                .distinct()
                .toList());
    }

    private static Stream<Path> beside(Path file, String name) {
        try {
            return Stream.of(FileNames.beside(file.toAbsolutePath(), name));
        } catch (IOException namesNoFile) {
            return Stream.empty();
        }
    }

    public SourceFiles and(SourceFiles others) {
        return new SourceFiles(
                Stream.concat(files.stream(), others.files.stream()).toList());
    }

    /** Refuses a file that is about to be written, if it is one of these or holds any other effect. */
    public void protect(Path file) throws IOException {
        if (include(file) || ExportNames.holdsEffect(file)) {
            throw new ImpossibleExport(
                    Message.of(file, " is an effect or one of its images, and would be lost; use another name"));
        }
    }

    public boolean include(Path file) throws IOException {
        for (Path source : files) {
            if (Files.exists(file) && Files.exists(source) && Files.isSameFile(file, source)) {
                return true;
            }
        }
        return false;
    }
}
