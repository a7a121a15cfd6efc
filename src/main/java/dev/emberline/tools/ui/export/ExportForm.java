package dev.emberline.tools.ui.export;

import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.model.StageSettings;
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
            part("Output", ExportSettings.FORMAT, ExportSettings.HEIGHT),
            part("Time", ExportSettings.FPS, ExportSettings.SEED),
            part("Picture", ExportSettings.BACKGROUND, ExportSettings.SUPERSAMPLE),
            part("Sheet", ExportSettings.COLUMNS, ExportSettings.GODOT),
            part("Camera", ExportSettings.VIEW, ExportSettings.WORLD_HEIGHT),
            part("Bloom", ExportSettings.BLOOM, ExportSettings.BLOOM_THRESHOLD));

    private ExportForm() {}

    /** The settings from one to another, in the order of their section. */
    private static Part part(String title, Param<ExportSettings, ?> first, Param<ExportSettings, ?> last) {
        List<Param<ExportSettings, ?>> all = ExportSettings.SECTION.params();
        return new Part(title, all.subList(all.indexOf(first), all.indexOf(last) + 1));
    }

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
        BoundNode rows = Rows.of(context, location, part.params(), param -> applies(param, location));
        VBox panel = new VBox(
                Nodes.styled(Nodes.row(Nodes.label(part.title(), "strong", "part-title")), "module-header"),
                Nodes.styled(rows.node(), "module-body"));
        return new BoundNode(panel, () -> {
            Nodes.show(panel, part.params().stream().anyMatch(param -> param.appliesTo(location.settings())));
            rows.refresh().run();
        });
    }

    /** Only pixel art can be sized to fit, and then it needs no size. */
    private static boolean applies(Param<ExportSettings, ?> param, SettingsLocation<ExportSettings> location) {
        boolean onGrid = location.document()
                .effect()
                .stage()
                .get(StageSettings.PIXELS_PER_UNIT)
                .isPresent();
        return param.equals(ExportSettings.FIT)
                ? onGrid
                : !(onGrid
                        && location.settings().get(ExportSettings.FIT)
                        && List.of(ExportSettings.WIDTH, ExportSettings.HEIGHT).contains(param));
    }
}
