package dev.emberline.gdx;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.emberline.core.geometry.MipmapSheet;
import dev.emberline.draw.Mipmaps;
import org.jspecify.annotations.Nullable;

/** An image while it is bound for drawing: one of Emberline's own, or a page of the game's atlas. */
final class BoundImage {
    private final TextureCache textures;
    private @Nullable Texture page;
    private Texture.TextureFilter minifying = Texture.TextureFilter.Linear, magnifying = minifying;

    BoundImage(TextureCache textures) {
        this.textures = textures;
    }

    /** Binds some mipmaps to the active unit, and tells where their levels are. Their pixels must still be {@linkplain #send sent}. */
    MipmapSheet bind(Mipmaps mipmaps) {
        if (mipmaps.bitmap().external() instanceof Texture own) {
            if (own.getTextureObjectHandle() == 0) {
                throw new GdxRuntimeException("an effect's atlas page has been disposed of: " + own);
            }
            // The game's mipmaps mix neighbouring regions, so the shader filters level 0 itself, whatever the page's
            // own filter.
            page = own;
            minifying = own.getMinFilter();
            magnifying = own.getMagFilter();
            own.bind();
            own.unsafeSetFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
            return textures.sheetOfPage(mipmaps);
        }
        MipmapTexture image = textures.of(mipmaps);
        image.texture.bind();
        return image.sheet;
    }

    /** Sends the whole of what is bound, or one of its cells, unless that is on the card already. */
    void send(Mipmaps bound, Mipmaps part) {
        if (page == null) {
            textures.of(bound).include(part);
        }
    }

    /** Gives a page its own filter back. Its unit must be active. */
    void release() {
        if (page != null) {
            page.unsafeSetFilter(minifying, magnifying);
            page = null;
        }
    }
}
