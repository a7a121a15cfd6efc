package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.glutils.GLVersion;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.emberline.core.geometry.Shaders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Scanner;
import org.jspecify.annotations.Nullable;

/** Two of Emberline's shaders, compiled after the game's own prefixes. */
final class Program extends ShaderProgram {
    static final Shaders.Library LIBRARY = Program::read;

    Program(Shaders source) {
        super(version(prependVertexCode) + source.vertex(), version(prependFragmentCode) + source.fragment());
        if (!isCompiled()) {
            throw new GdxRuntimeException("the particle shader does not compile: " + getLog());
        }
    }

    /** Each program leaves out the uniforms that its steps do not need. */
    @Override
    public int fetchUniformLocation(String name, boolean pedantic) {
        return super.fetchUniformLocation(name, false);
    }

    /** A core profile need not compile a shader that names no version, and Apple's does not. */
    private static String version(@Nullable String prefix) {
        GLVersion gl = Gdx.graphics.getGLVersion();
        boolean core = Gdx.gl30 != null && gl.getType() == GLVersion.Type.OpenGL && gl.isVersionEqualToOrHigher(3, 2);
        return core && (prefix == null || prefix.trim().isEmpty()) ? "#version 150" : "";
    }

    private static String read(String name) {
        try (InputStream in = Program.class.getResourceAsStream("/dev/emberline/glsl/" + name)) {
            if (in == null) {
                throw new IOException("it is not on the class path");
            }
            return new Scanner(in, StandardCharsets.UTF_8.name())
                    .useDelimiter("\\A")
                    .next();
        } catch (IOException failure) {
            throw new GdxRuntimeException(
                    "dev/emberline/glsl/" + name + " cannot be read: " + failure.getMessage(), failure);
        }
    }
}
