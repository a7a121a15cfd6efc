package dev.emberline.tools.ui.kit;

import dev.emberline.core.param.Lists;
import dev.emberline.images.codec.Images;
import dev.emberline.tools.importer.SourceTool;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** Asks the designer for files. Tests answer in place of the system's dialogs. */
public interface Choosers {
    Optional<Path> effectToOpen(Optional<Path> near);

    Optional<Path> effectToSave(String title, Optional<Path> near, String suggestedName);

    Optional<Path> image(Optional<Path> near);

    /** Where to write a picture or an animation, of the kind that the suggested name ends in. */
    default Optional<Path> pictureToSave(Optional<Path> near, String suggestedName) {
        return effectToSave("Export", near, suggestedName);
    }

    /** The system's own dialogs. */
    static Choosers of(Window owner) {
        return new Choosers() {
            @Override
            public Optional<Path> effectToOpen(Optional<Path> near) {
                String[] patterns =
                        Lists.inserted(SourceTool.patterns(), 0, "*.json").toArray(String[]::new);
                FileChooser chooser = chooser("Open", near, "Emberline, Unity, libGDX and Particle Designer", patterns);
                chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
                return Modal.chooseFile(owner, chooser::showOpenDialog);
            }

            @Override
            public Optional<Path> effectToSave(String title, Optional<Path> near, String suggestedName) {
                return save(chooser(title, near, "Emberline effects", "*.json"), suggestedName);
            }

            @Override
            public Optional<Path> pictureToSave(Optional<Path> near, String suggestedName) {
                String ending = suggestedName.substring(suggestedName.lastIndexOf('.') + 1);
                return save(
                        chooser("Export", near, ending.toUpperCase(Locale.ROOT) + " files", "*." + ending),
                        suggestedName);
            }

            private Optional<Path> save(FileChooser chooser, String suggestedName) {
                chooser.setInitialFileName(suggestedName);
                return Modal.chooseFile(owner, chooser::showSaveDialog);
            }

            @Override
            public Optional<Path> image(Optional<Path> near) {
                FileChooser chooser = chooser(
                        "Choose an image", near, "Images", Images.patterns().toArray(String[]::new));
                return Modal.chooseFile(owner, chooser::showOpenDialog);
            }
        };
    }

    private static FileChooser chooser(String title, Optional<Path> near, String kind, String... patterns) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(kind, patterns));
        near.map(Path::getParent)
                .filter(Files::isDirectory)
                .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
        return chooser;
    }
}
