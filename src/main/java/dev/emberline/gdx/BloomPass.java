package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.utils.Disposable;
import dev.emberline.core.geometry.BloomLayout;
import dev.emberline.core.model.StageSettings;
import java.util.ArrayList;
import java.util.List;

/**
 * Adds the editor's bloom to whatever has been drawn in the viewport. It leaves the OpenGL state as it found it.
 *
 * <pre>{@code
 * BloomPass bloom = new BloomPass(1);
 * bloom.draw(); // after the scene and its effects, and before the interface
 * }</pre>
 */
public final class BloomPass implements Disposable {
    private final BloomLayout layout = new BloomLayout();

    private final GlState state = new GlState();
    private final int[] viewport = new int[4];
    private final ScreenCopy frame = new ScreenCopy(GL20.GL_RGB);
    private final Program bright, blur, add;
    private final Mesh screen;
    private final List<FrameBuffer> buffers = new ArrayList<>();
    private final Color background = new Color(Color.BLACK);
    private float strength, radius = 12, threshold = 0.5f;

    /** Needs the OpenGL context. The strength is the stage's {@code bloom}. */
    public BloomPass(double strength) {
        this.strength = (float) strength;
        state.save(false);
        bright = new Program(Program.LIBRARY.bloom("BRIGHT"));
        blur = new Program(Program.LIBRARY.bloom("BLUR"));
        add = new Program(Program.LIBRARY.bloom("ADD"));
        screen = new Mesh(true, 3, 0, new VertexAttribute(VertexAttributes.Usage.Generic, 2, "a_corner"))
                .setVertices(new float[] {-1, -1, 3, -1, -1, 3});
        state.restore();
    }

    /**
     * Takes the stage's three settings.
     *
     * @param newRadius how far the glow reaches, in hundredths of the viewport's shorter side: from 1 to 25, and at first 12
     * @param newThreshold how much brighter than the background a pixel must be: below 1, and at first 0.5
     */
    public BloomPass set(double newStrength, double newRadius, double newThreshold) {
        strength = (float) newStrength;
        radius = (float) StageSettings.BLOOM_RADIUS.limits().clamp(newRadius);
        threshold = (float) StageSettings.BLOOM_THRESHOLD.limits().clamp(newThreshold);
        return this;
    }

    /** The colour that gives no glow, and that the threshold counts from. At first it is black. */
    public BloomPass setBackground(Color color) {
        background.set(color);
        return this;
    }

    public void draw() {
        state.getViewport(viewport);
        if (!(strength > 0) || viewport[2] < 1 || viewport[3] < 1) {
            return;
        }
        int target = state.get(GL20.GL_FRAMEBUFFER_BINDING);
        boolean clips = Gdx.gl.glIsEnabled(GL20.GL_SCISSOR_TEST);
        state.save(false);
        Gdx.gl.glDisable(GL20.GL_DEPTH_TEST);
        Gdx.gl.glDisable(GL20.GL_CULL_FACE);
        Gdx.gl.glBlendEquation(GL20.GL_FUNC_ADD);
        Gdx.gl.glBlendFunc(GL20.GL_ONE, GL20.GL_ONE);
        layout.fit(viewport, radius);
        int shrink = layout.shrink, width = layout.width, height = layout.height;
        fitBuffers(width, height, target);
        keepBright(shrink);
        for (int layer = 0; layer < BloomLayout.LAYERS; layer++) {
            blur.bind();
            blur.setUniformf("u_radius", layout.radius(layer));
            for (int pass = 0; pass < 4; pass++) {
                blur.setUniformf("u_step", pass % 2 == 0 ? 1f / width : 0, pass % 2 == 0 ? 0 : 1f / height);
                buffers.get(pass % 2).getColorBufferTexture().bind();
                drawInto(buffers.get(1 - pass % 2), blur);
            }
            Gdx.gl.glBindFramebuffer(GL20.GL_FRAMEBUFFER, target);
            Gdx.gl.glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
            GlState.set(GL20.GL_SCISSOR_TEST, clips);
            Gdx.gl.glEnable(GL20.GL_BLEND);
            buffers.get(0).getColorBufferTexture().bind();
            add.bind();
            add.setUniformf(
                    "u_layer",
                    (float) viewport[2] / (width * shrink),
                    (float) viewport[3] / (height * shrink),
                    strength / BloomLayout.LAYERS);
            screen.render(add, GL20.GL_TRIANGLES);
        }
        state.restore();
    }

    private void keepBright(int shrink) {
        frame.take(viewport, 0, 0, viewport[2], viewport[3]);
        bright.bind();
        bright.setUniformf("u_step", 1f / viewport[2], 1f / viewport[3]);
        bright.setUniformf("u_threshold", background.r, background.g, background.b, threshold);
        bright.setUniformf("u_shrink", shrink);
        drawInto(buffers.get(0), bright);
    }

    private void drawInto(FrameBuffer buffer, Program program) {
        Gdx.gl.glBindFramebuffer(GL20.GL_FRAMEBUFFER, buffer.getFramebufferHandle());
        Gdx.gl.glViewport(0, 0, buffer.getWidth(), buffer.getHeight());
        Gdx.gl.glDisable(GL20.GL_BLEND);
        Gdx.gl.glDisable(GL20.GL_SCISSOR_TEST);
        screen.render(program, GL20.GL_TRIANGLES);
    }

    /** Making a frame buffer binds the window's. */
    private void fitBuffers(int width, int height, int target) {
        if (buffers.isEmpty()
                || buffers.get(0).getWidth() != width
                || buffers.get(0).getHeight() != height) {
            buffers.forEach(FrameBuffer::dispose);
            buffers.clear();
            for (int i = 0; i < 2; i++) {
                buffers.add(new FrameBuffer(Pixmap.Format.RGBA8888, width, height, false));
            }
            Gdx.gl.glBindFramebuffer(GL20.GL_FRAMEBUFFER, target);
        }
    }

    @Override
    public void dispose() {
        List.of(bright, blur, add, screen, frame).forEach(Disposable::dispose);
        buffers.forEach(FrameBuffer::dispose);
        buffers.clear();
    }
}
