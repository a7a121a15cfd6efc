package dev.emberline.tools.ui.export;

import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.param.Param;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.SettingsLocation;
import dev.emberline.tools.ui.inspector.Rows;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import java.util.List;
import javafx.scene.layout.VBox;

/** The export's settings, as the inspector's rows under a few headings. A change is an edit of the effect. */
final class ExportForm {
    private record Part(String title, List<Param<ExportSettings, ?>> params) {}

    private static final List<Part> PARTS = List.of(
            new Part("Output", List.of(ExportSettings.FORMAT, ExportSettings.WIDTH, ExportSettings.HEIGHT)),
            new Part(
                    "Time",
                    List.of(
                            ExportSettings.FPS,
                            ExportSettings.FRAMES,
                            ExportSettings.FROM,
                            ExportSettings.LOOP,
                            ExportSettings.SEED)),
            new Part(
                    "Picture",
                    List.of(
                            ExportSettings.BACKGROUND,
                            ExportSettings.COLOR,
                            ExportSettings.ALPHA,
                            ExportSettings.DITHER,
                            ExportSettings.SUPERSAMPLE)),
            new Part(
                    "Sheet",
                    List.of(
                            ExportSettings.COLUMNS,
                            ExportSettings.PADDING,
                            ExportSettings.EXTRUDE,
                            ExportSettings.POWER_OF_TWO,
                            ExportSettings.ATLAS,
                            ExportSettings.GODOT)),
            new Part(
                    "Camera",
                    List.of(
                            ExportSettings.VIEW,
                            ExportSettings.ORBIT,
                            ExportSettings.CENTER,
                            ExportSettings.WORLD_HEIGHT)),
            new Part(
                    "Bloom (baked only)",
                    List.of(ExportSettings.BLOOM, ExportSettings.BLOOM_RADIUS, ExportSettings.BLOOM_THRESHOLD)));

    private ExportForm() {}

    static BoundNode of(PanelContext context) {
        Document document = context.document();
        SettingsLocation<ExportSettings> location = new SettingsLocation<>(
                document,
                "export",
                "Export",
                Document.EFFECT,
                SettingsLocation.ofStage(document).slotFor().andThen(ExportSettings::in));
        return BoundNode.in(
                new VBox(),
                PARTS.stream().map(part -> panel(context, location, part)).toList());
    }

    private static BoundNode panel(PanelContext context, SettingsLocation<ExportSettings> location, Part part) {
        BoundNode rows = Rows.of(context, location, part.params(), param -> true);
        VBox panel = new VBox(
                Nodes.styled(Nodes.row(Nodes.label(part.title(), "strong", "part-title")), "module-header"),
                Nodes.styled(rows.node(), "module-body"));
        return new BoundNode(panel, () -> {
            Nodes.show(panel, part.params().stream().anyMatch(param -> param.appliesTo(location.settings())));
            rows.refresh().run();
        });
    }
}
