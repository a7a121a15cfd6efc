package dev.emberline.tools.importer.draft;

import dev.emberline.core.param.Lists;
import dev.emberline.images.codec.Images;
import dev.emberline.jvm.FileNames;
import dev.emberline.jvm.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the images that a 2D effect names. Only the last part of a name counts, so it cannot lead anywhere else. */
public final class ImageFiles {
    private static final List<String> ENDINGS = Lists.inserted(Images.EXTENSIONS, 0, "");

    private ImageFiles() {}

    /** What follows the last slash of either kind. */
    public static String lastPart(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
                .strip();
    }

    /** The image of that name beside a file, in any letter case, and with an extension if the name lacks one. */
    public static SourceImage beside(Path file, String path) throws IOException {
        if (lastPart(path).isEmpty()) {
            throw new IOException("the file names none");
        }
        List<String> names = ENDINGS.stream().map(lastPart(path)::concat).toList();
        List<String> lowerCase =
                names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
        Path folder = file.toAbsolutePath().resolveSibling("");
        // On Windows a name such as C:x would lead to another drive.
        Path exact = FileNames.resolve(folder, lastPart(path).replace(':', '_'));
        if (Files.isRegularFile(exact)) {
            return SourceImage.read(exact);
        }
        try (Stream<Path> siblings = Files.list(folder)) {
            Function<Path, String> name = sibling -> String.valueOf(sibling.getFileName());
            return SourceImage.read(siblings.filter(
                            sibling -> names.stream().anyMatch(name.apply(sibling)::equalsIgnoreCase))
                    .filter(Files::isRegularFile)
                    .min(Comparator.comparing((Path sibling) -> !names.contains(name.apply(sibling)))
                            .thenComparing(sibling ->
                                    lowerCase.indexOf(name.apply(sibling).toLowerCase(Locale.ROOT)))
                            .thenComparing(name))
                    .orElseThrow(() -> new IOException("it is not beside the file")));
        }
    }

    /** Notes an image that cannot be used, in whose place the default texture is drawn. */
    public static void noteMissing(Notes notes, String path, IOException why) {
        notes.missingTexture((lastPart(path).isEmpty() ? "" : Notes.quoted(lastPart(path)) + ": ") + Message.of(why));
    }
}
