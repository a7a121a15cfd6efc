package dev.emberline.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import dev.emberline.backend.software.Bloom;
import dev.emberline.backend.software.Rasterizer;
import dev.emberline.backend.software.Scene;
import dev.emberline.draw.DrawList;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Meshes and materials against the rasteriser, with four samples to a pixel. */
@Tag("gl")
class SurfacesGlTest {
    private static final Rgba GREY = Rgba.parse("#607080");
    private static final String CLOUD = "renderer: {texture: 'builtin:cloud'},",
            WHITE = "main: {startSize: 5, startColor: '#ffd0a0c0'},";
    private static final String SMOKE =
            "renderer: {texture: 'builtin:smoke-4x4'}, textureSheet: {tilesX: 4, tilesY: 4, blendFrames: true},";
    private static final String STRIP =
            "main: {startSpeed: 7, startSize: 1, gravityModifier: 1}, transform: {rotation: [0, 0, 25]}, emission: {rateOverTime: 6}, renderer: {mode: 'none'},";
    private static final String ROCKS =
            "mesh: {type: 'rock', solid: true}, lighting: {}, main: {startColor: '#787878', startSize: 2, startRotationX: {min: 0, max: 360}}, shape: {type: 'sphere', radius: 2}, emission: {bursts: [{count: 9}]}";

    /** Each is some emitters. */
    private static final Map<String, List<String>> LOOKS = Map.ofEntries(
            look(
                    "repeat",
                    "renderer: {texture: 'quarters.png'}, textureMotion: {tilingU: 2.5, turn: 30, scrollV: 0.3}"),
            look(
                    "mirror",
                    "renderer: {texture: 'builtin:leaf'}, textureMotion: {tilingU: 3, tilingV: 2, offsetU: -1.2, wrap: 'mirror'}"),
            look("clear", "textureMotion: {tilingU: 1.4, offsetV: 0.3, turn: 10, wrap: 'clear'}"),
            look(
                    "polar",
                    "renderer: {texture: 'builtin:star'}, textureMotion: {polar: true, tilingU: 6, tilingV: 2, turn: 15}"),
            look("frames", SMOKE + "dissolve: {threshold: 0.3}, textureMotion: {tilingU: 2, scrollU: 1}"),
            look(
                    "tilted",
                    "renderer: {texture: 'builtin:ring', mode: 'vertical'}, main: {startRotationX: 50}, textureMotion: {tilingU: 2, tilingV: 3, scrollU: 0.4}"),
            look("trail", STRIP + "textureMotion: {tilingV: 3, scrollV: 0.8}, trails: {texture: 'builtin:coin'}"),
            look(
                    "ribbon",
                    STRIP
                            + "textureMotion: {scrollV: 0.8}, lighting: {}, trails: {texture: 'builtin:coin', mode: 'ribbon', repeatLength: 1}"),
            look(
                    "beam-frames",
                    SMOKE
                            + "main: {startSize: 2}, transform: {position: [-3, -1, 0]}, beam: {target: [3, 1, 0], sag: 1, repeatLength: 2}"),
            look(
                    "warp-mask-ramp",
                    "renderer: {texture: 'builtin:flame'}, warp: {}, mask: {amount: 0.7, scrollV: 1}, ramp: {}"),
            look(
                    "mask-add",
                    "renderer: {texture: 'grey.png', alphaFrom: 'brightness'}, main: {startColor: '#4080ff'}, mask: {use: 'add', channel: 'alpha'}"),
            look("edge", "mask: {use: 'dissolve'}, dissolve: {threshold: 0.4, edgeWidth: 0.2, edgeIntensity: 2}"),
            look("subtract", "renderer: {texture: 'builtin:soft', blend: 'subtract'}, main: {startColor: '#ff8040'}"),
            look(
                    "ball",
                    "renderer: {texture: 'builtin:disc'}, lighting: {}, rim: {facingColor: '#4080ff'}, softFade: {distance: 2, groundY: -1.5}"),
            look(
                    "ring",
                    CLOUD
                            + "mesh: {arcStart: 40, arc: 250, inner: 0.3, lift: 0.2, fadeEnds: [0.3, 0.1], colorAcross: {colors: [{time: 0, color: '#ff0000'}, {time: 1, color: '#ffff00'}]}}"),
            look(
                    "lathe",
                    WHITE
                            + "renderer: {texture: 'quarters.png', filter: 'nearest'}, mask: {texture: 'fades.png', channel: 'alpha', offsetU: 0.01},"
                            + "mesh: {type: 'lathe', twist: 90, profile: [{time: 0, value: 0.2}, {time: 1, value: 1}]}, ripple: {}"),
            look("dome", WHITE + "mesh: {type: 'sphere', latitudes: [-20, 90]}, rim: {}, variety: {mirrorX: 1}"),
            look("helix", WHITE + "mesh: {type: 'helix', tilt: 30, arc: 300, fadeEnds: [0, 0.1]}, lighting: {}"),
            look(
                    "box",
                    "mesh: {type: 'box', cull: 'back'}, main: {startRotationY: 20}, lighting: {normalMap: 'builtin:bumps'}"),
            look(
                    "near-plane",
                    "mesh: {type: 'lathe'}, main: {startSize: 12.5, startColor: '#ffffff80'}, renderer: {texture: 'quarters.png'}"),
            look("rocks", ROCKS),
            look(
                    "rocks-in-light",
                    "renderer: {texture: 'builtin:soft', blend: 'additive'}, main: {startSize: 7, startColor: '#804010'}",
                    ROCKS));

    private static Map.Entry<String, List<String>> look(String name, String... emitters) {
        return Map.entry(name, List.of(emitters));
    }

    @Test
    void everyLookMatchesFlatAndInPerspective() {
        Gl.run(gl -> compareLooks(gl, "default", true, false));
    }

    @Test
    void everyLookMatchesInACoreProfile() {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 2);
        Gl.run(configuration, gl -> compareLooks(gl, "core", true));
    }

    private static void compareLooks(Gl gl, String context, boolean... perspectives) throws IOException {
        EffectRenderer renderer = new EffectRenderer();
        gl.multisample(true);
        List<String> differing = new ArrayList<>();
        for (Map.Entry<String, List<String>> look : LOOKS.entrySet()) {
            // The nearest filter is for pixel art, whose edges stay hard.
            gl.smooth(!look.getValue().toString().contains("nearest"));
            for (boolean perspective : perspectives) {
                Scene scene = new Scene(look.getValue().toArray(String[]::new)).at(0.7);
                DrawList list = (perspective ? scene.from(2, 3, 5) : scene).list();
                Comparison both = new Comparison(gl, renderer, list, scene.camera(), Gl.SIDE, GREY);
                String name = "surface-" + context + "-" + look.getKey() + (perspective ? "-3d" : "");
                both.save(name);
                if (both.drawnPixels() < 100 || !both.isWithinTolerance()) {
                    differing.add(name + ": " + both);
                }
            }
        }
        assertThat(differing).isEmpty();
    }

    @Test
    void aCardWithTheLeastUniformsDrawsTheSameInMoreCalls() {
        Gl.run(gl -> {
            Scene scene = new Scene(ROCKS.replace("count: 9", "count: 40").replace("startSize: 2", "startSize: 1"))
                    .from(2, 3, 5);
            gl.multisample(true);
            // 64 vectors hold 9 rocks of 7.
            new Comparison(
                            gl,
                            gl.rendererWith(GL30.GL_MAX_VERTEX_UNIFORM_COMPONENTS, 512),
                            scene.list(),
                            scene.camera(),
                            Gl.SIDE,
                            GREY)
                    .assertMatches("few-uniforms", 5);
        });
    }

    @Test
    void withNoDepthBufferSolidsAreCulledAndSorted() {
        String box =
                "mesh: {type: 'box', solid: true}, lighting: {}, main: {startSize: 2, startRotationY: 30, startColor: '%s'}, transform: {position: [%s]}";
        Scene scene = new Scene(box.formatted("#ff0000", "0, 0, 3"), box.formatted("#00ff00", "1, 1, 0"));
        Gl.run(gl -> {
            gl.multisample(false);
            new Comparison(gl, new EffectRenderer(), scene.list(), scene.camera(), Gl.SIDE, GREY)
                    .assertMatches("no-depth", 2);
        });
    }

    @Test
    void refractionMatchesOnceTheGameAsksForIt() {
        Gl.run(gl -> {
            Scene scene = new Scene(
                    "renderer: {texture: 'quarters.png'}, main: {startSize: 6}",
                    "renderer: {texture: 'builtin:bumps'}, mask: {texture: 'builtin:soft'}, refraction: {strength: 0.1}");
            EffectRenderer renderer = new EffectRenderer();
            renderer.draw(scene.list(), scene.camera());
            assertThat(renderer.drawCalls()).isOne();
            renderer.setRefraction(true);
            new Comparison(gl, renderer, scene.list(), scene.camera(), Gl.SIDE, GREY).assertMatches("haze", 2);
            new Comparison(gl, renderer, scene.from(0, 0, 5).list(), scene.camera(), Gl.SIDE, GREY)
                    .assertMatches("haze-3d", 2);
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void softFadeReadsTheScenesDepth(boolean perspective) {
        Gl.run(gl -> {
            // The quad lies 0.5 before the wall, which is a quarter of its distance.
            Scene wall = new Scene(
                    "mesh: {type: 'box', solid: true}, main: {startSize: 8, startSizeZ: 1, startColor: '#000000'}, transform: {position: [0, 0, -1]}");
            Scene mist = new Scene("softFade: {distance: 2, groundY: -100}");
            com.badlogic.gdx.graphics.Camera lens =
                    perspective ? new PerspectiveCamera(60, 1, 1) : new OrthographicCamera(8, 8);
            lens.position.set(0, 0, 5);
            lens.update();
            EffectRenderer renderer = new EffectRenderer();
            renderer.setSoftFade(true);
            Gdx.gl.glEnable(GL20.GL_DEPTH_TEST);
            gl.clear(Gl.SIDE, GREY);
            renderer.draw(wall.instance, lens);
            renderer.draw(mist.instance, lens);
            assertThat(gl.pixels(Gl.SIDE)[Gl.SIDE * Gl.SIDE / 2 + Gl.SIDE / 2] & 0xFF)
                    .isCloseTo(64, within(2));
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {6, 12, 25})
    void theBloomPassMatchesTheRasterisersBloom(double radius) {
        Gl.run(gl -> {
            Scene scene = new Scene(
                    "main: {startSize: 1.5, startColor: '#ff9030'}, renderer: {texture: 'builtin:star'}, glow: {intensity: 3}");
            Rgba dark = Rgba.parse("#101820");
            int[] expected = new int[Gl.SIDE * Gl.SIDE];
            new Rasterizer(false)
                    .setBloom(new Bloom(1.5, radius, 0.4))
                    .render(
                            scene.list(),
                            scene.camera(),
                            Gl.SIDE,
                            Gl.SIDE,
                            dark,
                            Rasterizer.Alpha.PREMULTIPLIED,
                            expected);
            gl.clear(Gl.SIDE, dark);
            new EffectRenderer().draw(scene.list(), scene.camera());
            BloomPass bloom = new BloomPass(1).set(1.5, radius, 0.4).setBackground(new Color(dark.packed()));
            bloom.draw();
            int[] actual = gl.pixels(Gl.SIDE);
            bloom.dispose();
            assertThat(IntStream.range(0, actual.length)
                            .map(i -> Comparison.difference(expected[i], actual[i]))
                            .max()
                            .orElseThrow())
                    .isLessThanOrEqualTo(8);
        });
    }
}
