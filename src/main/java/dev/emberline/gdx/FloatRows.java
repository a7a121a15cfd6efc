package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.BufferUtils;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;

/** Streams floats into the rows of the bound RGBA texture, one in each texel. */
final class FloatRows {
    /** A multiple of 3, 4 and 6, so that no item's numbers are split between two rows. */
    static final int WIDTH = 1536;

    /** Rows are sent this many at a time, so that the driver finds them still in the processor's cache. */
    private static final int STAGED_ROWS = 32;

    private final ByteBuffer bytes = BufferUtils.newByteBuffer(Float.BYTES * WIDTH * STAGED_ROWS);
    private final FloatBuffer staged = bytes.asFloatBuffer();
    private int sentRows;

    static int needed(int floats) {
        return (floats + WIDTH - 1) / WIDTH;
    }

    /** Starts on new storage, which lets the driver take these rows while the card still draws from the last ones. */
    void begin(int height) {
        ManagedImage.allocate(WIDTH, height);
        ((Buffer) staged).clear();
        sentRows = 0;
    }

    void put(float[] array, int from, int to) {
        for (int at = from, count; at < to; at += count) {
            if (!staged.hasRemaining()) {
                flush();
            }
            count = Math.min(staged.remaining(), to - at);
            staged.put(array, at, count);
        }
    }

    /** Skips the rest of a row that has been begun, and returns the number of the next. */
    int nextRow() {
        int rows = needed(staged.position());
        ((Buffer) staged).position(rows * WIDTH);
        return sentRows + rows;
    }

    void flush() {
        int rows = needed(staged.position());
        Gdx.gl.glTexSubImage2D(
                GL20.GL_TEXTURE_2D, 0, 0, sentRows, WIDTH, rows, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, bytes);
        sentRows += rows;
        ((Buffer) staged).clear();
    }
}
