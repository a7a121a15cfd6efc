package dev.emberline.tools.ui.inspector;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Names;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Vec3;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.MeshPresets;
import dev.emberline.tools.editor.preview.PreviewInput;
import dev.emberline.tools.play.ScriptedPlayer;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.value.Rgba;
import java.util.HashMap;
import java.util.Map;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;

/** A row of thumbnails, each of which gives the mesh a ready-made shape. */
final class MeshPresetPicker {
    private static final int SIDE = 36;

    private static final Map<String, Image> PICTURES = new HashMap<>();

    private MeshPresetPicker() {}

    static Region of(Document document, int emitter) {
        FlowPane tiles = new FlowPane(2, 2);
        tiles.setPadding(new Insets(2, 0, 6, 0));
        for (Emitter preset : MeshPresets.all()) {
            ImageView picture = new ImageView(PICTURES.computeIfAbsent(preset.name(), name -> render(preset)));
            picture.setFitWidth(SIDE);
            picture.setFitHeight(SIDE);
            Button tile = Nodes.styled(
                    Nodes.explained(
                            Nodes.button(
                                    "mesh-preset-" + preset.name(),
                                    "",
                                    () -> MeshPresets.apply(document, emitter, preset)),
                            Names.label(preset.name())),
                    "flat");
            tile.setGraphic(picture);
            tile.setPadding(new Insets(3));
            tiles.getChildren().add(tile);
        }
        return tiles;
    }

    private static Image render(Emitter preset) {
        ScriptedPlayer player = PreviewInput.plain(MeshPresets.sample(preset)).player();
        player.seek(0, SeekMonitor.PATIENT);
        Camera camera = Viewpoint.standard(StageSettings.View.ORBIT)
                .at(Vec3.ZERO, preset.modules().get(ParticleMesh.KIND) == ParticleMesh.Type.BOX ? 1.8 : 1.45)
                .camera(1);
        DrawList list = new DrawList();
        player.draw(list, camera);
        return TextureThumbnail.render(list, camera, new Rgba(0));
    }
}
