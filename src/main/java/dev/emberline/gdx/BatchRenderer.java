package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.IntMap;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.ClipMatrix;
import dev.emberline.core.geometry.Material;
import dev.emberline.core.geometry.MipmapSheet;
import dev.emberline.core.geometry.Shaders;
import dev.emberline.core.geometry.SurfaceBatch;
import dev.emberline.draw.Bitmap;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Mipmaps;
import dev.emberline.draw.Texture;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a draw list into OpenGL calls, and owns the objects that they need. */
final class BatchRenderer implements Disposable {
    final SurfaceRenderer surfaces;

    private final GlState state = new GlState();
    private final ClipMatrix clip = new ClipMatrix();
    private final int[] viewport = new int[4];
    private final TextureCache textures;
    private final BoundImage image;
    private final VertexUpload vertexUpload = new VertexUpload();

    /** Nothing on a card whose vertex shaders cannot read textures. */
    private final @Nullable TextureUpload textureUpload;

    /** For each input, the programs by their sets of steps. Each is compiled when it is first needed. */
    private final Map<Shaders.Input, IntMap<Program>> programs = new EnumMap<>(Shaders.Input.class);

    /** Compiles the plainest program, so that most effects cause no pause. */
    BatchRenderer() {
        int largestSide = state.get(GL20.GL_MAX_TEXTURE_SIZE);
        boolean readsTextures =
                state.get(GL20.GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS) > 0 && largestSide >= FloatTexture.WIDTH;
        textures = new TextureCache(largestSide);
        image = new BoundImage(textures);
        surfaces = new SurfaceRenderer(state, textures);
        state.save(false);
        try {
            program(readsTextures ? Shaders.Input.ITEM_TEXTURE : Shaders.Input.VERTICES, 0);
            textureUpload = readsTextures ? new TextureUpload(largestSide) : null;
        } finally {
            state.restore();
        }
    }

    /** The most particles of a {@link LargePool} that it can draw. */
    int largestPool() {
        return textureUpload == null ? 0 : textureUpload.largestPool();
    }

    /** Draws a list that is not empty, and returns the number of draw calls. */
    int draw(DrawList items, Camera camera) {
        BatchList list = BatchList.of(items);
        textures.freeDropped();
        state.save(list.shaded.size > 0);
        try {
            boolean sceneHasDepth = camera.isPerspective() || Gdx.gl.glIsEnabled(GL20.GL_DEPTH_TEST);
            state.getViewport(viewport);
            clip.set(camera, list, sceneHasDepth);
            surfaces.drawCalls = 0;
            surfaces.begin(items, camera, clip, viewport);
            GlState.set(GL20.GL_DEPTH_TEST, sceneHasDepth || !list.solids.isEmpty());
            Gdx.gl.glDepthFunc(GL20.GL_LEQUAL);
            Gdx.gl.glDisable(GL20.GL_CULL_FACE);
            if (!list.solids.isEmpty()) {
                drawSolids(list, camera, sceneHasDepth);
            }
            Gdx.gl.glDepthMask(false);
            Gdx.gl.glEnable(GL20.GL_BLEND);
            return drawRuns(list, camera) + surfaces.drawCalls;
        } finally {
            state.restore();
        }
    }

    private void drawSolids(BatchList list, Camera camera, boolean sceneHasDepth) {
        boolean hasDepth = state.hasDepthBuffer();
        Gdx.gl.glDisable(GL20.GL_BLEND);
        Gdx.gl.glDepthMask(true);
        if (!hasDepth) {
            list.sortSolids(camera);
        } else if (!sceneHasDepth) {
            Gdx.gl.glClear(GL20.GL_DEPTH_BUFFER_BIT);
        }
        for (int i = 0; i < list.solids.size(); i++) {
            surfaces.draw(list, list.solids.get(i), camera, viewport, hasDepth);
        }
    }

    /** Returns the draw calls of the plain ones. */
    private int drawRuns(BatchList list, Camera camera) {
        boolean sent = textureUpload != null && textureUpload.send(list);
        Program bound = null;
        int calls = 0;
        for (int run = 0; run < list.runs(); run++) {
            setBlend(list.material(list.firstBatch(run)));
            SurfaceBatch surface = list.surface(run);
            if (surface != null) {
                surfaces.draw(list, surface, camera, viewport, true);
                bound = null;
                continue;
            }
            Shaders.Input input = list.pool(run) != null
                    ? Shaders.Input.POOL_TEXTURE
                    : sent ? Shaders.Input.ITEM_TEXTURE : Shaders.Input.VERTICES;
            Program program = program(input, list.steps(run));
            if (!program.equals(bound)) {
                bound = program;
                program.bind();
                program.setUniformMatrix4fv("u_combined", clip.values, 0, clip.values.length);
                program.setUniformf("u_view", viewport[2] / 2f, viewport[3] / 2f, clip.holdsDepth ? 1 : 0);
                program.setUniformi("u_texture", 0);
            }
            drawRun(list, run, input, program);
            calls++;
        }
        return calls;
    }

    void trim() {
        textures.freeAll();
        surfaces.trim();
    }

    @Override
    public void dispose() {
        state.save(false);
        textures.freeAll();
        surfaces.dispose();
        programs.values().forEach(some -> some.values().forEach(Program::dispose));
        vertexUpload.dispose();
        if (textureUpload != null) {
            textureUpload.dispose();
        }
        state.restore();
    }

    private Program program(Shaders.Input input, int steps) {
        IntMap<Program> known = programs.computeIfAbsent(input, first -> new IntMap<>());
        if (!known.containsKey(steps)) {
            known.put(steps, new Program(Program.LIBRARY.plain(input, steps)));
        }
        return known.get(steps);
    }

    private void drawRun(BatchList list, int run, Shaders.Input input, Program program) {
        Material material = list.material(list.firstBatch(run));
        Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0);
        setMaterial(program, material, image.bind(material.sharedMipmaps));
        for (int batch = list.firstBatch(run); batch < list.firstBatch(run + 1); batch++) {
            image.send(material.sharedMipmaps, list.material(batch).mipmaps);
        }
        if (input == Shaders.Input.VERTICES) {
            vertexUpload.draw(list, run, program);
        } else {
            Objects.requireNonNull(textureUpload).draw(list, run, program);
        }
        image.release();
    }

    private static void setMaterial(Program shader, Material material, MipmapSheet sheet) {
        Mipmaps mipmaps = material.sharedMipmaps;
        Bitmap bitmap = mipmaps.bitmap();
        double x = mipmaps.x(0), y = mipmaps.y(0);
        shader.setUniform4fv("u_levels[0]", sheet.levels, 0, sheet.levels.length);
        shader.setUniformf("u_sheet", sheet.width, sheet.height, sheet.levels.length / 4f - 1, sheet.mipmapped ? 1 : 0);
        shader.setUniformf("u_image", bitmap.width(0), bitmap.height(0));
        shader.setUniformf("u_region", (float) x, (float) y, (float) (mipmaps.x(1) - x), (float) (mipmaps.y(1) - y));
        shader.setUniformf("u_sampling", material.nearest ? 1 : 0, bitmap.isPremultiplied() ? 0 : 1);
        shader.setUniformf("u_strip", material.strips ? 1 : 0);
        Texture whole = material.texture;
        shader.setUniformf("u_edges", whole.edge(0), whole.edge(1), whole.edge(2), whole.edge(3));
    }

    private static void setBlend(Material material) {
        Gdx.gl.glBlendEquationSeparate(
                material.subtracted ? GL20.GL_FUNC_REVERSE_SUBTRACT : GL20.GL_FUNC_ADD, GL20.GL_FUNC_ADD);
        int kept = material.subtracted ? GL20.GL_ONE : GL20.GL_ONE_MINUS_SRC_ALPHA;
        Gdx.gl.glBlendFuncSeparate(
                material.multiplied ? GL20.GL_DST_COLOR : GL20.GL_ONE,
                kept,
                material.subtracted ? GL20.GL_ZERO : GL20.GL_ONE,
                kept);
    }
}
