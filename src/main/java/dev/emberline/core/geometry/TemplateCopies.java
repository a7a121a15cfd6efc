package dev.emberline.core.geometry;

import dev.emberline.core.mesh.MeshTemplate;

/** A template's vertices and indices, repeated for as many copies as one draw call takes, for any back end. */
public final class TemplateCopies {
    /** What 16-bit indices reach. */
    private static final int MOST_VERTICES = 1 << 16;

    public final int copies;

    /** For each copy. */
    public final int indexCount;

    private final MeshTemplate template;
    private final int sides;

    public TemplateCopies(Material material, int itemVectors) {
        template = material.template;
        sides = material.drawsSidesInTurn() ? 2 : 1;
        copies = Math.max(
                1,
                Math.min(
                        itemVectors / SurfaceUniforms.vectorsPerCopy(material),
                        (MOST_VERTICES - 1) / (sides * template.vertexCount())));
        indexCount = sides * template.triangles.length;
    }

    /** Each vertex has twice its copy's number, plus its side, in the place that the template leaves free. */
    public float[] vertices() {
        int size = template.vertices.length;
        float[] out = new float[copies * sides * size];
        for (int part = 0; part < copies * sides; part++) {
            System.arraycopy(template.vertices, 0, out, part * size, size);
            int number = part / sides * 2 + part % sides;
            for (int at = part * size + 3; at < (part + 1) * size; at += MeshTemplate.FLOATS) {
                out[at] = number;
            }
        }
        return out;
    }

    /** They are unsigned. */
    public short[] indices() {
        int size = template.triangles.length;
        short[] out = new short[copies * indexCount];
        for (int i = 0; i < out.length; i++) {
            out[i] = (short) (i / size * template.vertexCount() + template.triangles[i % size]);
        }
        return out;
    }
}
