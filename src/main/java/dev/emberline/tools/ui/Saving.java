package dev.emberline.tools.ui;

import dev.emberline.core.param.Lists;
import dev.emberline.jvm.FileNames;
import dev.emberline.jvm.Message;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.GameExport;
import dev.emberline.tools.editor.Item;
import dev.emberline.tools.editor.NestingEdits;
import dev.emberline.tools.editor.Preferences;
import dev.emberline.tools.ui.kit.Choosers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.control.ButtonType;

/**
 * Writes one document to disk, with the questions and the errors on the way.
 *
 * @param openElsewhere whether another tab has a file
 */
record Saving(
        DocumentView view, Dialogs dialogs, Choosers choosers, Preferences preferences, Predicate<Path> openElsewhere) {
    boolean save() {
        return view.document.file().map(file -> saveTo(file, false)).orElseGet(this::saveAs);
    }

    boolean saveAs() {
        return chooseTarget("Save as", Optional.empty())
                .map(file -> saveTo(file, false))
                .orElse(false);
    }

    private boolean saveTo(Path file, boolean overwrite) {
        try {
            if (overwrite) {
                view.document.overwrite(file);
            } else {
                view.document.saveAs(file);
            }
            view.checkFiles();
            preferences.addRecent(file);
            return true;
        } catch (Document.ChangedOnDiskException changedOutside) {
            ButtonType answer = dialogs.askToOverwrite(view.document.title());
            return answer.equals(Dialogs.OVERWRITE) ? saveTo(file, true) : answer.equals(Dialogs.SAVE_AS) && saveAs();
        } catch (IOException failure) {
            dialogs.tell(
                    "The effect was not saved",
                    failure.getMessage()
                            + "\nAny older file is unharmed, and your changes are still here. File › Save as can put them elsewhere.");
            return false;
        }
    }

    void exportForGame() {
        chooseTarget("Export for game: choose the game's folder", view.document.lastGameExport.get())
                .ifPresent(file -> {
                    try {
                        List<String> renames = GameExport.write(view.document, file);
                        view.document.lastGameExport.set(Optional.of(file));
                        view.say(String.join("\n", Lists.inserted(renames, 0, "Exported to " + Message.of(file))));

                    } catch (IOException failure) {
                        dialogs.tell("The effect was not exported", String.valueOf(failure.getMessage()));
                    }
                });
    }

    void saveGroup(int group) {
        Path name = FileNames.path(
                Item.group(group).name(view.document.effect()).replaceAll("[^\\p{L}\\p{N}]+", "-") + ".json");
        chooseTarget(
                        "Save group as effect",
                        Optional.of(
                                near().map(file -> file.resolveSibling(name)).orElse(name)))
                .ifPresent(file -> {
                    try {
                        NestingEdits.saveGroup(view.document, group, file);
                    } catch (IOException failure) {
                        dialogs.tell("The group was not saved", String.valueOf(failure.getMessage()));
                    }
                });
    }

    /** A variant plays the document's file. It is offered to save that first, and it must be saved if there is none. */
    Optional<Path> saveVariant() {
        boolean exists = view.document.file().filter(Files::exists).isPresent();
        ButtonType answer = !exists
                ? Dialogs.SAVE
                : view.document.isDirty() ? dialogs.askToSaveForVariant(view.document.title()) : Dialogs.KEEP_FILE;
        if (!answer.equals(Dialogs.KEEP_FILE) && !(answer.equals(Dialogs.SAVE) && save())) {
            return Optional.empty();
        }
        Path proposed = view.document
                .location()
                .resolveSibling(FileNames.path(view.document.proposedName(Optional.empty(), "-variant.json")));
        return chooseTarget("New variant", Optional.of(proposed)).flatMap(file -> {
            try {
                NestingEdits.saveVariant(view.document, file);
                return Optional.of(file);
            } catch (IOException failure) {
                dialogs.tell("The variant was not saved", String.valueOf(failure.getMessage()));
                return Optional.empty();
            }
        });
    }

    /** The system's dialog has asked about replacing the name that was typed, but not about that name with ".json" added. */
    private Optional<Path> chooseTarget(String title, Optional<Path> earlier) {
        Optional<Path> target = choosers.toSave(
                        title, earlier.or(this::near), view.document.proposedName(earlier, ".json"))
                .flatMap(typed -> {
                    Path file = Files.isRegularFile(typed)
                                    || typed.toString().toLowerCase(Locale.ROOT).endsWith(".json")
                            ? typed
                            : typed.resolveSibling(FileNames.path(Message.of(typed.getFileName(), ".json")));
                    return file.equals(typed) || !Files.exists(file) || dialogs.askToReplace(file)
                            ? Optional.of(file)
                            : Optional.empty();
                });
        if (target.filter(openElsewhere).isPresent()) {
            dialogs.tell("That file is open in another tab", "Close it there first, or choose another name.");
            return Optional.empty();
        }
        return target;
    }

    /** A file in the folder that a dialog should start in. */
    Optional<Path> near() {
        return view.document.file().or(() -> preferences.recentFiles().stream().findFirst());
    }
}
