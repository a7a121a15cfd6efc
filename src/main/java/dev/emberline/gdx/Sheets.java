package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.emberline.draw.Bitmap;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The bitmaps that have been sent to the graphics card. A sheet is one texture with level 0 at its top and the other
 * mipmap levels in a row below. The shader then picks the level that the rasteriser would, which OpenGL ES 2.0 has no
 * call for, and an image need not have sides that are powers of two.
 */
final class Sheets {
    private final Map<Bitmap, Texture> sheets = new HashMap<>();
    private final int largestSide;

    Sheets(int largestSide) {
        this.largestSide = largestSide;
    }

    /** The texture that holds a bitmap: the game's own, or a sheet, which is made on first use. */
    Texture of(Bitmap bitmap) {
        Object external = bitmap.external();
        if (external instanceof Texture own) {
            if (own.getTextureObjectHandle() == 0) {
                throw new GdxRuntimeException("an effect's atlas page has been disposed of: " + own);
            }
            return own;
        }
        Texture sheet = sheets.get(bitmap);
        if (sheet == null) {
            sheet = upload(bitmap);
            sheets.put(bitmap, sheet);
        }
        return sheet;
    }

    /** The smallest level that a bitmap's texture holds. None is narrower than two texels. */
    int lastLevel(Bitmap bitmap) {
        boolean room = bitmap.external() == null && bitmap.height(0) + bitmap.height(1) <= largestSide;
        return room ? Math.max(0, Integer.SIZE - 2 - Integer.numberOfLeadingZeros(bitmap.width(0))) : 0;
    }

    /** Frees every sheet, or all but one. */
    void free(@Nullable Bitmap kept) {
        sheets.forEach((bitmap, sheet) -> {
            if (!bitmap.equals(kept)) {
                sheet.dispose();
            }
        });
        sheets.keySet().removeIf(bitmap -> !bitmap.equals(kept));
    }

    private Texture upload(Bitmap bitmap) {
        int width = bitmap.width(0), height = bitmap.height(0), last = lastLevel(bitmap);
        if (Math.max(width, height) > largestSide) {
            throw new GdxRuntimeException("an effect's image is " + width + " × " + height
                    + " pixels, but this graphics card's limit is " + largestSide + " on a side");
        }
        int sheetHeight = height + (last > 0 ? bitmap.height(1) : 0);
        Texture sheet = ManagedImage.texture(width, sheetHeight, () -> fill(bitmap, last, sheetHeight));
        sheet.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        return sheet;
    }

    private static void fill(Bitmap bitmap, int last, int sheetHeight) {
        int width = bitmap.width(0);
        ByteBuffer bytes = BufferUtils.newByteBuffer(Integer.BYTES * width * sheetHeight);
        IntBuffer rgba = bytes.order(ByteOrder.BIG_ENDIAN).asIntBuffer();
        for (int level = 0; level <= last; level++) {
            int corner = level == 0 ? 0 : bitmap.height(0) * width + width - bitmap.width(level - 1);
            int across = bitmap.width(level);
            int[] argb = bitmap.pixels(level);
            for (int i = 0; i < argb.length; i++) {
                rgba.put(corner + i / across * width + i % across, Integer.rotateLeft(argb[i], Byte.SIZE));
            }
        }
        Gdx.gl.glPixelStorei(GL20.GL_UNPACK_ALIGNMENT, Integer.BYTES);
        Gdx.gl.glTexSubImage2D(
                GL20.GL_TEXTURE_2D, 0, 0, 0, width, sheetHeight, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, bytes);
    }
}
