package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.emberline.draw.Bitmap;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Mipmaps;
import org.jspecify.annotations.Nullable;

/** Turns a draw list into OpenGL calls, and owns the objects that they need. */
final class Pipeline implements Disposable {
    private final Mipmaps builtins =
            dev.emberline.draw.Texture.builtin("soft").bitmap().mipmaps();
    private final GlState state = new GlState();
    private final float[] combined = new float[16];
    private final float[] pageLevel = new float[4];
    private final Sheets sheets;

    /** The longest list that the texture feed takes. */
    private final int textureCapacity;

    private @Nullable Feed textureFeed;
    private @Nullable Feed attributeFeed;

    /** Compiles the shader and sends the built-in textures, so that the first effect causes no pause. */
    Pipeline() {
        int largestSide = state.get(GL20.GL_MAX_TEXTURE_SIZE);
        textureCapacity = state.get(GL20.GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS) > 0 ? TextureFeed.capacity(largestSide) : 0;
        sheets = new Sheets(largestSide);
        state.save();
        try {
            feed(1);
            sheets.of(builtins);
        } finally {
            state.restore();
        }
    }

    /** Draws a list that is not empty, in one call for each run. */
    void draw(DrawList list, Camera camera) {
        sheets.freeDropped();
        state.save();
        try {
            Feed feed = feed(list.size());
            ShaderProgram shader = feed.shader();
            shader.bind();
            setScene(shader, camera);
            Mesh mesh = feed.send(list);
            Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0);
            for (int run = 0; run < list.runs(); run++) {
                setRun(shader, list, run);
                if (list.bitmap(run).external() instanceof Texture page) {
                    drawFromPage(shader, mesh, list, run, page);
                } else {
                    Sheet sheet = sheets.of(list.mipmaps(run));
                    bind(shader, sheet.texture, sheet.levels, sheet.mipmapped);
                    render(shader, mesh, list, run);
                }
            }
        } finally {
            state.restore();
        }
    }

    void trim() {
        sheets.free(sheets.of(builtins));
    }

    @Override
    public void dispose() {
        state.save();
        sheets.free(null);
        if (textureFeed != null) {
            textureFeed.dispose();
        }
        if (attributeFeed != null) {
            attributeFeed.dispose();
        }
        state.restore();
    }

    private Feed feed(int items) {
        if (items <= textureCapacity) {
            textureFeed = textureFeed == null ? new TextureFeed() : textureFeed;
            return textureFeed;
        }
        attributeFeed = attributeFeed == null ? new AttributeFeed() : attributeFeed;
        return attributeFeed;
    }

    private void setScene(ShaderProgram shader, Camera camera) {
        GL20 gl = Gdx.gl;
        boolean perspective = camera.matrix(3, 0) != 0 || camera.matrix(3, 1) != 0 || camera.matrix(3, 2) != 0;
        boolean testsDepth = perspective || gl.glIsEnabled(GL20.GL_DEPTH_TEST);
        GlState.set(GL20.GL_DEPTH_TEST, testsDepth);
        gl.glDepthFunc(GL20.GL_LEQUAL);
        gl.glDepthMask(false);
        gl.glDisable(GL20.GL_CULL_FACE);
        gl.glEnable(GL20.GL_BLEND);
        gl.glBlendEquation(GL20.GL_FUNC_ADD);
        for (int i = 0; i < combined.length; i++) {
            combined[i] = (float) camera.matrix(i % 4, i / 4);
        }
        shader.setUniformMatrix4fv("u_combined", combined, 0, combined.length);
        shader.setUniformf("u_halfViewport", state.get(GL20.GL_VIEWPORT, 2) / 2f, state.get(GL20.GL_VIEWPORT, 3) / 2f);
        shader.setUniformf("u_depth", testsDepth ? 1 : 0);
        shader.setUniformi("u_texture", 0);
    }

    /** The game's mipmaps mix neighbouring regions, so the shader filters level 0 itself, whatever the page's own filter. */
    private void drawFromPage(ShaderProgram shader, Mesh mesh, DrawList list, int run, Texture page) {
        if (page.getTextureObjectHandle() == 0) {
            throw new GdxRuntimeException("an effect's atlas page has been disposed of: " + page);
        }
        pageLevel[2] = page.getWidth();
        pageLevel[3] = page.getHeight();
        bind(shader, page, pageLevel, false);
        Texture.TextureFilter minifying = page.getMinFilter(), magnifying = page.getMagFilter();
        page.unsafeSetFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        render(shader, mesh, list, run);
        page.unsafeSetFilter(minifying, magnifying);
    }

    private static void bind(ShaderProgram shader, Texture texture, float[] levels, boolean mipmapped) {
        texture.bind();
        shader.setUniform4fv("u_levels[0]", levels, 0, levels.length);
        shader.setUniformf(
                "u_sheet", texture.getWidth(), texture.getHeight(), levels.length / 4f - 1, mipmapped ? 1 : 0);
        shader.setUniformf("u_size", texture.getWidth(), texture.getHeight());
    }

    private static void render(ShaderProgram shader, Mesh mesh, DrawList list, int run) {
        int start = list.start(run);
        mesh.render(shader, GL20.GL_TRIANGLES, Feed.VERTICES * start, Feed.VERTICES * (list.end(run) - start));
    }

    private static void setRun(ShaderProgram shader, DrawList list, int run) {
        Mipmaps mipmaps = list.mipmaps(run);
        Bitmap bitmap = mipmaps.bitmap();
        double x = mipmaps.x(0), y = mipmaps.y(0);
        shader.setUniformf("u_image", bitmap.width(0), bitmap.height(0));
        shader.setUniformf("u_region", (float) x, (float) y, (float) (mipmaps.x(1) - x), (float) (mipmaps.y(1) - y));
        shader.setUniformf("u_sharp", list.isNearest(run) ? 1 : 0);
        shader.setUniformf("u_snap", list.isNearest(run) ? 1 : 0);
        if (list.isStrip(run)) {
            shader.setUniformf(
                    "u_edges",
                    list.stripEdge(run, 0),
                    list.stripEdge(run, 1),
                    list.stripEdge(run, 2),
                    list.stripEdge(run, 3));
        }
        shader.setUniformf("u_straight", bitmap.isPremultiplied() ? 0 : 1);
        shader.setUniformf("u_strip", list.isStrip(run) ? 1 : 0);
        Gdx.gl.glBlendFuncSeparate(
                list.isMultiplied(run) ? GL20.GL_DST_COLOR : GL20.GL_ONE,
                GL20.GL_ONE_MINUS_SRC_ALPHA,
                GL20.GL_ONE,
                GL20.GL_ONE_MINUS_SRC_ALPHA);
    }
}
