package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import java.nio.IntBuffer;

/** The OpenGL state that drawing particles changes, noted so that it can be put back. */
final class GlState {
    private static final int[] SWITCHES = {GL20.GL_BLEND, GL20.GL_DEPTH_TEST, GL20.GL_CULL_FACE};

    /** Some back ends insist on room for the longest answer. */
    private final IntBuffer answer = BufferUtils.newIntBuffer(16);

    private final boolean[] switches = new boolean[SWITCHES.length];
    private final int[] textures = new int[TextureUpload.UNIT + 1];
    private int activeTexture;
    private int program;
    private int vertexArray;
    private int vertexBuffer;
    private int indexBuffer;
    private int sourceRgb;
    private int destinationRgb;
    private int sourceAlpha;
    private int destinationAlpha;
    private int equationRgb;
    private int equationAlpha;
    private int depthFunction;
    private boolean writesDepth;
    private int alignment;

    int get(int name) {
        return get(name, 0);
    }

    /** One number of a setting that has several. */
    int get(int name, int index) {
        Gdx.gl.glGetIntegerv(name, answer);
        return answer.get(index);
    }

    static void set(int capability, boolean on) {
        if (on) {
            Gdx.gl.glEnable(capability);
        } else {
            Gdx.gl.glDisable(capability);
        }
    }

    /** Notes the state, and leaves texture unit 0 active. */
    void save() {
        for (int i = 0; i < SWITCHES.length; i++) {
            switches[i] = Gdx.gl.glIsEnabled(SWITCHES[i]);
        }
        activeTexture = get(GL20.GL_ACTIVE_TEXTURE);
        for (int unit = textures.length - 1; unit >= 0; unit--) {
            Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0 + unit);
            textures[unit] = get(GL20.GL_TEXTURE_BINDING_2D);
        }
        program = get(GL20.GL_CURRENT_PROGRAM);
        vertexArray = Gdx.gl30 == null ? 0 : get(GL30.GL_VERTEX_ARRAY_BINDING);
        vertexBuffer = get(GL20.GL_ARRAY_BUFFER_BINDING);
        indexBuffer = get(GL20.GL_ELEMENT_ARRAY_BUFFER_BINDING);
        sourceRgb = get(GL20.GL_BLEND_SRC_RGB);
        destinationRgb = get(GL20.GL_BLEND_DST_RGB);
        sourceAlpha = get(GL20.GL_BLEND_SRC_ALPHA);
        destinationAlpha = get(GL20.GL_BLEND_DST_ALPHA);
        equationRgb = get(GL20.GL_BLEND_EQUATION_RGB);
        equationAlpha = get(GL20.GL_BLEND_EQUATION_ALPHA);
        depthFunction = get(GL20.GL_DEPTH_FUNC);
        writesDepth = get(GL20.GL_DEPTH_WRITEMASK) != 0;
        alignment = get(GL20.GL_UNPACK_ALIGNMENT);
    }

    void restore() {
        GL20 gl = Gdx.gl;
        for (int i = 0; i < SWITCHES.length; i++) {
            set(SWITCHES[i], switches[i]);
        }
        for (int unit = 0; unit < textures.length; unit++) {
            gl.glActiveTexture(GL20.GL_TEXTURE0 + unit);
            gl.glBindTexture(GL20.GL_TEXTURE_2D, textures[unit]);
        }
        gl.glActiveTexture(activeTexture);
        // A shader that was disposed of while in use ceases to exist once another is bound.
        gl.glUseProgram(gl.glIsProgram(program) ? program : 0);
        if (Gdx.gl30 != null) {
            Gdx.gl30.glBindVertexArray(vertexArray);
        }
        gl.glBindBuffer(GL20.GL_ARRAY_BUFFER, vertexBuffer);
        gl.glBindBuffer(GL20.GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
        gl.glBlendFuncSeparate(sourceRgb, destinationRgb, sourceAlpha, destinationAlpha);
        gl.glBlendEquationSeparate(equationRgb, equationAlpha);
        gl.glDepthFunc(depthFunction);
        gl.glDepthMask(writesDepth);
        gl.glPixelStorei(GL20.GL_UNPACK_ALIGNMENT, alignment);
    }
}
