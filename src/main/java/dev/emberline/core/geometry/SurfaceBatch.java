package dev.emberline.core.geometry;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Some items of a shaded {@link Material} that have the same constants, in the order in which they are drawn. It is reused. */
public final class SurfaceBatch {
    /** Those of the material's steps, one after another. */
    public float[] constants = {};

    /** Indices into {@link BatchList#shaded}. For a strip, each is a rung that is joined to the one before it. */
    public int[] items = new int[16];

    public int count;

    private @Nullable Material material;

    SurfaceBatch() {}

    public Material material() {
        return Objects.requireNonNull(material);
    }

    void begin(Material used, float[] values) {
        material = used;
        constants = constants.length < used.constantCount ? new float[used.constantCount] : constants;
        System.arraycopy(values, 0, constants, 0, used.constantCount);
        count = 0;
    }

    boolean matches(Material other, float[] values) {
        boolean same = other.equals(material);
        for (int i = 0; same && i < other.constantCount; i++) {
            same = constants[i] == values[i];
        }
        return same;
    }

    void add(int item) {
        if (count == items.length) {
            items = Arrays.copyOf(items, 2 * count);
        }
        items[count++] = item;
    }

    void release() {
        material = null;
    }
}
