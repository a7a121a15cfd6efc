package dev.emberline.gdx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.emberline.backend.software.Scene;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.Shaders;
import dev.emberline.core.geometry.SurfaceBatch;
import dev.emberline.modules.Dissolve;
import dev.emberline.modules.TextureSheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shaders in each dialect of GLSL, by the reference compiler from Debian's glslang-tools and by the driver. */
@Tag("gl")
class ShadersGlTest {
    private static final int[] PLAIN_STEPS = {
        0, Dissolve.STEP.bit(), TextureSheet.NEXT_FRAME.bit(), Dissolve.STEP.bit() | TextureSheet.NEXT_FRAME.bit()
    };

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
        for (Shaders shaders : all()) {
            assertLinks(
                    head + (prefixed ? VERTEX : "") + shaders.vertex(),
                    head + (prefixed ? FRAGMENT : "") + shaders.fragment());
        }
    }

    @Test
    void withNoPrefixACoreProfileGetsShadersOfItsOwnVersion() {
        Gl.run(core(3, 2), gl -> {
            for (Shaders.Input input : Shaders.Input.values()) {
                ShaderProgram shader = new Program(Program.LIBRARY.plain(input, 0));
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

    /** Every plain program, the bloom's, and for each kind of item every step at once. */
    private static List<Shaders> all() {
        List<Shaders> all = new ArrayList<>(
                Stream.of("BRIGHT", "BLUR", "ADD").map(Program.LIBRARY::bloom).toList());
        for (Shaders.Input input : Shaders.Input.values()) {
            IntStream.of(PLAIN_STEPS)
                    .limit(input == Shaders.Input.POOL_TEXTURE ? 1 : 4)
                    .forEach(steps -> all.add(Program.LIBRARY.plain(input, steps)));
        }
        String steps =
                "textureMotion: {}, warp: {}, mask: {}, ramp: {}, ripple: {}, lighting: {normalMap: 'builtin:bumps'}, rim: {}, softFade: {}, refraction: {}, dissolve: {threshold: 0.1, edgeWidth: 0.1, trails: true}, renderer: {alphaFrom: 'brightness'}, textureSheet: {tilesX: 2, blendFrames: true}, main: {startSpeed: 2},";
        for (String look : List.of(
                steps + "trails: {}",
                steps + "mesh: {colorAcross: '#ff0000'}",
                steps + "mesh: {type: 'helix'}",
                "mesh: {type: 'lathe', solid: true}",
                "mesh: {type: 'rock'}")) {
            for (SurfaceBatch batch :
                    BatchList.of(new Scene(look).at(0.5).list()).allSurfaces()) {
                all.add(Program.LIBRARY.surface(batch.material(), 64, true, false));
                all.add(Program.LIBRARY.surface(batch.material(), 192, false, true));
            }
        }
        return all;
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
