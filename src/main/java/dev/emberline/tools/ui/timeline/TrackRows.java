package dev.emberline.tools.ui.timeline;

import dev.emberline.core.math.Numbers;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EffectTree;
import dev.emberline.tools.editor.Item;
import dev.emberline.tools.ui.kit.Nodes;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.StackPane;

/** Where the tracks lie, between the row of markers and the count graph. They shrink a little to fit, and then scroll. */
final class TrackRows {
    static final double RULER = 26;
    static final double MARKERS = 15;
    static final double GRAPH = 30;
    private static final double LOWEST = 18;
    private static final double HIGHEST = 24;

    private final Document document;
    private final StackPane area;

    /** Its value is the first row that shows. */
    private final ScrollBar bar = Nodes.named(new ScrollBar(), "tracks-scroll");

    private List<Item> selected = List.of();

    /** Adds its scroll bar to the area. {@code scrolled} is told when other rows show. */
    TrackRows(Document document, StackPane area, Runnable scrolled) {
        this.document = document;
        this.area = area;
        bar.setOrientation(Orientation.VERTICAL);
        bar.setAccessibleText("Scroll the tracks");
        bar.setMinHeight(0);
        bar.valueProperty().addListener((property, old, value) -> scrolled.run());
        StackPane.setAlignment(bar, Pos.CENTER_RIGHT);
        StackPane.setMargin(bar, new Insets(RULER + MARKERS, 0, GRAPH, 0));
        area.getChildren().add(bar);
        area.heightProperty().addListener((property, old, height) -> fitBar());
    }

    /** Takes up the document's emitters, and brings a newly selected one into view. */
    void refresh() {
        fitBar();
        if (!selected.equals(document.selected())) {
            selected = document.selected();
            int row = selected.isEmpty()
                    ? -1
                    : document.rows().stream()
                            .map(EffectTree.Row::item)
                            .toList()
                            .indexOf(selected.get(0));
            if (row >= 0 && area.getHeight() > 0) {
                scrollTo(Numbers.clamp(first(), row + 1 - fitting(), row));
            }
        }
    }

    private void fitBar() {
        int hidden = Math.max(0, count() - fitting());
        bar.setVisible(hidden > 0);
        bar.setMax(hidden);
        bar.setVisibleAmount((double) hidden * fitting() / Math.max(1, count()));
        bar.setBlockIncrement(fitting());
        scrollTo(bar.getValue());
    }

    boolean scrolls() {
        return bar.isVisible();
    }

    void scrollBy(double pixels) {
        scrollTo(bar.getValue() + pixels / height());
    }

    private void scrollTo(double row) {
        bar.setValue(Numbers.clamp(row, 0, bar.getMax()));
    }

    /** The rows in view, from the top. */
    List<EffectTree.Row> shown() {
        return document.rows().stream().skip(first()).limit(fitting()).toList();
    }

    double height() {
        return Numbers.clamp(room() / Math.max(1, count()), LOWEST, HIGHEST);
    }

    /** Where one of the rows in view begins. */
    double top(int row) {
        return RULER + MARKERS + 3 + row * height();
    }

    Optional<Item> itemAt(double y) {
        int row = (int) Math.floor((y - top(0)) / height());
        return row < 0
                ? Optional.empty()
                : shown().stream().skip(row).findFirst().map(EffectTree.Row::item);
    }

    private int count() {
        return document.rows().size();
    }

    private int first() {
        return (int) Math.round(bar.getValue());
    }

    private int fitting() {
        return Math.max(1, (int) (room() / LOWEST));
    }

    private double room() {
        return area.getHeight() - RULER - MARKERS - GRAPH - 4;
    }
}
