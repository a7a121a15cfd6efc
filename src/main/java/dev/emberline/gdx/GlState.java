package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.glutils.GLVersion;
import com.badlogic.gdx.utils.BufferUtils;
import java.nio.IntBuffer;

/** The OpenGL state that drawing particles changes, noted so that it can be put back. */
final class GlState {
    /** What OpenGL ES 2.0 promises. */
    private static final int LEAST_UNIFORM_VECTORS = 128;

    private static final int[] SWITCHES = {GL20.GL_BLEND, GL20.GL_DEPTH_TEST, GL20.GL_CULL_FACE};

    /** Some back ends insist on room for the longest answer. */
    private final IntBuffer answer = BufferUtils.newIntBuffer(16);

    private final boolean[] switches = new boolean[SWITCHES.length];
    private final int[] textures = new int[SurfaceRenderer.DEPTH_UNIT + 1];
    private int units, frontFace, mostUnits;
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
        Gdx.gl.glGetIntegerv(name, answer);
        return answer.get(0);
    }

    static void set(int capability, boolean on) {
        if (on) {
            Gdx.gl.glEnable(capability);
        } else {
            Gdx.gl.glDisable(capability);
        }
    }

    /** The left, bottom, width and height. */
    void getViewport(int[] out) {
        Gdx.gl.glGetIntegerv(GL20.GL_VIEWPORT, answer);
        for (int i = 0; i < 4; i++) {
            out[i] = answer.get(i);
        }
    }

    /** Desktop OpenGL before 4.1 counts a vertex shader's uniforms only as floats. */
    int vertexUniformVectors() {
        return Math.max(
                LEAST_UNIFORM_VECTORS,
                isDesktop() ? get(GL30.GL_MAX_VERTEX_UNIFORM_COMPONENTS) / 4 : get(GL20.GL_MAX_VERTEX_UNIFORM_VECTORS));
    }

    /** A core profile answers this only of an attachment. */
    boolean hasDepthBuffer() {
        if (Gdx.gl30 == null || !isDesktop()) {
            return get(GL20.GL_DEPTH_BITS) > 0;
        }
        int attachment = get(GL20.GL_FRAMEBUFFER_BINDING) == 0 ? GL30.GL_DEPTH : GL20.GL_DEPTH_ATTACHMENT;
        Gdx.gl.glGetFramebufferAttachmentParameteriv(
                GL20.GL_FRAMEBUFFER, attachment, GL20.GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, answer);
        return answer.get(0) != GL20.GL_NONE;
    }

    static boolean isDesktop() {
        return Gdx.graphics.getGLVersion().getType() == GLVersion.Type.OpenGL;
    }

    /** Notes the state, with or without what only shaded batches change, and leaves texture unit 0 active. */
    void save(boolean shaded) {
        mostUnits = mostUnits > 0 ? mostUnits : get(GL20.GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS);
        units = shaded ? Math.min(mostUnits, textures.length) : TextureUpload.UNIT + 1;
        frontFace = get(GL20.GL_FRONT_FACE);
        Gdx.gl.glFrontFace(GL20.GL_CCW);
        for (int i = 0; i < SWITCHES.length; i++) {
            switches[i] = Gdx.gl.glIsEnabled(SWITCHES[i]);
        }
        activeTexture = get(GL20.GL_ACTIVE_TEXTURE);
        for (int unit = units - 1; unit >= 0; unit--) {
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
        for (int unit = 0; unit < units; unit++) {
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
        gl.glFrontFace(frontFace);
        gl.glDepthMask(writesDepth);
        gl.glPixelStorei(GL20.GL_UNPACK_ALIGNMENT, alignment);
    }
}
