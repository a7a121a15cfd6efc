package dev.emberline.core.geometry;

import dev.emberline.modules.Dissolve;
import dev.emberline.modules.TextureSheet;

/** The source of a program's two shaders, for any back end. */
public record Shaders(String vertex, String fragment) {
    /** The floats in a row of the texture that holds items. It is a multiple of 24, so that no item's numbers are split between two rows. */
    public static final int ROW = 1536;

    /** Where the vertex shader of plain items finds them. */
    public enum Input {
        ITEM_TEXTURE,
        POOL_TEXTURE,
        VERTICES
    }

    /** Gives the text of a file in {@code dev/emberline/glsl}, and puts those files together. */
    @FunctionalInterface
    public interface Library {
        String read(String name);

        /** For plain items with a set of steps. */
        default Shaders plain(Input input, int steps) {
            String switches = "#define " + input + "\n#define ROW " + ROW + ".0\n"
                    + ((steps & Dissolve.STEP.bit()) == 0 ? "" : "#define DISSOLVE\n")
                    + ((steps & TextureSheet.NEXT_FRAME.bit()) == 0 ? "" : "#define NEXT_FRAME\n");
            return of(
                    this,
                    switches + read("levels.glsl"),
                    read("particle.vert")
                            .replace(
                                    "// READER",
                                    read(input == Input.VERTICES ? "read-vertex.glsl" : "read-texture.glsl")),
                    read("particle.frag"));
        }

        /**
         * For a shaded material.
         *
         * @param unmipped whether any of its images lacks mipmaps
         */
        default Shaders surface(Material material, int itemVectors, boolean vertexTextures, boolean unmipped) {
            SurfaceGlsl steps = new SurfaceGlsl(material);
            return of(
                    this,
                    (unmipped ? "#define UNMIPPED\n" : "")
                            + steps.declarations(itemVectors, vertexTextures)
                            + read("surface.glsl"),
                    steps.vertex(vertexTextures) + read("surface.vert"),
                    steps.fragment() + read("surface.frag"));
        }

        /** For one of the passes that {@code bloom.frag} names. */
        default Shaders bloom(String pass) {
            return of(this, "#define " + pass + "\n", read("bloom.vert"), read("bloom.frag"));
        }
    }

    private static Shaders of(Library files, String shared, String vertex, String fragment) {
        String dialect = files.read("dialect.glsl");
        return new Shaders("\n" + dialect + shared + vertex, "\n#define FRAGMENT\n" + dialect + shared + fragment);
    }
}
