package dev.emberline.core.geometry;

import dev.emberline.core.module.ShadingStep;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes the GLSL that joins a set of {@link ShadingStep}s to the particle shaders, for any back end. */
public final class StepGlsl {
    /** Up to four of a step's numbers, from the {@code first} on, which reach the fragment shader as one varying. */
    public record Varying(ShadingStep step, int first, int size) {
        /** Its name, after the prefix {@code v_}. */
        public String name() {
            return step.name + first / 4;
        }

        public String type() {
            return size == 1 ? "float" : "vec" + size;
        }
    }

    private StepGlsl() {}

    public static List<Varying> varyings(int steps) {
        List<Varying> all = new ArrayList<>();
        for (int rest = steps; rest != 0; rest &= rest - 1) {
            ShadingStep step = ShadingStep.first(rest);
            for (int first = 0; first < step.numbers; first += 4) {
                all.add(new Varying(step, first, Math.min(4, step.numbers - first)));
            }
        }
        return all;
    }

    /** For both shaders: the varyings, and a macro for each stage that has a step, such as {@code HAS_OPACITY}. */
    public static String declarations(int steps) {
        return varyings(steps).stream()
                .map(each ->
                        "#define HAS_" + each.step().stage + "\nVARYING " + each.type() + " v_" + each.name() + ";\n")
                .collect(Collectors.joining());
    }

    /** For the fragment shader: the steps' functions, and for each stage one that calls them in order. */
    public static String functions(int steps) {
        return stage(steps, ShadingStep.Stage.COORDINATE, "coordinateSteps")
                + stage(steps, ShadingStep.Stage.OPACITY, "opacitySteps");
    }

    private static String stage(int steps, ShadingStep.Stage stage, String name) {
        StringBuilder functions = new StringBuilder(), calls = new StringBuilder();
        for (int rest = steps; rest != 0; rest &= rest - 1) {
            ShadingStep step = ShadingStep.first(rest);
            if (step.stage == stage) {
                functions.append(step.glsl);
                calls.append("    value = ").append(step.name).append("(value");
                varyings(step.bit()).forEach(each -> calls.append(", v_").append(each.name()));
                calls.append(");\n");
            }
        }
        return functions + "vec4 " + name + "(vec4 value) {\n" + calls + "    return value;\n}\n";
    }
}
