package dev.emberline.ui.export;

import dev.emberline.editor.Document;
import dev.emberline.editor.Place;
import dev.emberline.model.Baking;
import dev.emberline.param.Param;
import dev.emberline.ui.inspector.Rows;
import dev.emberline.ui.kit.Bound;
import dev.emberline.ui.kit.Desk;
import dev.emberline.ui.kit.Kit;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The export's settings, as the inspector's rows under a few headings. A change is an edit of the effect. */
final class ExportForm {
    private record Part(String title, List<Param<Baking, ?>> params) {}

    private static final List<Part> PARTS = List.of(
            new Part("Output", List.of(Baking.FORMAT, Baking.WIDTH, Baking.HEIGHT)),
            new Part("Time", List.of(Baking.FPS, Baking.FRAMES, Baking.FROM, Baking.LOOP, Baking.SEED)),
            new Part(
                    "Picture",
                    List.of(Baking.BACKGROUND, Baking.COLOR, Baking.ALPHA, Baking.DITHER, Baking.SUPERSAMPLE)),
            new Part(
                    "Sheet",
                    List.of(
                            Baking.COLUMNS,
                            Baking.PADDING,
                            Baking.EXTRUDE,
                            Baking.POWER_OF_TWO,
                            Baking.ATLAS,
                            Baking.GODOT)),
            new Part("Camera", List.of(Baking.VIEW, Baking.ORBIT, Baking.CENTER, Baking.WORLD_HEIGHT)),
            new Part("Bloom (baked only)", List.of(Baking.BLOOM, Baking.BLOOM_RADIUS, Baking.BLOOM_THRESHOLD)));

    private ExportForm() {}

    static Bound of(Desk desk) {
        Document document = desk.document();
        Place<Baking> place = new Place<>(
                document,
                "export",
                "Export",
                Document.EFFECT,
                Place.ofStage(document).slotFor().andThen(Baking::in));
        List<Bound> panels =
                PARTS.stream().map(part -> panel(desk, place, part)).toList();
        return Bound.of(new VBox(panels.stream().map(Bound::node).toArray(Node[]::new)), panels);
    }

    private static Bound panel(Desk desk, Place<Baking> place, Part part) {
        Bound rows = Rows.of(desk, place, part.params(), param -> true);
        VBox panel = new VBox(
                Kit.styled(Kit.row(Kit.label(part.title(), "strong", "part-title")), "module-header"),
                Kit.styled(rows.node(), "module-body"));
        return new Bound(panel, () -> {
            Kit.show(panel, part.params().stream().anyMatch(param -> param.appliesTo(place.settings())));
            rows.refresh().run();
        });
    }
}
