package dev.emberline.bench;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.glutils.GLVersion;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** Stands in for an OpenGL driver, so that a benchmark times the processor alone. It draws nothing. */
final class IdleGl implements InvocationHandler {
    private final ByteBuffer ring = BufferUtils.newByteBuffer(16 << 20);
    private final boolean copies;
    private final FloatBuffer uniforms = BufferUtils.newFloatBuffer(4096);
    private final GLVersion version = new GLVersion(Application.ApplicationType.Desktop, "2.1", "", "");

    private IdleGl(boolean copies) {
        this.copies = copies;
    }

    /**
     * Makes it libGDX's driver.
     *
     * @param uploads "ignored", or "copied" to copy every uploaded byte once, into a ring, as a real driver does
     */
    static void install(String uploads) {
        GdxNativesLoader.load();
        IdleGl driver = new IdleGl(uploads.equals("copied"));
        Gdx.gl = Gdx.gl20 = driver.as(GL20.class);
        Gdx.graphics = driver.as(Graphics.class);
        Gdx.app = driver.as(Application.class);
    }

    private <T> T as(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, this));
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) {
        switch (method.getName()) {
            case "glBufferData" -> copy(arguments[2], (int) arguments[1]);
            case "glBufferSubData" -> copy(arguments[3], (int) arguments[2]);
            case "glTexSubImage2D" -> copy(arguments[8], Integer.BYTES * (int) arguments[4] * (int) arguments[5]);
            case "glGetIntegerv" ->
                ((IntBuffer) arguments[1])
                        .put(
                                0,
                                arguments[0].equals(GL20.GL_MAX_TEXTURE_SIZE)
                                        ? 16384
                                        : arguments[0].equals(GL30.GL_MAX_VERTEX_UNIFORM_COMPONENTS) ? 4096 : 1);
            case "glUniform4fv" -> {
                if (copies && arguments[2] instanceof float[] values) {
                    uniforms.put(0, values, 0, 4 * (int) arguments[1]);
                }
            }
            case "getGLVersion" -> {
                return version;
            }
            case "glGetShaderiv", "glGetProgramiv" ->
                ((IntBuffer) arguments[2])
                        .put(
                                0,
                                arguments[1].equals(GL20.GL_COMPILE_STATUS) || arguments[1].equals(GL20.GL_LINK_STATUS)
                                        ? 1
                                        : 0);
            case "equals" -> {
                return System.identityHashCode(proxy) == System.identityHashCode(arguments[0]);
            }
            default -> {}
        }
        Class<?> type = method.getReturnType();
        if (type == int.class) {
            return 1;
        }
        return type == void.class ? null : Array.get(Array.newInstance(type, 1), 0);
    }

    private void copy(Object data, int bytes) {
        if (copies && data != null) {
            if (ring.remaining() < bytes) {
                ring.clear();
            }
            ring.put(ring.position(), (ByteBuffer) data, 0, bytes).position(ring.position() + bytes);
        }
    }
}
