package dev.emberline.gdx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.modules.Modules;
import dev.emberline.modules.TextureSheet;
import dev.emberline.tools.editor.Starters;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shaders in each dialect of GLSL, by the reference compiler from Debian's glslang-tools and by the driver. */
@Tag("gl")
class ShadersGlTest {
    /** No step, each module's step by itself, and all of them together. */
    private static final int[] STEPS = steps();

    // What games put after the version, so that libGDX's own shaders compile in OpenGL 3.
    private static final String VERTEX = "#define varying out\n#define attribute in\n";
    private static final String FRAGMENT =
            "#define varying in\n#define texture2D texture\n#define gl_FragColor fragColor\nout highp vec4 fragColor;\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "100, false",
        "300 es, false",
        "300 es, true",
        "150 core, false",
        "150 core, true",
        "410 core, false",
        "410 core, true"
    })
    void everyShaderPassesGlslang(String version, boolean prefixed) throws IOException, InterruptedException {
        String head = "#version " + version + "\n";
        for (ParticleProgram.Input input : ParticleProgram.Input.values()) {
            for (int steps : input == ParticleProgram.Input.POOL_TEXTURE ? new int[] {0} : STEPS) {
                assertLinks(
                        head + (prefixed ? VERTEX : "") + ParticleProgram.vertex(input, steps),
                        head + (prefixed ? FRAGMENT : "") + ParticleProgram.fragment(steps));
            }
        }
    }

    @Test
    void withNoPrefixACoreProfileGetsShadersOfItsOwnVersion() {
        Gl.run(core(3, 2), gl -> {
            for (ParticleProgram.Input input : ParticleProgram.Input.values()) {
                ShaderProgram shader = new ParticleProgram(input, 0);
                assertThat(List.of(shader.getVertexShaderSource(), shader.getFragmentShaderSource()))
                        .allMatch(source -> source.startsWith("#version 150\n"));
                assertLinks(shader.getVertexShaderSource(), shader.getFragmentShaderSource());
            }
        });
    }

    @Test
    void everyLookMatchesWithTheUsualPrefixesAtVersion420() {
        ShaderProgram.prependVertexCode = "#version 420 core\n" + VERTEX;
        ShaderProgram.prependFragmentCode = "#version 420 core\n" + FRAGMENT;
        try {
            Gl.run(core(4, 2), gl -> LooksGlTest.compareLooks(gl, "420"));
        } finally {
            ShaderProgram.prependVertexCode = ShaderProgram.prependFragmentCode = "";
        }
    }

    private static int[] steps() {
        ModuleSet modules = ModuleSet.MINIMAL;
        for (ModuleType<?> type : Modules.ALL) {
            modules = Starters.withAdded(modules, type);
        }
        int[] each = IntStream.concat(
                        IntStream.of(0, TextureSheet.NEXT_FRAME.bit()),
                        new CompiledEmitter(modules)
                                .shading.stream().mapToInt(use -> use.step().bit()))
                .toArray();
        return IntStream.concat(
                        IntStream.of(each), IntStream.of(IntStream.of(each).sum()))
                .toArray();
    }

    private static Lwjgl3ApplicationConfiguration core(int major, int minor) {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, major, minor);
        return configuration;
    }

    private void assertLinks(String vertex, String fragment) throws IOException, InterruptedException {
        Process glslang = new ProcessBuilder(
                        "glslangValidator",
                        "-l",
                        Files.writeString(folder.resolve("particle.vert"), vertex)
                                .toString(),
                        Files.writeString(folder.resolve("particle.frag"), fragment)
                                .toString())
                .redirectErrorStream(true)
                .start();
        String log = new String(glslang.getInputStream().readAllBytes(), UTF_8);
        assertThat(glslang.waitFor()).as(log).isZero();
    }
}
