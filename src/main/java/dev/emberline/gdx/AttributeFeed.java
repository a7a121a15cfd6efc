package dev.emberline.gdx;

import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.emberline.draw.Crowds;
import dev.emberline.draw.DrawList;
import java.util.Arrays;

/**
 * Writes the whole of an item into each of its vertices. That is eight times the bytes of a {@link TextureFeed}, but it
 * works on a card whose vertex shaders cannot read textures, as OpenGL ES 2.0 allows, and for a list of any length.
 */
final class AttributeFeed implements Feed {
    private static final int FLOATS = 24;

    private final ShaderProgram shader = Shaders.compile("attribute-feed.glsl");
    private float[] vertices = new float[FLOATS * VERTICES * 256];
    private Mesh mesh = newMesh();
    private int filled;

    @Override
    public ShaderProgram shader() {
        return shader;
    }

    @Override
    public Mesh send(DrawList list) {
        Crowds.write(list);
        int size = list.size();
        if (vertices.length < FLOATS * VERTICES * size) {
            vertices = new float[FLOATS * VERTICES * (size + size / 4)];
            mesh.dispose();
            mesh = newMesh();
        }
        filled = 0;
        for (int run = 0; run < list.runs(); run++) {
            for (int item = list.start(run); item < list.end(run); item++) {
                addItem(list, item, list.isStrip(run));
            }
        }
        return mesh.setVertices(vertices, 0, filled);
    }

    @Override
    public void dispose() {
        mesh.dispose();
        shader.dispose();
    }

    private void addItem(DrawList list, int item, boolean strip) {
        if (strip && !list.joined()[item]) {
            Arrays.fill(vertices, filled, filled + FLOATS * VERTICES, 0);
            filled += FLOATS * VERTICES;
            return;
        }
        for (int vertex = 0; vertex < VERTICES; vertex++) {
            int corner = Feed.corner(vertex), lower = corner >> 1;
            int own = strip ? item - 1 + lower : item, other = item - lower;
            vertices[filled++] = 2 * (corner & 1) - 1;
            vertices[filled++] = 1 - 2 * lower;
            vertices[filled++] = strip ? list.uvs()[4 * other] : list.dissolves()[2 * own];
            vertices[filled++] = strip ? list.uvs()[4 * other + 2] : list.dissolves()[2 * own + 1];
            add(list.centers(), 3 * own, 3);
            add(list.axes(), 6 * own, 3);
            add(list.axes(), strip ? 6 * other : 6 * own + 3, 3);
            add(list.uvs(), 4 * own, 4);
            add(list.colors(), 4 * own, 4);
            add(strip ? list.centers() : list.nextFrames(), 3 * (strip ? other : own), 3);
        }
    }

    private void add(float[] array, int from, int count) {
        System.arraycopy(array, from, vertices, filled, count);
        filled += count;
    }

    private Mesh newMesh() {
        return new Mesh(
                false,
                vertices.length / FLOATS,
                0,
                new VertexAttribute(Usage.Generic, 4, "a_corner"),
                new VertexAttribute(Usage.Generic, 3, "a_center"),
                new VertexAttribute(Usage.Generic, 3, "a_first"),
                new VertexAttribute(Usage.Generic, 3, "a_second"),
                new VertexAttribute(Usage.Generic, 4, "a_uv"),
                new VertexAttribute(Usage.Generic, 4, "a_color"),
                new VertexAttribute(Usage.Generic, 3, "a_next"));
    }
}
