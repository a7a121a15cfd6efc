package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.tools.importer.GdxFiles;
import dev.emberline.tools.importer.Imported;
import dev.emberline.tools.importer.Imports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportedImagesTest {
    @TempDir
    Path folder;

    /** Imports an effect with a texture of one colour, and returns where that is held. */
    private Path hold(int color) throws IOException {
        Files.write(folder.resolve("dot.png"), Imports.png(1, 1, color));
        Imported imported = Imports.of(Files.writeString(folder.resolve("fire.p"), new GdxFiles().text()));
        return Path.of(TexturePaths.all(ImportedImages.hold(imported, folder.resolve("home")))
                .iterator()
                .next());
    }

    @Test
    void anOldImageIsKeptForAsLongAsThereIsADraft() throws IOException {
        Path old = Files.setLastModifiedTime(hold(0xFFFF0000), FileTime.fromMillis(0));
        Path draft = Files.writeString(
                Files.createDirectories(folder.resolve("home/drafts")).resolve("a.1.json"), "{}");
        Path recent = hold(0xFF00FF00);
        assertThat(old).exists();

        Files.delete(draft);
        hold(0xFF0000FF);
        assertThat(old).doesNotExist();
        assertThat(recent).exists();
    }
}
