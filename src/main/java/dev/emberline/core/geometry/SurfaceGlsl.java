package dev.emberline.core.geometry;

import dev.emberline.core.module.ShadingStep;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.modules.Refraction;
import dev.emberline.modules.SoftFade;
import dev.emberline.modules.TextureSheet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the GLSL that joins a shaded {@link Material}'s steps to the surface shaders, for any back end. */
public final class SurfaceGlsl {
    private final Material material;

    public SurfaceGlsl(Material material) {
        this.material = material;
    }

    /** What comes before {@code surface.glsl}, for a card with room for some vectors of items. */
    public String declarations(int itemVectors, boolean vertexTextures) {
        StringBuilder code = new StringBuilder("#define BEND_" + material.template.bend + "\n");
        code.append("#define " + (material.isMesh ? "MESH" : material.strips ? "STRIP" : "QUAD") + "\n");
        code.append(material.solid ? "#define SOLID\n" : "").append(vertexTextures ? "#define VERTEX_TEXTURES\n" : "");
        code.append(material.readsPosition ? "#define READS_POSITION\n" : "")
                .append(material.readsNormal ? "#define READS_NORMAL\n" : "");
        code.append(material.has(Refraction.STEP) ? "#define REFRACTS\n" : "")
                .append(material.has(SoftFade.STEP) ? "#define FADES\n" : "");
        if (material.has(TextureSheet.NEXT_FRAME)) {
            code.append("#define NEXT_FRAME vec3(" + numbers(TextureSheet.NEXT_FRAME, 0, 3, false) + ")\n");
        }
        if (material.has(TextureSheet.STRIP_FRAME)) {
            code.append("#define STRIP_FRAME vec4(" + numbers(TextureSheet.STRIP_FRAME, 0, 4, true) + ")\n");
        }
        code.append("#define ITEM_VECTORS " + itemVectors + "\n#define RECORD "
                + SurfaceUniforms.recordVectors(material) + "\n");
        code.append("#define MATERIAL_VECTORS " + SurfaceUniforms.materialVectors(material) + "\n");
        for (int i = 0; 4 * i < pixelNumbers(); i++) {
            code.append("VARYING vec4 v_numbers" + i + ";\n");
        }
        return code.toString();
    }

    /** What comes before {@code surface.vert}: {@code readNumbers}, and {@code vertexSteps}. */
    public String vertex(boolean vertexTextures) {
        StringBuilder code = new StringBuilder(
                "uniform vec4 u_items[ITEM_VECTORS];\nvec4 shape0, shape1;\nvoid readNumbers(int at) {\n");
        if (material.isMesh) {
            code.append("    shape0 = vec4(" + numbers(ParticleMesh.SHAPE, 0, 4, true) + ");\n");
            code.append("    shape1 = vec4(" + numbers(ParticleMesh.SHAPE, 4, 8, true) + ");\n");
        }
        int first = SurfaceUniforms.HEAD + before(Integer.SIZE, true) - pixelNumbers();
        for (int i = 0; 4 * i < pixelNumbers(); i++) {
            int from = first + 4 * i, end = first + pixelNumbers();
            code.append("    v_numbers" + i + " = vec4("
                    + list(from, from + 4, index -> index < end ? inRecord(index) : "0.0") + ");\n");
        }
        return code + "}\n"
                + (vertexTextures ? stage(ShadingStep.Stage.VERTEX, "vertexSteps(inout Pixel p, int at)") : "");
    }

    /** What comes before {@code surface.frag}: {@code coordinateSteps} and {@code colorSteps}. */
    public String fragment() {
        return stage(ShadingStep.Stage.COORDINATE, "coordinateSteps(inout Pixel p)")
                + stage(ShadingStep.Stage.COLOR, "colorSteps(inout Pixel p)");
    }

    private String stage(ShadingStep.Stage stage, String signature) {
        StringBuilder functions = new StringBuilder(), calls = new StringBuilder();
        int image = 0, constant = SurfaceUniforms.firstConstant(material);
        for (ShadingStep.Use use : material.uses) {
            ShadingStep step = use.step();
            image += use.image().isPresent() ? 1 : 0;
            if (step.stage == stage) {
                functions
                        .append(use.image().isPresent() ? "uniform sampler2D u_image" + image + ";\n" : "")
                        .append(step.glsl);
                calls.append("    " + step.name + "(p")
                        .append(use.image().isPresent() ? ", u_image" + image + ", IMAGE(" + image + ", p.frame)" : "");
                for (int from = 0; from < step.numbers; from += 4) {
                    int size = Math.min(4, step.numbers - from);
                    calls.append(", " + (size == 1 ? "float" : "vec" + size) + "("
                            + numbers(step, from, from + size, stage == ShadingStep.Stage.VERTEX) + ")");
                }
                for (int i = 0; i < use.constantCount() / 4; i++) {
                    calls.append(", u_material[" + (constant + i) + "]");
                }
                calls.append(");\n");
            }
            constant += use.constantCount() / 4;
        }
        return functions + "void " + signature + " {\n" + calls + "}\n";
    }

    /** Some of a step's numbers, as the vertex shader finds them in an item's record or the fragment shader in its varyings. */
    private String numbers(ShadingStep step, int from, int to, boolean inVertex) {
        int first = before(step.order, inVertex);
        return list(
                first + from,
                first + to,
                index -> inVertex
                        ? inRecord(SurfaceUniforms.HEAD + index)
                        : "v_numbers" + index / 4 + "." + "xyzw".charAt(index % 4));
    }

    private static String inRecord(int index) {
        return "u_items[at + " + index / 4 + "]." + "xyzw".charAt(index % 4);
    }

    private static String list(int from, int to, IntFunction<String> item) {
        return IntStream.range(from, to).mapToObj(item).collect(Collectors.joining(", "));
    }

    private int pixelNumbers() {
        return before(Integer.SIZE, false);
    }

    /** The numbers of the steps before an order, with or without those of a mesh's shape and vertices, which come first. */
    private int before(int order, boolean withVertices) {
        int count = 0;
        for (int rest = material.steps; rest != 0; rest &= rest - 1) {
            ShadingStep step = ShadingStep.first(rest);
            boolean ofVertices = step.equals(ParticleMesh.SHAPE) || step.stage == ShadingStep.Stage.VERTEX;
            count += step.order < order && (withVertices || !ofVertices) ? step.numbers : 0;
        }
        return count;
    }
}
