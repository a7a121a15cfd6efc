package dev.emberline.gdx;

import dev.emberline.draw.Mipmaps;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The images that have been sent to the graphics card. Each stays there for as long as the game holds it. */
final class Sheets {
    private final Map<Mipmaps, Sheet> byMipmaps = new WeakHashMap<>();
    private final List<Sheet> all = new ArrayList<>();
    private final ReferenceQueue<Mipmaps> collected = new ReferenceQueue<>();
    private final int largestSide;

    Sheets(int largestSide) {
        this.largestSide = largestSide;
    }

    /** Makes the sheet on first use. */
    Sheet of(Mipmaps mipmaps) {
        Sheet sheet = byMipmaps.get(mipmaps);
        if (sheet == null) {
            sheet = new Sheet(mipmaps, largestSide, collected);
            byMipmaps.put(mipmaps, sheet);
            all.add(sheet);
        }
        return sheet;
    }

    /** Frees the sheets of the images that the game has dropped. */
    void freeDropped() {
        while (collected.poll() instanceof Sheet sheet) {
            all.remove(sheet);
            sheet.texture.dispose();
        }
    }

    /** Frees every sheet, or all but one. */
    void free(@Nullable Sheet kept) {
        for (Sheet sheet : List.copyOf(all)) {
            if (!Objects.equals(sheet, kept)) {
                all.remove(sheet);
                sheet.texture.dispose();
            }
        }
        byMipmaps.values().retainAll(all);
    }
}
