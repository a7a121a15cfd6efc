package dev.emberline.gdx;

import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.emberline.core.geometry.Material;
import dev.emberline.core.geometry.SurfaceGlsl;
import dev.emberline.modules.Dissolve;
import dev.emberline.modules.TextureSheet;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Scanner;

/** The source of a program's two shaders, put together from the files beside this class. */
record Shaders(String vertex, String fragment) {
    /** Where the vertex shader of plain items finds them. */
    enum Input {
        ITEM_TEXTURE,
        POOL_TEXTURE,
        VERTICES
    }

    private static Shaders of(String shared, String vertex, String fragment) {
        return new Shaders(
                "\n" + read("dialect.glsl") + shared + vertex,
                "\n#define FRAGMENT\n" + read("dialect.glsl") + shared + fragment);
    }

    /** For plain items with a set of steps. */
    static Shaders plain(Input input, int steps) {
        String switches = "#define " + input + "\n#define ROW " + FloatTexture.WIDTH + ".0\n"
                + ((steps & Dissolve.STEP.bit()) == 0 ? "" : "#define DISSOLVE\n")
                + ((steps & TextureSheet.NEXT_FRAME.bit()) == 0 ? "" : "#define NEXT_FRAME\n");
        return of(
                switches + read("levels.glsl"),
                read("particle.vert")
                        .replace("// READER", read(input == Input.VERTICES ? "read-vertex.glsl" : "read-texture.glsl")),
                read("particle.frag"));
    }

    /**
     * For a shaded material.
     *
     * @param unmipped whether any of its images lacks mipmaps
     */
    static Shaders surface(Material material, int itemVectors, boolean vertexTextures, boolean unmipped) {
        SurfaceGlsl steps = new SurfaceGlsl(material);
        return of(
                (unmipped ? "#define UNMIPPED\n" : "")
                        + steps.declarations(itemVectors, vertexTextures)
                        + read("surface.glsl"),
                steps.vertex(vertexTextures) + read("surface.vert"),
                steps.fragment() + read("surface.frag"));
    }

    /** For one of the passes that {@code bloom.frag} names. */
    static Shaders bloom(String pass) {
        return of("#define " + pass + "\n", read("bloom.vert"), read("bloom.frag"));
    }

    Program compile() {
        return new Program(vertex, fragment);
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
