package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.Disposable;
import org.jspecify.annotations.Nullable;

/** A texture of the viewport's size, into which the colour or the depth that has been drawn is copied. */
final class ScreenCopy implements Disposable {
    private final int format;
    private @Nullable Texture texture;

    /** Of {@code GL_RGB} or {@code GL_DEPTH_COMPONENT}. */
    ScreenCopy(int format) {
        this.format = format;
    }

    /** Copies the left, bottom, right and top of a viewport, and leaves the copy bound to the active unit. */
    void take(int[] viewport, int left, int bottom, int right, int top) {
        if (texture == null || texture.getWidth() != viewport[2] || texture.getHeight() != viewport[3]) {
            dispose();
            boolean color = format == GL20.GL_RGB;
            texture = ManagedTextureData.empty(
                    viewport[2], viewport[3], format, color ? GL20.GL_UNSIGNED_BYTE : GL20.GL_UNSIGNED_INT);
            Texture.TextureFilter filter = color ? Texture.TextureFilter.Linear : Texture.TextureFilter.Nearest;
            texture.setFilter(filter, filter);
        }
        texture.bind();
        Gdx.gl.glCopyTexSubImage2D(
                GL20.GL_TEXTURE_2D,
                0,
                left,
                bottom,
                viewport[0] + left,
                viewport[1] + bottom,
                right - left,
                top - bottom);
    }

    @Override
    public void dispose() {
        if (texture != null) {
            texture.dispose();
            texture = null;
        }
    }
}
