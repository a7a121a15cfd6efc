package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.glutils.GLVersion;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.emberline.draw.Crowds;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Scanner;
import org.jspecify.annotations.Nullable;

/** Builds the particle shader from this package's resources. */
final class Shaders {
    private Shaders() {}

    /**
     * Compiles the shader for a feed, after the game's own prefixes.
     *
     * @param feed the resource that defines {@code read()}
     */
    static ShaderProgram compile(String feed) {
        ShaderProgram shader = new ShaderProgram(
                version(ShaderProgram.prependVertexCode) + vertex(feed),
                version(ShaderProgram.prependFragmentCode) + fragment());
        if (!shader.isCompiled()) {
            throw new GdxRuntimeException("the particle shader does not compile: " + shader.getLog());
        }
        return shader;
    }

    static String vertex(String feed) {
        return "\n#define ROW " + FloatRows.WIDTH + ".0\n#define CROWDS " + Crowds.MOST + "\n#define LEVELS "
                + Sheet.MOST_LEVELS + "\n" + read("item.glsl") + read(feed) + read("particle.vert");
    }

    static String fragment() {
        return "\n" + read("particle.frag");
    }

    /** A core profile need not compile a shader that names no version, and Apple's does not. */
    private static String version(@Nullable String prefix) {
        GLVersion gl = Gdx.graphics.getGLVersion();
        boolean core = Gdx.gl30 != null && gl.getType() == GLVersion.Type.OpenGL && gl.isVersionEqualToOrHigher(3, 2);
        return core && (prefix == null || prefix.trim().isEmpty()) ? "#version 150" : "";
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
