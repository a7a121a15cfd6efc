package dev.emberline.gdx;

import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.emberline.draw.Billboards;
import dev.emberline.draw.Crowds;
import dev.emberline.draw.DrawList;
import java.util.Arrays;

/**
 * Copies a draw list's arrays and its {@link Crowds}' columns into a texture as they are, for the vertex shader to read.
 * OpenGL ES 2.0 has no instancing, and this is its one way to send an item once instead of once for each corner. The
 * processor does no work for an item but to copy it, and the mesh holds only vertex numbers, which never change.
 */
final class TextureFeed implements Feed {
    /** The texture unit that the items are bound to. */
    static final int UNIT = 1;

    /** An item's floats in all seven arrays, each of which may end in a row that is not full. */
    private static final int MOST_FLOATS = 23;

    private static final int ARRAYS = 7;

    /** Vertex numbers are floats, which count exactly to 2²⁴. */
    private static final int MOST_ITEMS = 1 << 22;

    /** A crowd's uniforms: its first item, its count, its first row and its number of columns, then its settings. */
    private static final int CROWD_FLOATS = 4 + Billboards.SETTINGS;

    private final ShaderProgram shader = Shaders.compile("texture-feed.glsl");
    private final Texture items = ManagedImage.texture(1, 1, () -> {});
    private final FloatRows rows = new FloatRows();
    private final float[] crowdUniforms = new float[Crowds.MOST * CROWD_FLOATS];
    private Mesh mesh = numbered(1024);
    private float[] joins = new float[0];

    /** The most items that it can send, where textures may be this large. */
    static int capacity(int largestSide) {
        return largestSide < FloatRows.WIDTH
                ? 0
                : (int) Math.min(MOST_ITEMS, (long) (largestSide - ARRAYS) * FloatRows.WIDTH / MOST_FLOATS);
    }

    @Override
    public ShaderProgram shader() {
        return shader;
    }

    @Override
    public Mesh send(DrawList list) {
        Crowds crowds = Crowds.of(list);
        int size = list.size(), detailed = list.plainFrom(), rungs = noteJoins(list), height = height(crowds, size);
        items.bind(UNIT);
        rows.begin(height);
        put(crowds, list.centers(), 3, size);
        int axesRow = put(crowds, list.axes(), 6, size), uvsRow = put(crowds, list.uvs(), 4, size);
        int colorsRow = put(crowds, list.colors(), 4, size), joinsRow = put(crowds, joins, 1, rungs);
        int dissolvesRow = put(crowds, list.dissolves(), 2, detailed),
                framesRow = put(crowds, list.nextFrames(), 3, detailed);
        putColumns(crowds);
        rows.flush();
        shader.setUniformi("u_items", UNIT);
        shader.setUniformf("u_texel", 1f / FloatRows.WIDTH, 1f / height);
        shader.setUniformf("u_rows", axesRow, uvsRow, colorsRow, joinsRow);
        shader.setUniformf("u_details", dissolvesRow, framesRow, detailed);
        shader.setUniform4fv("u_crowds[0]", crowdUniforms, 0, crowdUniforms.length);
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

    /** Enough rows for a list. */
    private static int height(Crowds crowds, int size) {
        int written = size, height = ARRAYS;
        for (int i = 0; i < crowds.size(); i++) {
            written -= crowds.get(i).count();
            height += crowds.get(i).columns() * FloatRows.needed(crowds.get(i).count());
        }
        return height + MOST_FLOATS * written / FloatRows.WIDTH;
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

    /** Sends an array up to an item, without the gaps that crowds leave in it, and returns its first row. */
    private int put(Crowds crowds, float[] array, int perItem, int end) {
        int firstRow = rows.nextRow(), from = 0;
        for (int i = 0; i < crowds.size(); i++) {
            Billboards crowd = crowds.get(i);
            rows.put(array, perItem * from, perItem * Math.min(end, crowd.first()));
            from = crowd.first() + crowd.count();
        }
        rows.put(array, perItem * from, perItem * end);
        return firstRow;
    }

    private void putColumns(Crowds crowds) {
        Arrays.fill(crowdUniforms, 0);
        for (int i = 0, at = 0; i < crowds.size(); i++, at += CROWD_FLOATS) {
            Billboards crowd = crowds.get(i);
            crowdUniforms[at] = crowd.first();
            crowdUniforms[at + 1] = crowd.count();
            crowdUniforms[at + 2] = rows.nextRow();
            crowdUniforms[at + 3] = crowd.columns();
            System.arraycopy(crowd.settings(), 0, crowdUniforms, at + 4, Billboards.SETTINGS);
            for (int column = 0; column < crowd.columns(); column++) {
                rows.put(crowd.column(column), 0, crowd.count());
                rows.nextRow();
            }
        }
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
