package dev.emberline.tools.importer;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The tools whose files are only recognised, so that a refusal can name them. */
enum UnsupportedTool {
    GODOT("a Godot scene or resource", "tscn|tres|scn|escn", "\\[gd_(scene|resource)|RSRC|RSCC"),
    EFFEKSEER("an Effekseer effect", "efk|efkefc|efkproj|efkpkg", "EFKE|SKFE|(<\\?xml[^>]*>\\s*)?<EffekseerProject"),
    LIBGDX_3D("a libGDX 3D effect", "(?!)", "\\{\\s*\"?unique\"?\\s*:\\s*\\{");

    final String description;
    private final String extensions, starts;

    UnsupportedTool(String description, String extensions, String starts) {
        this.description = description;
        this.extensions = extensions;
        this.starts = starts;
    }

    static Optional<UnsupportedTool> of(Path file, byte[] bytes) {
        String head = SourceTool.head(bytes);
        return Stream.of(values())
                .filter(tool -> SourceTool.extension(file).matches(tool.extensions)
                        || Pattern.compile(tool.starts).matcher(head).lookingAt())
                .findFirst();
    }
}
