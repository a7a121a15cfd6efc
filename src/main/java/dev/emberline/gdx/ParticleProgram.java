package dev.emberline.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.glutils.GLVersion;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.emberline.core.geometry.StepGlsl;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Scanner;
import org.jspecify.annotations.Nullable;

/** The particle shaders for one way of reading items and one set of shading steps, compiled after the game's own prefixes. */
final class ParticleProgram extends ShaderProgram {
    /** Where the vertex shader finds its item. */
    enum Input {
        ITEM_TEXTURE,
        POOL_TEXTURE,
        VERTICES
    }

    ParticleProgram(Input input, int steps) {
        super(version(prependVertexCode) + vertex(input, steps), version(prependFragmentCode) + fragment(steps));
        if (!isCompiled()) {
            throw new GdxRuntimeException("the particle shader does not compile: " + getLog());
        }
    }

    /** Each program leaves out the uniforms that its steps do not need. */
    @Override
    public int fetchUniformLocation(String name, boolean pedantic) {
        return super.fetchUniformLocation(name, false);
    }

    static String vertex(Input input, int steps) {
        String reader = input == Input.VERTICES
                ? VertexUpload.stepReader(steps) + read("read-vertex.glsl")
                : read("read-texture.glsl").replace("// STEPS", TextureUpload.stepReader(steps));
        return "\n#define " + input + "\n#define ROW " + FloatTexture.WIDTH + ".0\n" + read("dialect.glsl")
                + StepGlsl.declarations(steps) + read("levels.glsl")
                + read("particle.vert").replace("// READER", reader);
    }

    static String fragment(int steps) {
        return "\n#define FRAGMENT\n" + read("dialect.glsl") + StepGlsl.declarations(steps) + StepGlsl.functions(steps)
                + read("levels.glsl") + read("particle.frag");
    }

    /** A core profile need not compile a shader that names no version, and Apple's does not. */
    private static String version(@Nullable String prefix) {
        GLVersion gl = Gdx.graphics.getGLVersion();
        boolean core = Gdx.gl30 != null && gl.getType() == GLVersion.Type.OpenGL && gl.isVersionEqualToOrHigher(3, 2);
        return core && (prefix == null || prefix.trim().isEmpty()) ? "#version 150" : "";
    }

    private static String read(String name) {
        try (InputStream in = ParticleProgram.class.getResourceAsStream(name)) {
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
