package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.emberline.core.geometry.MipmapSheet;
import dev.emberline.draw.Mipmaps;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;

/**
 * Some mipmaps on the graphics card, laid out as a {@link MipmapSheet}. It does not keep its mipmaps from being collected.
 */
final class MipmapTexture extends WeakReference<Mipmaps> {
    final MipmapSheet sheet;

    final Texture texture;

    /** What has been sent: its own mipmaps, or those of some cells of the built-in atlas. */
    private final Map<Mipmaps, Boolean> sent = new WeakHashMap<>();

    MipmapTexture(Mipmaps mipmaps, int largestSide, ReferenceQueue<Mipmaps> collected) {
        super(mipmaps, collected);
        int width = mipmaps.width(0), height = mipmaps.height(0);
        if (Math.max(width, height) > largestSide) {
            throw new GdxRuntimeException("an effect's image is " + width + " × " + height
                    + " pixels, but this graphics card's limit is " + largestSide + " on a side");
        }
        sheet = new MipmapSheet(mipmaps, largestSide);
        texture = ManagedTextureData.texture(sheet.width, sheet.height, sent::clear);
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
    }

    /** Sends its own mipmaps or those of one of its cells, while it is bound, unless they are on the card already. */
    void include(Mipmaps part) {
        if (sent.containsKey(part)) {
            return;
        }
        float[] levels = sheet.levels;
        Mipmaps whole = Objects.requireNonNull(get());

        ByteBuffer bytes = BufferUtils.newByteBuffer(Integer.BYTES * part.width(0) * part.height(0));
        Gdx.gl.glPixelStorei(GL20.GL_UNPACK_ALIGNMENT, Integer.BYTES);
        for (int level = 0; level < Math.min(part.levels(), levels.length / 4); level++) {
            IntBuffer rgba = bytes.order(ByteOrder.BIG_ENDIAN).asIntBuffer();
            for (int argb : part.pixels(level)) {
                rgba.put(Integer.rotateLeft(argb, Byte.SIZE));
            }
            int x = sheet.left(whole, part, level), y = sheet.top(whole, part, level);
            Gdx.gl.glTexSubImage2D(
                    GL20.GL_TEXTURE_2D,
                    0,
                    x,
                    y,
                    part.width(level),
                    part.height(level),
                    GL20.GL_RGBA,
                    GL20.GL_UNSIGNED_BYTE,
                    bytes);
        }
        sent.put(part, true);
    }
}
