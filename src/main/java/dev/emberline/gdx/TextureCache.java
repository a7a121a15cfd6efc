package dev.emberline.gdx;

import dev.emberline.core.geometry.MipmapSheet;
import dev.emberline.draw.Mipmaps;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** The images that have been sent to the graphics card. Each stays there for as long as the game holds it. */
final class TextureCache {
    private final Map<Mipmaps, MipmapTexture> byMipmaps = new WeakHashMap<>();
    private final Map<Mipmaps, MipmapSheet> pages = new WeakHashMap<>();
    private final List<MipmapTexture> all = new ArrayList<>();
    private final ReferenceQueue<Mipmaps> collected = new ReferenceQueue<>();
    private final int largestSide;

    TextureCache(int largestSide) {
        this.largestSide = largestSide;
    }

    /** Makes the texture on first use. */
    MipmapTexture of(Mipmaps mipmaps) {
        MipmapTexture image = byMipmaps.get(mipmaps);
        if (image == null) {
            image = new MipmapTexture(mipmaps, largestSide, collected);
            byMipmaps.put(mipmaps, image);
            all.add(image);
        }
        return image;
    }

    /** The layout of one of the game's own images. */
    MipmapSheet sheetOfPage(Mipmaps mipmaps) {
        return pages.computeIfAbsent(mipmaps, page -> new MipmapSheet(page, 0));
    }

    /** Frees the textures of the images that the game has dropped. */
    void freeDropped() {
        while (collected.poll() instanceof MipmapTexture image) {
            all.remove(image);
            image.texture.dispose();
        }
    }

    void freeAll() {
        all.forEach(image -> image.texture.dispose());
        all.clear();
        byMipmaps.clear();
    }
}
