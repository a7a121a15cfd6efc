package dev.emberline.gdx;

import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Scanner;

/** Builds the particle shader from this package's resources. */
final class Shaders {
    private Shaders() {}

    /**
     * Compiles the shader for a feed.
     *
     * @param defines lines to put first in the vertex shader
     * @param feed the resource that defines {@code read()}
     */
    static ShaderProgram compile(String defines, String feed) {
        ShaderProgram shader = new ShaderProgram(
                defines + read("item.glsl") + read(feed) + read("particle.vert"), read("particle.frag"));
        if (!shader.isCompiled()) {
            throw new GdxRuntimeException("the particle shader does not compile: " + shader.getLog());
        }
        return shader;
    }

    private static String read(String name) {
        try (InputStream in = Shaders.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new IOException("it is not on the class path");
            }
            return new Scanner(in, StandardCharsets.UTF_8.name())
                    .useDelimiter("\\A")
                    .next();
        } catch (IOException failure) {
            throw new GdxRuntimeException(
                    "dev/emberline/gdx/" + name + " cannot be read: " + failure.getMessage(), failure);
        }
    }
}
