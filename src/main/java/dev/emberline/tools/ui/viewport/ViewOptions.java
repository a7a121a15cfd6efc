package dev.emberline.tools.ui.viewport;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** What the preview draws over the effect, and what the left button does. All documents share them. */
public final class ViewOptions {
    public final BooleanProperty grid = new SimpleBooleanProperty(this, "grid", true);
    public final BooleanProperty bounds = new SimpleBooleanProperty(this, "bounds", true);
    public final BooleanProperty gizmos = new SimpleBooleanProperty(this, "gizmos", true);
    public final BooleanProperty overdraw = new SimpleBooleanProperty(this, "overdraw", false);
    public final BooleanProperty wireframe = new SimpleBooleanProperty(this, "wireframe", false);
    public final BooleanProperty carry = new SimpleBooleanProperty(this, "carry", false);

    /** Those that are kept between runs. */
    public List<BooleanProperty> remembered() {
        return List.of(grid, bounds, gizmos);
    }
}
