package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.BufferUtils;
import dev.emberline.core.geometry.Shaders;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;

/** An RGBA texture that holds arrays of floats for a vertex shader, one float in each texel. Each array starts a row. */
final class FloatTexture {
    static final int WIDTH = Shaders.ROW;

    /** Rows are sent this many at a time, so that the driver finds them still in the processor's cache. */
    private static final int STAGED_ROWS = 32;

    final Texture texture = ManagedTextureData.texture(1, 1, () -> {});

    private final ByteBuffer bytes = BufferUtils.newByteBuffer(Float.BYTES * WIDTH * STAGED_ROWS);
    private final FloatBuffer staged = bytes.asFloatBuffer();
    private int height;
    private int sentRows;

    static int rows(int floats) {
        return (floats + WIDTH - 1) / WIDTH;
    }

    /** Starts on new storage, which lets the driver take these rows while the card still draws from the last ones. */
    void begin(int rows) {
        texture.bind(TextureUpload.UNIT);
        Gdx.gl.glTexImage2D(
                GL20.GL_TEXTURE_2D, 0, GL20.GL_RGBA, WIDTH, rows, 0, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, null);
        height = rows;
        ((Buffer) staged).clear();
        sentRows = 0;
    }

    /** Adds the start of an array, and returns its first row. */
    int put(float[] array, int length) {
        int firstRow = sentRows + rows(staged.position());
        ((Buffer) staged).position(rows(staged.position()) * WIDTH);
        for (int at = 0, count; at < length; at += count) {
            if (!staged.hasRemaining()) {
                flush();
            }
            count = Math.min(staged.remaining(), length - at);
            staged.put(array, at, count);
        }
        return firstRow;
    }

    void flush() {
        int rows = rows(staged.position());
        Gdx.gl.glTexSubImage2D(
                GL20.GL_TEXTURE_2D, 0, 0, sentRows, WIDTH, rows, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, bytes);
        sentRows += rows;
        ((Buffer) staged).clear();
    }

    void bind(ShaderProgram shader) {
        texture.bind(TextureUpload.UNIT);
        shader.setUniformi("u_items", TextureUpload.UNIT);
        shader.setUniformf("u_texel", 1f / WIDTH, 1f / height);
    }
}
