package dev.emberline.tools.ui.curves;

import dev.emberline.tools.ui.kit.Nodes;
import java.util.function.DoubleUnaryOperator;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A line over a graph, where the playhead falls on it. It is a node, so that playing repaints no canvas. */
final class PlayheadMark {
    private final Region line = Nodes.named(Nodes.styled(new Region(), "playhead"), "curve-playhead");
    private final InvalidationListener follow = any -> place();
    private final ObservableDoubleValue share;
    private final Region graph;
    private final DoubleUnaryOperator x;

    /** Takes where the playhead falls from 0 to 1, or NaN, and where such a share lies on the graph. */
    PlayheadMark(ObservableDoubleValue share, Region graph, DoubleUnaryOperator x) {
        this.share = share;
        this.graph = graph;
        this.x = x;
        line.setManaged(false);
        line.setMouseTransparent(true);
        // The line keeps this alive, and the share, which outlives it, does not.
        line.setUserData(this);
        share.addListener(new WeakInvalidationListener(follow));
    }

    /** The graph with the line over it. */
    Region node() {
        return Nodes.growing(new StackPane(graph, line));
    }

    void place() {
        double at = x.applyAsDouble(share.get());
        line.setVisible(at >= 0 && at <= graph.getWidth());
        line.resizeRelocate(line.isVisible() ? Math.floor(at) : 0, 0, 1, graph.getHeight());
    }
}
