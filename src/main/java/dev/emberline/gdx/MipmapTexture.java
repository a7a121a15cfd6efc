package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.GdxRuntimeException;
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
 * Some mipmaps on the graphics card, as one texture with level 0 at its top and the other levels in a row below. The
 * shader then picks the level that the rasteriser would, which OpenGL ES 2.0 has no call for, and an image need not have
 * sides that are powers of two. It does not keep its mipmaps from being collected.
 */
final class MipmapTexture extends WeakReference<Mipmaps> {
    /** Enough for a side of 32,768. */
    private static final int MOST_LEVELS = 16;

    /** For each level that it holds: left, top, width and height, in texels. */
    final float[] levels;

    /** False if the card has room only for level 0. */
    final boolean mipmapped;

    final Texture texture;

    /** What has been sent: its own mipmaps, or those of some cells of the built-in atlas. */
    private final Map<Mipmaps, Boolean> sent = new WeakHashMap<>();

    MipmapTexture(Mipmaps mipmaps, int largestSide, ReferenceQueue<Mipmaps> collected) {
        super(mipmaps, collected);
        int width = mipmaps.width(0), height = mipmaps.height(0), count = Math.min(MOST_LEVELS, mipmaps.levels());
        if (Math.max(width, height) > largestSide) {
            throw new GdxRuntimeException("an effect's image is " + width + " × " + height
                    + " pixels, but this graphics card's limit is " + largestSide + " on a side");
        }
        float[] all = new float[4 * count];
        int row = 0;
        for (int level = 0; level < count; level++) {
            all[4 * level] = row;
            all[4 * level + 1] = level == 0 ? 0 : height;
            all[4 * level + 2] = mipmaps.width(level);
            all[4 * level + 3] = mipmaps.height(level);
            row += level == 0 ? 0 : mipmaps.width(level);
        }
        int fullHeight = height + (count > 1 ? mipmaps.height(1) : 0);
        mipmapped = Math.max(row, fullHeight) <= largestSide;
        levels = mipmapped ? all : new float[] {0, 0, width, height};
        int sheetWidth = mipmapped ? Math.max(width, row) : width, sheetHeight = mipmapped ? fullHeight : height;
        texture = ManagedTextureData.texture(sheetWidth, sheetHeight, sent::clear);
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
    }

    /** Sends its own mipmaps or those of one of its cells, while it is bound, unless they are on the card already. */
    void include(Mipmaps part) {
        if (sent.containsKey(part)) {
            return;
        }
        Mipmaps whole = Objects.requireNonNull(get());
        // Where the part's own coordinates are 0, as a share of the whole.
        double left = whole.x(part.x(0) / (part.x(0) - part.x(1))), top = whole.y(part.y(0) / (part.y(0) - part.y(1)));
        ByteBuffer bytes = BufferUtils.newByteBuffer(Integer.BYTES * part.width(0) * part.height(0));
        Gdx.gl.glPixelStorei(GL20.GL_UNPACK_ALIGNMENT, Integer.BYTES);
        for (int level = 0; level < Math.min(part.levels(), levels.length / 4); level++) {
            IntBuffer rgba = bytes.order(ByteOrder.BIG_ENDIAN).asIntBuffer();
            for (int argb : part.pixels(level)) {
                rgba.put(Integer.rotateLeft(argb, Byte.SIZE));
            }
            int x = (int) Math.round(levels[4 * level] + left * whole.width(level));
            int y = (int) Math.round(levels[4 * level + 1] + top * whole.height(level));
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
