package dev.emberline.tools.ui.kit;

import dev.emberline.core.compile.Verdict;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EditorClipboard;
import dev.emberline.tools.editor.ModelLoader;
import dev.emberline.tools.editor.Preferences;
import dev.emberline.tools.editor.PresetLibrary;
import dev.emberline.tools.editor.Setting;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;

/**
 * What the panels of one document share.
 *
 * @param focus the curve or gradient that the dock is editing
 * @param reveal shows a reason's setting in the inspector
 */
public record PanelContext(
        Document document,
        EditorClipboard clipboard,
        Choosers choosers,
        ModelLoader models,
        ObjectProperty<Optional<Focus>> focus,
        Consumer<Verdict.Finding> reveal,
        OtherFiles files,
        Preferences preferences) {
    /** What a panel can ask of the window that involves other files. */
    public interface OtherFiles {
        /** Opens an effect in a tab of its own, and tells whether that is in front now. */
        boolean open(Path file);

        /** Asks where to, and saves a group as an effect. */
        void saveGroup(int group);

        /** Asks for one of the gallery's effects, and adds it as a group. */
        void addFromGallery();
    }

    /** A setting whose curves or gradients are being edited. */
    public sealed interface Focus {
        Setting<?> setting();
    }

    /** A scalar, perhaps inside an optional setting. */
    public record Curves(Setting<?> setting, Slot<Scalar> slot) implements Focus {}

    /** A colour. */
    public record Gradients(Setting<?> setting, Slot<Tint> slot) implements Focus {}

    public PresetLibrary library() {
        return new PresetLibrary(preferences);
    }

    public boolean isFocused(Setting<?> setting) {
        return focus.get()
                .filter(focused -> focused.setting().id().equals(setting.id()))
                .isPresent();
    }

    /** Asks for an image, starting in the document's folder. */
    public Optional<Path> chooseImage() {
        return choosers.image(document.file());
    }

    /** Asks for a model's file, and makes it the selected emitter's mesh or shape. */
    public void chooseModel(Param<?, ?> use) {
        choosers.model(document.file()).ifPresent(file -> models.use(file, use));
    }

    /** Asks for an effect to nest. */
    public Optional<Path> chooseEffect() {
        return choosers.effectToNest(document.file());
    }
}
