package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.geometry.LargePool;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.modules.Dissolve;
import java.util.Arrays;

/**
 * Copies a draw list's arrays, or a {@link LargePool}'s columns, into a texture as they are, for the vertex shader to read.
 * OpenGL ES 2.0 has no instancing, and this is its one way to send an item once instead of once for each corner. The
 * processor does no work for an item but to copy it, and the mesh holds only vertex numbers, which never change.
 */
final class TextureUpload implements Disposable {
    /** The texture unit that the items are bound to. */
    static final int UNIT = 1;

    /** Vertex numbers are floats, which count exactly to 2²⁴. */
    private static final int MOST_ITEMS = 1 << 22;

    private final FloatTexture itemTexture = new FloatTexture(), poolTexture = new FloatTexture();
    private final int largestSide;

    /** The first rows of the axes, uvs, colours, joins, dissolves and next frames. */
    private final float[] rows = new float[8];

    /** The first row of each of a pool's columns, or −1 if it is absent. */
    private final float[] columnRows = new float[LargePool.MOST_COLUMNS];

    private Mesh mesh = numbered(1024);
    private float[] joins = {};

    TextureUpload(int largestSide) {
        this.largestSide = largestSide;
    }

    /** Each of a pool's columns starts a row. */
    int largestPool() {
        return Math.min(MOST_ITEMS, largestSide / LargePool.MOST_COLUMNS * FloatTexture.WIDTH);
    }

    /** Sends a list's items, unless they do not fit into the largest texture, and tells whether it has. */
    boolean send(BatchList list) {
        ItemArrays items = list.items;
        int size = items.size, steps = 0, shadedEnd = 0;
        for (int run = 0; run < list.runs(); run++) {
            steps |= list.steps(run);
            shadedEnd = list.steps(run) == 0 ? shadedEnd : list.start(list.firstBatch(run + 1));
        }
        // Each array may end in a row that is not full.
        long floats = 17L * size + items.stripsEnd + 6 * FloatTexture.WIDTH;
        for (int rest = steps; rest != 0; rest &= rest - 1) {
            floats += (long) ShadingStep.first(rest).numbers * shadedEnd + FloatTexture.WIDTH;
        }
        if (size > MOST_ITEMS || floats / FloatTexture.WIDTH > largestSide) {
            return false;
        }
        if (joins.length < items.stripsEnd) {
            joins = new float[items.joined.length];
        }
        for (int item = 0; item < items.stripsEnd; item++) {
            joins[item] = items.joined[item] ? 1 : 0;
        }
        itemTexture.begin((int) (floats / FloatTexture.WIDTH));
        itemTexture.put(items.centers, 3 * size);
        rows[0] = itemTexture.put(items.axes, 6 * size);
        rows[1] = itemTexture.put(items.uvs, 4 * size);
        rows[2] = itemTexture.put(items.colors, 4 * size);
        rows[3] = itemTexture.put(joins, items.stripsEnd);
        for (int rest = steps; rest != 0; rest &= rest - 1) {
            ShadingStep step = ShadingStep.first(rest);
            rows[step.equals(Dissolve.STEP) ? 4 : 5] = itemTexture.put(items.numbers(step), step.numbers * shadedEnd);
        }
        itemTexture.flush();
        return true;
    }

    /** Draws a run that is a pool, or one of the list that was sent, and leaves texture unit 0 active. */
    void draw(BatchList list, int run, ShaderProgram shader) {
        LargePool pool = list.pool(run);
        int start = list.start(list.firstBatch(run)), end = list.start(list.firstBatch(run + 1));
        if (pool == null) {
            itemTexture.bind(shader);
            shader.setUniform4fv("u_rows[0]", rows, 0, rows.length);
        } else {
            start = 0;
            end = pool.count;
            sendColumns(pool);
            poolTexture.bind(shader);
            shader.setUniform1fv("u_columns[0]", columnRows, 0, columnRows.length);
            shader.setUniform4fv("u_pool[0]", pool.settings, 0, pool.settings.length);
        }
        if (mesh.getMaxVertices() < VertexUpload.VERTICES * end) {
            mesh.dispose();
            mesh = numbered(end + end / 2);
        }
        Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0);
        mesh.render(shader, GL20.GL_TRIANGLES, VertexUpload.VERTICES * start, VertexUpload.VERTICES * (end - start));
    }

    private void sendColumns(LargePool pool) {
        int present = 0;
        for (int column = 0; column < pool.columns.size(); column++) {
            present += pool.columns.get(column).length > 0 ? 1 : 0;
        }
        poolTexture.begin(present * FloatTexture.rows(pool.count));
        Arrays.fill(columnRows, -1);
        for (int column = 0; column < pool.columns.size(); column++) {
            if (pool.columns.get(column).length > 0) {
                columnRows[column] = poolTexture.put(pool.columns.get(column), pool.count);
            }
        }
        poolTexture.flush();
    }

    @Override
    public void dispose() {
        mesh.dispose();
        itemTexture.texture.dispose();
        poolTexture.texture.dispose();
    }

    private static Mesh numbered(int capacity) {
        float[] numbers = new float[VertexUpload.VERTICES * capacity];
        for (int vertex = 0; vertex < numbers.length; vertex++) {
            int number = 4 * (vertex / VertexUpload.VERTICES) + VertexUpload.corner(vertex % VertexUpload.VERTICES);
            numbers[vertex] = number;
        }
        return new Mesh(true, numbers.length, 0, new VertexAttribute(Usage.Generic, 1, "a_vertex"))
                .setVertices(numbers);
    }
}
