package dev.emberline.core.geometry;

/** What a {@link DrawList} extends. It lets the core and the back ends reach the batches, while the API names no internal type. */
public abstract class BatchListHolder {
    protected final BatchList batches = new BatchList();

    protected BatchListHolder() {}
}
