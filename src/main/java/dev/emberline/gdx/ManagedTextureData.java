package dev.emberline.gdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.GLOnlyTextureData;

/** The source of a texture that libGDX can make again when it loses its context, as it may on Android. */
final class ManagedTextureData extends GLOnlyTextureData {
    private final Runnable fill;

    private ManagedTextureData(int width, int height, int format, int type, Runnable fill) {
        super(width, height, 0, format, format, type);
        this.fill = fill;
    }

    /** An RGBA texture that is filled, each time that it is made, by some code that runs while it is bound. */
    static Texture texture(int width, int height, Runnable fill) {
        return new Texture(new ManagedTextureData(width, height, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, fill));
    }

    static Texture empty(int width, int height, int format, int type) {
        return new Texture(new ManagedTextureData(width, height, format, type, () -> {}));
    }

    @Override
    public void consumeCustomData(int target) {
        super.consumeCustomData(target);
        fill.run();
    }

    @Override
    public boolean isManaged() {
        return true;
    }
}
