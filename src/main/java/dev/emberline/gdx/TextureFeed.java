package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.BufferUtils;
import dev.emberline.draw.DrawList;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;

/**
 * Copies a draw list's arrays into a texture as they are, for the vertex shader to read. OpenGL ES 2.0 has no
 * instancing, and this is its one way to send an item once instead of once for each corner. The processor does no work
 * for an item but to copy its 68 bytes, and the mesh holds only vertex numbers, which never change.
 */
final class TextureFeed implements Feed {
    /** The texture unit that the items are bound to. */
    static final int UNIT = 1;

    /** The floats in a row: a multiple of 3, 4 and 6, so that no item's numbers are split between two rows. */
    private static final int ROW = 1536;

    /** An item's floats in all seven arrays, each of which may end in a row that is not full. */
    private static final int MOST_FLOATS = 23;

    private static final int ARRAYS = 7;

    /** Vertex numbers are floats, which count exactly to 2²⁴. */
    private static final int MOST_ITEMS = 1 << 22;

    /** Rows are sent this many at a time, so that the driver finds them still in the processor's cache. */
    private static final int STAGED_ROWS = 32;

    private final ShaderProgram shader = Shaders.compile("#define ROW " + ROW + ".0\n", "texture-feed.glsl");
    private final Texture items = ManagedImage.texture(1, 1, () -> {});
    private final ByteBuffer staged = BufferUtils.newByteBuffer(Float.BYTES * ROW * STAGED_ROWS);
    private final FloatBuffer stagedFloats = staged.asFloatBuffer();
    private Mesh mesh = numbered(1024);
    private float[] joins = new float[0];

    /** The most items that it can send, where textures may be this large. */
    static int capacity(int largestSide) {
        return largestSide < ROW ? 0 : (int) Math.min(MOST_ITEMS, (long) (largestSide - ARRAYS) * ROW / MOST_FLOATS);
    }

    @Override
    public ShaderProgram shader() {
        return shader;
    }

    @Override
    public Mesh send(DrawList list) {
        int size = list.size(), detailed = list.plainFrom(), rungs = noteJoins(list);
        int axesRow = rows(3 * size), uvsRow = axesRow + rows(6 * size), colorsRow = uvsRow + rows(4 * size);
        int joinsRow = colorsRow + rows(4 * size), dissolvesRow = joinsRow + rows(rungs);
        int framesRow = dissolvesRow + rows(2 * detailed), height = framesRow + rows(3 * detailed);
        items.bind(UNIT);
        // New storage lets the driver take these rows while the card still draws from the last ones.
        ManagedImage.allocate(ROW, height);
        copy(list.centers(), 3 * size, 0);
        copy(list.axes(), 6 * size, axesRow);
        copy(list.uvs(), 4 * size, uvsRow);
        copy(list.colors(), 4 * size, colorsRow);
        copy(joins, rungs, joinsRow);
        copy(list.dissolves(), 2 * detailed, dissolvesRow);
        copy(list.nextFrames(), 3 * detailed, framesRow);
        shader.setUniformi("u_items", UNIT);
        shader.setUniformf("u_texel", 1f / ROW, 1f / height);
        shader.setUniformf("u_rows", axesRow, uvsRow, colorsRow, joinsRow);
        shader.setUniformf("u_details", dissolvesRow, framesRow, detailed);
        if (mesh.getMaxVertices() < VERTICES * size) {
            mesh.dispose();
            mesh = numbered(size + size / 2);
        }
        return mesh;
    }

    @Override
    public void dispose() {
        mesh.dispose();
        items.dispose();
        shader.dispose();
    }

    /** Turns the rungs' joins into floats, and returns the item after the last rung. */
    private int noteJoins(DrawList list) {
        int end = 0;
        boolean[] joined = list.joined();
        for (int run = 0; run < list.runs(); run++) {
            if (list.isStrip(run)) {
                if (joins.length < joined.length) {
                    joins = new float[joined.length];
                }
                end = list.end(run);
                for (int item = list.start(run); item < end; item++) {
                    joins[item] = joined[item] ? 1 : 0;
                }
            }
        }
        return end;
    }

    private void copy(float[] array, int length, int firstRow) {
        for (int from = 0; from < length; from += ROW * STAGED_ROWS) {
            int count = Math.min(ROW * STAGED_ROWS, length - from);
            stagedFloats.clear();
            stagedFloats.put(array, from, count);
            Gdx.gl.glTexSubImage2D(
                    GL20.GL_TEXTURE_2D,
                    0,
                    0,
                    firstRow + from / ROW,
                    ROW,
                    rows(count),
                    GL20.GL_RGBA,
                    GL20.GL_UNSIGNED_BYTE,
                    staged);
        }
    }

    private static int rows(int floats) {
        return (floats + ROW - 1) / ROW;
    }

    private static Mesh numbered(int capacity) {
        float[] numbers = new float[VERTICES * capacity];
        for (int vertex = 0; vertex < numbers.length; vertex++) {
            int number = 4 * (vertex / VERTICES) + Feed.corner(vertex % VERTICES);
            numbers[vertex] = number;
        }
        return new Mesh(true, numbers.length, 0, new VertexAttribute(Usage.Generic, 1, "a_vertex"))
                .setVertices(numbers);
    }
}
