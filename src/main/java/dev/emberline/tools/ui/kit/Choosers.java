package dev.emberline.tools.ui.kit;

import dev.emberline.core.param.Lists;
import dev.emberline.images.codec.Images;
import dev.emberline.tools.importer.SourceTool;
import dev.emberline.tools.importer.model.ModelFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** Asks the designer for files. Tests answer in place of the system's dialogs. */
@FunctionalInterface
public interface Choosers {
    Optional<Path> show(FileChooser chooser, boolean save);

    /** The system's own dialogs. */
    static Choosers of(Window owner) {
        return new Choosers() {
            @Override
            public Optional<Path> show(FileChooser chooser, boolean save) {
                return Modal.chooseFile(owner, save ? chooser::showSaveDialog : chooser::showOpenDialog);
            }

            @Override
            public Optional<Path> library(Path present) {
                DirectoryChooser chooser = new DirectoryChooser();
                chooser.setTitle("Choose the folder of presets");
                chooser.setInitialDirectory(Files.isDirectory(present) ? present.toFile() : null);
                return Modal.chooseFile(owner, chooser::showDialog);
            }
        };
    }

    default Optional<Path> effectToOpen(Optional<Path> near) {
        List<String> patterns = Lists.inserted(SourceTool.patterns(), 0, "*.json");
        FileChooser chooser = chooser("Open", near, "Emberline, Unity, libGDX and Particle Designer", patterns);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
        return show(chooser, false);
    }

    default Optional<Path> effectToNest(Optional<Path> near) {
        return show(chooser("Choose an effect", near, "Emberline effects", List.of("*.json")), false);
    }

    default Optional<Path> image(Optional<Path> near) {
        return show(chooser("Choose an image", near, "Images", Images.patterns()), false);
    }

    default Optional<Path> model(Optional<Path> near) {
        return show(
                chooser(
                        "Choose a model",
                        near,
                        "OBJ, glTF and FBX",
                        ModelFile.EXTENSIONS.stream()
                                .map(ending -> "*." + ending)
                                .toList()),
                false);
    }

    /** The folder for presets. */
    default Optional<Path> library(Path present) {
        return show(new FileChooser(), false);
    }

    /** Where to write a file of the kind that the proposed name ends in. */
    default Optional<Path> toSave(String title, Optional<Path> near, String name) {
        String ending = name.substring(name.lastIndexOf('.') + 1);
        String kind = ending.equals("json") ? "Emberline effects" : ending.toUpperCase(Locale.ROOT) + " files";
        FileChooser chooser = chooser(title, near, kind, List.of("*." + ending));
        chooser.setInitialFileName(name);
        return show(chooser, true);
    }

    private static FileChooser chooser(String title, Optional<Path> near, String kind, List<String> patterns) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(kind, patterns));
        near.map(Path::getParent)
                .filter(Files::isDirectory)
                .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
        return chooser;
    }
}
