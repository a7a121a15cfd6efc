package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GLTexture;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.utils.Disposable;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.ClipMatrix;
import dev.emberline.core.geometry.ItemExtent;
import dev.emberline.core.geometry.Material;
import dev.emberline.core.geometry.MipmapSheet;
import dev.emberline.core.geometry.SurfaceBatch;
import dev.emberline.core.geometry.SurfaceUniforms;
import dev.emberline.core.geometry.TemplateCopies;
import dev.emberline.core.mesh.MeshTemplate;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Mipmaps;
import dev.emberline.modules.Refraction;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws a list's shaded batches. Each draw call takes as many copies of a template as the card has uniforms for. */
final class SurfaceRenderer implements Disposable {
    /** The texture units of the frame's copy and of the scene's depth. Those before them are a material's. */
    static final int BEHIND_UNIT = 7, DEPTH_UNIT = 8;

    private static final String[] SAMPLERS =
            IntStream.range(0, BEHIND_UNIT).mapToObj(slot -> "u_image" + slot).toArray(String[]::new);

    /** A material's template on the card. It does not keep the material from being collected. */
    private static final class Geometry extends WeakReference<Material> {
        final Mesh mesh;
        final int copies, indexCount;

        Geometry(Material material, int itemVectors, ReferenceQueue<Material> collected) {
            super(material, collected);
            TemplateCopies template = new TemplateCopies(material, itemVectors);
            copies = template.copies;
            indexCount = template.indexCount;
            float[] vertices = template.vertices();
            VertexAttribute[] attributes = Stream.of("a_position", "a_normal", "a_right", "a_down", "a_color")
                    .map(name -> new VertexAttribute(VertexAttributes.Usage.Generic, 4, name))
                    .toArray(VertexAttribute[]::new);
            mesh = new Mesh(true, vertices.length / MeshTemplate.FLOATS, copies * indexCount, attributes)
                    .setVertices(vertices)
                    .setIndices(template.indices());
        }
    }

    boolean refracts, copiesDepth;

    @Nullable
    GLTexture sceneDepth;

    int drawCalls;

    private final int itemVectors;
    private final boolean vertexTextures;
    private final SurfaceUniforms uniforms;
    private final BoundImage[] images;
    private final ScreenCopy behind = new ScreenCopy(GL20.GL_RGB), depth = new ScreenCopy(GL20.GL_DEPTH_COMPONENT);
    private final ItemExtent extent = new ItemExtent();
    private final int[] rectangle = new int[4];

    /** By their materials' keys: those whose images all have mipmaps, and the others. */
    private final Map<String, Program> programs = new HashMap<>(), unmippedPrograms = new HashMap<>();

    private final Map<Material, Geometry> geometries = new WeakHashMap<>();
    private final List<Geometry> all = new ArrayList<>();
    private final ReferenceQueue<Material> collected = new ReferenceQueue<>();

    SurfaceRenderer(GlState state, TextureCache textures) {
        itemVectors = SurfaceUniforms.itemVectors(state.vertexUniformVectors());
        vertexTextures = state.get(GL20.GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS) > 0;
        uniforms = new SurfaceUniforms(itemVectors);
        images = Stream.generate(() -> new BoundImage(textures))
                .limit(BEHIND_UNIT)
                .toArray(BoundImage[]::new);
    }

    /** Starts on a list, before any of it is drawn. */
    void begin(DrawList list, Camera camera, ClipMatrix clip, int[] viewport) {
        while (collected.poll() instanceof Geometry dropped) {
            all.remove(dropped);
            dropped.mesh.dispose();
        }
        uniforms.setView(clip, camera, list.light(), viewport);
        if (!clip.holdsDepth
                && (copiesDepth || sceneDepth != null)
                && BatchList.of(list).fades()) {
            Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0 + DEPTH_UNIT);
            if (sceneDepth != null) {
                sceneDepth.bind();
            } else {
                depth.take(viewport, 0, 0, viewport[2], viewport[3]);
            }
            uniforms.useSceneDepth(camera);
        }
    }

    void draw(BatchList list, SurfaceBatch batch, Camera camera, int[] viewport, boolean hasDepth) {
        Material material = batch.material();
        if (batch.count == 0 || (material.has(Refraction.STEP) && !copyBehind(list, batch, camera, viewport))) {
            return;
        }
        uniforms.setBatch(batch, hasDepth);
        boolean unmipped = false;
        for (int slot = 0; slot < material.images.length; slot++) {
            Mipmaps mipmaps = material.images[slot].mipmaps();
            Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0 + slot);
            MipmapSheet sheet = images[slot].bind(mipmaps);
            images[slot].send(mipmaps, mipmaps);
            uniforms.setImage(slot, material.images[slot], sheet);
            unmipped |= !sheet.mipmapped;
        }
        Program program = program(material, unmipped);
        program.bind();
        for (int slot = 0; slot < material.images.length; slot++) {
            program.setUniformi(SAMPLERS[slot], slot);
        }
        program.setUniformi("u_behind", BEHIND_UNIT);
        program.setUniformi("u_depth", copiesDepth || sceneDepth != null ? DEPTH_UNIT : 0);
        program.setUniform4fv("u_frame[0]", uniforms.frame, 0, uniforms.frame.length);
        program.setUniform4fv("u_material[0]", uniforms.material, 0, 4 * SurfaceUniforms.materialVectors(material));
        Geometry geometry = geometry(material);
        geometry.mesh.bind(program);
        for (int from = 0; from < batch.count; from += geometry.copies, drawCalls++) {
            int copies = Math.min(geometry.copies, batch.count - from);
            program.setUniform4fv("u_items[0]", uniforms.items, 0, uniforms.setItems(list.shaded, batch, from, copies));
            Gdx.gl.glDrawElements(GL20.GL_TRIANGLES, copies * geometry.indexCount, GL20.GL_UNSIGNED_SHORT, 0);
        }
        geometry.mesh.unbind(program);
        for (int slot = material.images.length - 1; slot >= 0; slot--) {
            Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0 + slot);
            images[slot].release();
        }
    }

    private boolean copyBehind(BatchList list, SurfaceBatch batch, Camera camera, int[] viewport) {
        extent.findRefracted(list, batch, camera, viewport[2], viewport[3], rectangle);
        if (!refracts || rectangle[0] >= rectangle[2] || rectangle[1] >= rectangle[3]) {
            return false;
        }
        Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0 + BEHIND_UNIT);
        behind.take(viewport, rectangle[0], rectangle[1], rectangle[2], rectangle[3]);
        uniforms.setCopied(rectangle);
        return true;
    }

    private Program program(Material material, boolean unmipped) {
        Map<String, Program> known = unmipped ? unmippedPrograms : programs;
        Program program = known.get(material.programKey);
        if (program == null) {
            program = new Program(Program.LIBRARY.surface(material, itemVectors, vertexTextures, unmipped));
            known.put(material.programKey, program);
        }
        return program;
    }

    private Geometry geometry(Material material) {
        Geometry geometry = geometries.get(material);
        if (geometry == null) {
            geometry = new Geometry(material, itemVectors, collected);
            geometries.put(material, geometry);
            all.add(geometry);
        }
        return geometry;
    }

    /** Frees what is made again when it is next needed. */
    void trim() {
        all.forEach(geometry -> geometry.mesh.dispose());
        all.clear();
        geometries.clear();
        behind.dispose();
        depth.dispose();
    }

    @Override
    public void dispose() {
        trim();
        programs.values().forEach(Program::dispose);
        unmippedPrograms.values().forEach(Program::dispose);
    }
}
