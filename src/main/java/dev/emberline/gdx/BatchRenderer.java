package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.IntMap;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.Material;
import dev.emberline.draw.Bitmap;
import dev.emberline.draw.Camera;
import dev.emberline.draw.Mipmaps;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a draw list into OpenGL calls, and owns the objects that they need. */
final class BatchRenderer implements Disposable {
    private final GlState state = new GlState();
    private final float[] combined = new float[16];
    private final float[] pageLevel = new float[4];
    private final TextureCache textures;
    private final VertexUpload vertexUpload = new VertexUpload();

    /** Nothing on a card whose vertex shaders cannot read textures. */
    private final @Nullable TextureUpload textureUpload;

    /** For each input, the programs by their sets of steps. Each is compiled when it is first needed. */
    private final Map<ParticleProgram.Input, IntMap<ParticleProgram>> programs =
            new EnumMap<>(ParticleProgram.Input.class);

    /** Compiles the plainest program, so that most effects cause no pause. */
    BatchRenderer() {
        int largestSide = state.get(GL20.GL_MAX_TEXTURE_SIZE);
        boolean readsTextures =
                state.get(GL20.GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS) > 0 && largestSide >= FloatTexture.WIDTH;
        textures = new TextureCache(largestSide);
        state.save();
        try {
            program(readsTextures ? ParticleProgram.Input.ITEM_TEXTURE : ParticleProgram.Input.VERTICES, 0);
            textureUpload = readsTextures ? new TextureUpload(largestSide) : null;
        } finally {
            state.restore();
        }
    }

    /** The most particles of a {@link LargePool} that it can draw. */
    int largestPool() {
        return textureUpload == null ? 0 : textureUpload.largestPool();
    }

    /** Draws a list that is not empty, in one call for each run. */
    void draw(BatchList list, Camera camera) {
        textures.freeDropped();
        state.save();
        try {
            boolean testsDepth = camera.isPerspective() || Gdx.gl.glIsEnabled(GL20.GL_DEPTH_TEST);
            setState(camera, testsDepth);
            float halfWidth = state.get(GL20.GL_VIEWPORT, 2) / 2f, halfHeight = state.get(GL20.GL_VIEWPORT, 3) / 2f;
            boolean sent = textureUpload != null && textureUpload.send(list);
            ParticleProgram bound = null;
            for (int run = 0; run < list.runs(); run++) {
                ParticleProgram.Input input = list.pool(run) != null
                        ? ParticleProgram.Input.POOL_TEXTURE
                        : sent ? ParticleProgram.Input.ITEM_TEXTURE : ParticleProgram.Input.VERTICES;
                ParticleProgram program = program(input, list.steps(run));
                if (!program.equals(bound)) {
                    bound = program;
                    program.bind();
                    program.setUniformMatrix4fv("u_combined", combined, 0, combined.length);
                    program.setUniformf("u_view", halfWidth, halfHeight, testsDepth ? 1 : 0);
                    program.setUniformi("u_texture", 0);
                }
                drawRun(list, run, input, program);
            }
        } finally {
            state.restore();
        }
    }

    void trim() {
        textures.freeAll();
    }

    @Override
    public void dispose() {
        state.save();
        textures.freeAll();
        programs.values().forEach(some -> some.values().forEach(ParticleProgram::dispose));
        vertexUpload.dispose();
        if (textureUpload != null) {
            textureUpload.dispose();
        }
        state.restore();
    }

    private ParticleProgram program(ParticleProgram.Input input, int steps) {
        IntMap<ParticleProgram> known = programs.computeIfAbsent(input, first -> new IntMap<>());
        if (!known.containsKey(steps)) {
            known.put(steps, new ParticleProgram(input, steps));
        }
        return known.get(steps);
    }

    private void setState(Camera camera, boolean testsDepth) {
        GL20 gl = Gdx.gl;
        GlState.set(GL20.GL_DEPTH_TEST, testsDepth);
        gl.glDepthFunc(GL20.GL_LEQUAL);
        gl.glDepthMask(false);
        gl.glDisable(GL20.GL_CULL_FACE);
        gl.glEnable(GL20.GL_BLEND);
        gl.glBlendEquation(GL20.GL_FUNC_ADD);
        for (int i = 0; i < combined.length; i++) {
            combined[i] = (float) camera.matrix(i % 4, i / 4);
        }
    }

    private void drawRun(BatchList list, int run, ParticleProgram.Input input, ParticleProgram program) {
        Material material = list.material(list.firstBatch(run));
        setMaterial(program, material);
        Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0);
        if (material.mipmaps.bitmap().external() instanceof Texture page) {
            // The game's mipmaps mix neighbouring regions, so the shader filters level 0 itself, whatever the page's
            // own filter.
            if (page.getTextureObjectHandle() == 0) {
                throw new GdxRuntimeException("an effect's atlas page has been disposed of: " + page);
            }
            pageLevel[2] = page.getWidth();
            pageLevel[3] = page.getHeight();
            bind(program, page, pageLevel, false);
            Texture.TextureFilter minifying = page.getMinFilter(), magnifying = page.getMagFilter();
            page.unsafeSetFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
            render(list, run, input, program);
            page.unsafeSetFilter(minifying, magnifying);
        } else {
            MipmapTexture image = textures.of(material.sharedMipmaps);
            bind(program, image.texture, image.levels, image.mipmapped);
            for (int batch = list.firstBatch(run); batch < list.firstBatch(run + 1); batch++) {
                image.include(list.material(batch).mipmaps);
            }
            render(list, run, input, program);
        }
    }

    private void render(BatchList list, int run, ParticleProgram.Input input, ParticleProgram program) {
        if (input == ParticleProgram.Input.VERTICES) {
            vertexUpload.draw(list, run, program);
        } else {
            Objects.requireNonNull(textureUpload).draw(list, run, program);
        }
    }

    private static void bind(ShaderProgram shader, Texture texture, float[] levels, boolean mipmapped) {
        texture.bind();
        shader.setUniform4fv("u_levels[0]", levels, 0, levels.length);
        shader.setUniformf(
                "u_sheet", texture.getWidth(), texture.getHeight(), levels.length / 4f - 1, mipmapped ? 1 : 0);
    }

    @SuppressWarnings("EnumOrdinal") // particle.frag numbers the wraps in their order
    private static void setMaterial(ShaderProgram shader, Material material) {
        Mipmaps mipmaps = material.sharedMipmaps;
        Bitmap bitmap = mipmaps.bitmap();
        double x = mipmaps.x(0), y = mipmaps.y(0);
        shader.setUniformf("u_image", bitmap.width(0), bitmap.height(0));
        shader.setUniformf("u_region", (float) x, (float) y, (float) (mipmaps.x(1) - x), (float) (mipmaps.y(1) - y));
        shader.setUniformf(
                "u_sampling", material.nearest ? 1 : 0, bitmap.isPremultiplied() ? 0 : 1, material.wrap.ordinal());
        shader.setUniformf("u_strip", material.strips ? 1 : 0);
        dev.emberline.draw.Texture whole = material.texture;
        shader.setUniformf("u_edges", whole.edge(0), whole.edge(1), whole.edge(2), whole.edge(3));
        Gdx.gl.glBlendFuncSeparate(
                material.multiplied ? GL20.GL_DST_COLOR : GL20.GL_ONE,
                GL20.GL_ONE_MINUS_SRC_ALPHA,
                GL20.GL_ONE,
                GL20.GL_ONE_MINUS_SRC_ALPHA);
    }
}
