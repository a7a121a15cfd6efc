package dev.emberline.gdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.IntMap;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.modules.Dissolve;
import dev.emberline.modules.TextureSheet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Writes the whole of an item into each of its vertices. That is eight times the bytes of a {@link TextureUpload}, but it
 * works on a card whose vertex shaders cannot read textures, as OpenGL ES 2.0 allows, and for a list of any length.
 */
final class VertexUpload implements Disposable {
    /** An item is two triangles with no indices, since the 16-bit ones of OpenGL ES 2.0 would end a draw call at 16,384 items. */
    static final int VERTICES = 6;

    private static final List<String> ATTRIBUTES =
            List.of("a_center", "a_first", "a_second", "a_other", "a_uv", "a_color");

    /** For each set of steps. */
    private final IntMap<Mesh> meshes = new IntMap<>();

    private float[] vertices = {};
    private int filled;

    /** Which corner an item's vertex is: 0 and 1 are the upper left and right, 2 and 3 the lower. */
    static int corner(int vertex) {
        return vertex < 3 ? vertex : vertex - 2;
    }

    void draw(BatchList list, int run, ShaderProgram shader) {
        int start = list.start(list.firstBatch(run)), end = list.start(list.firstBatch(run + 1));
        Mesh mesh = mesh(list.steps(run), VERTICES * (end - start));
        boolean strip = list.material(list.firstBatch(run)).strips;
        filled = 0;
        for (int item = start; item < end; item++) {
            if (!strip || list.items.joined[item]) {
                addItem(list.items, item, strip, list.steps(run));
            }
        }
        mesh.setVertices(vertices, 0, filled).render(shader, GL20.GL_TRIANGLES);
    }

    @Override
    public void dispose() {
        meshes.values().forEach(Mesh::dispose);
    }

    private void addItem(ItemArrays items, int item, boolean strip, int steps) {
        for (int vertex = 0; vertex < VERTICES; vertex++) {
            int lower = corner(vertex) >> 1, own = strip ? item - 1 + lower : item, other = strip ? item - lower : item;
            add(items.centers, 3 * own, 3);
            vertices[filled++] = corner(vertex);
            add(items.axes, 6 * own, 3);
            add(items.uvs, 4 * other, 1);
            add(items.axes, strip ? 6 * other : 6 * own + 3, 3);
            add(items.uvs, 4 * other + 2, 1);
            add(items.centers, 3 * other, 3);
            add(items.uvs, 4 * other + 1, 1);
            add(items.uvs, 4 * own, 4);
            add(items.colors, 4 * own, 4);
            for (int rest = steps; rest != 0; rest &= rest - 1) {
                ShadingStep step = ShadingStep.first(rest);
                add(items.numbers(step), step.numbers * own, step.numbers);
            }
        }
    }

    private void add(float[] array, int from, int count) {
        System.arraycopy(array, from, vertices, filled, count);
        filled += count;
    }

    /** A mesh with room for some vertices, which {@link #vertices} then has too. */
    private Mesh mesh(int steps, int count) {
        Mesh mesh = meshes.get(steps);
        if (mesh != null && mesh.getMaxVertices() >= count) {
            return mesh;
        }
        if (mesh != null) {
            mesh.dispose();
        }
        Stream<VertexAttribute> attributes = Stream.concat(
                ATTRIBUTES.stream().map(name -> new VertexAttribute(Usage.Generic, 4, name)),
                Stream.of(TextureSheet.NEXT_FRAME, Dissolve.STEP)
                        .filter(step -> (steps & step.bit()) != 0)
                        .map(step -> new VertexAttribute(Usage.Generic, step.numbers, "a_" + step.name)));
        mesh = new Mesh(false, Math.max(1024, count + count / 4), 0, attributes.toArray(VertexAttribute[]::new));
        meshes.put(steps, mesh);
        vertices = new float[Math.max(vertices.length, mesh.getMaxVertices() * (mesh.getVertexSize() / Float.BYTES))];
        return mesh;
    }
}
