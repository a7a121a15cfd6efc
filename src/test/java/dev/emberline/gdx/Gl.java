package dev.emberline.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.profiling.GLErrorListener;
import com.badlogic.gdx.graphics.profiling.GLProfiler;
import com.badlogic.gdx.utils.BufferUtils;
import dev.emberline.value.Rgba;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.lwjgl.opengl.GL30C;

/** A real OpenGL context in a hidden window. Every call is checked for errors, and draw calls are counted. */
final class Gl {
    static final int SIDE = 256;

    final GLProfiler profiler = new GLProfiler(Gdx.graphics);

    private int target;
    private boolean sampled;

    private Gl() {
        profiler.setListener(GLErrorListener.THROWING_LISTENER);
        profiler.enable();
    }

    /** Runs a test in libGDX's default context, which stands in for OpenGL ES 2.0. */
    static void run(ThrowingConsumer<Gl> test) {
        run(new Lwjgl3ApplicationConfiguration(), test);
    }

    static void run(Lwjgl3ApplicationConfiguration configuration, ThrowingConsumer<Gl> test) {
        configuration.setWindowedMode(SIDE, SIDE);
        configuration.setInitialVisible(false);
        configuration.disableAudio(true);
        Throwable[] failure = new Throwable[1];
        ApplicationAdapter game = new ApplicationAdapter() {
            @Override
            public void create() {
                try {
                    test.accept(new Gl());
                } catch (Throwable thrown) {
                    failure[0] = thrown;
                }
                Gdx.app.exit();
            }
        };
        new Lwjgl3Application(game, configuration);
        if (failure[0] != null) {
            throw new AssertionError(failure[0]);
        }
    }

    /** A renderer that has been told of a lower limit than the driver's, as a lesser card would report. */
    EffectRenderer rendererWith(int limit, int value) {
        GL20 real = Gdx.gl;
        Gdx.gl = (GL20) Proxy.newProxyInstance(
                GL20.class.getClassLoader(), new Class<?>[] {GL20.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("glGetIntegerv") && arguments[0].equals(limit)) {
                        ((IntBuffer) arguments[1]).put(0, value);
                        return null;
                    }
                    return method.invoke(real, arguments);
                });
        try {
            return new EffectRenderer();
        } finally {
            Gdx.gl = real;
        }
    }

    /** Draws from now on with four samples to a pixel, with or without depth. Xvfb has no such windows. */
    void multisample(boolean depth) {
        target = GL30C.glGenFramebuffers();
        smooth(true);
        for (int attachment : depth
                ? List.of(GL30C.GL_COLOR_ATTACHMENT0, GL30C.GL_DEPTH_ATTACHMENT)
                : List.of(GL30C.GL_COLOR_ATTACHMENT0)) {
            int buffer = GL30C.glGenRenderbuffers();
            GL30C.glBindRenderbuffer(GL30C.GL_RENDERBUFFER, buffer);
            GL30C.glRenderbufferStorageMultisample(
                    GL30C.GL_RENDERBUFFER,
                    4,
                    attachment == GL30C.GL_DEPTH_ATTACHMENT ? GL30C.GL_DEPTH_COMPONENT24 : GL30C.GL_RGBA8,
                    SIDE,
                    SIDE);
            GL30C.glFramebufferRenderbuffer(GL30C.GL_FRAMEBUFFER, attachment, GL30C.GL_RENDERBUFFER, buffer);
        }
    }

    /** Switches between the samples of {@link #multisample} and the window's one. */
    void smooth(boolean on) {
        sampled = on;
        GL30C.glBindFramebuffer(GL30C.GL_FRAMEBUFFER, on ? target : 0);
    }

    /** Clears a square of the window, and draws there from now on. */
    void clear(int side, Rgba color) {
        Gdx.gl.glViewport(0, 0, side, side);
        Gdx.gl.glClearColor((float) color.get(0), (float) color.get(1), (float) color.get(2), 1);
        Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT | GL20.GL_DEPTH_BUFFER_BIT);
        profiler.reset();
    }

    /** RGB, in rows from the top. */
    int[] pixels(int side) {
        ByteBuffer bytes = BufferUtils.newByteBuffer(4 * side * side);
        if (sampled) {
            GL30C.glBindFramebuffer(GL30C.GL_DRAW_FRAMEBUFFER, 0);
            GL30C.glBlitFramebuffer(0, 0, side, side, 0, 0, side, side, GL30C.GL_COLOR_BUFFER_BIT, GL30C.GL_NEAREST);
            GL30C.glBindFramebuffer(GL30C.GL_FRAMEBUFFER, 0);
        }
        Gdx.gl.glReadPixels(0, 0, side, side, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, bytes);
        if (sampled) {
            GL30C.glBindFramebuffer(GL30C.GL_FRAMEBUFFER, target);
        }
        return IntStream.range(0, side * side)
                .map(i -> Integer.reverseBytes(bytes.getInt(4 * ((side - 1 - i / side) * side + i % side))) >>> 8)
                .toArray();
    }
}
