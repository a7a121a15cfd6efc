package dev.emberline.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.emberline.backend.software.Scene;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.LargePool;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What the gallery does not use, against the rasteriser, and in each kind of context. */
@Tag("gl")
class LooksGlTest {
    private static final Rgba GREY = Rgba.parse("#607080");
    private static final Map<String, String> LOOKS = Map.of(
            "additive",
            "main: {startColor: '#ff800080'}, renderer: {blend: 'additive'}",
            "multiply",
            "main: {startColor: '#ff8000c0'}, renderer: {blend: 'multiply', texture: 'builtin:soft'}",
            "premultiplied",
            "renderer: {blend: 'premultiplied', texture: 'half-grey.png'}",
            "filtered",
            "renderer: {texture: 'quarters.png'}",
            "nearest",
            "renderer: {texture: 'quarters.png', filter: 'nearest'}",
            "glow",
            "main: {startColor: '#ff2000'}, glow: {intensity: 4}, renderer: {texture: 'builtin:soft'}",
            "dissolve",
            "dissolve: {threshold: 0.4, softness: 0.3}, renderer: {texture: 'fades.png'}",
            "taper",
            "main: {startSpeed: 4}, renderer: {mode: 'none'}, trails: {width: {curve: [{time: 0, value: 1}, {time: 1, value: 0}]}}",
            "hairpin",
            "main: {startSpeed: 12, gravityModifier: 4, startSize: 2, startColor: '#ffffff80'}, transform: {rotation: [0, 0, 8]}, renderer: {mode: 'none'}, trails: {}",
            "frames",
            "textureSheet: {tilesX: 2, tilesY: 2, fps: 3, blendFrames: true}, renderer: {texture: 'quarters.png'}");

    /** A pool large enough to be a {@link LargePool}. */
    private static final String CROWD = """
            main: {startSize: {min: 0.02, max: 0.12}, startSizeY: 0.1, startSpeed: {min: 0, max: 4}, maxParticles: 20000,
                   startColor: '#ffc040c0' %s},
            shape: {type: 'sphere'}, emission: {bursts: [{count: %d}]}, renderer: {texture: 'builtin:shard' %s}""";

    @Test
    void everyLookMatchesInTheDefaultContext() {
        Gl.run(gl -> compareLooks(gl, "default"));
    }

    @Test
    void everyLookMatchesInACoreProfile() {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 2);
        Gl.run(configuration, gl -> compareLooks(gl, "core"));
    }

    /** With this line, a desktop driver compiles by the rules of OpenGL ES 2.0. */
    @Test
    void everyLookMatchesWithShadersCompiledAsEs2() {
        ShaderProgram.prependVertexCode = ShaderProgram.prependFragmentCode = "#version 100\n";
        try {
            Gl.run(gl -> compareLooks(gl, "es2"));
        } finally {
            ShaderProgram.prependVertexCode = ShaderProgram.prependFragmentCode = "";
        }
    }

    @Test
    void largePoolsAmongOtherEffectsMatchAndAreOneDrawCallForEachRun() throws IOException {
        EffectAsset candle = EffectAsset.load(Path.of("effects", "candle.json"));
        EffectAsset plain = new Scene(CROWD.formatted("", 17_000, "")).instance.asset();
        EffectAsset spinning = new Scene(
                        CROWD.formatted(", startRotation: {min: -900, max: 900}", 2100, ", blend: 'additive'"))
                .instance.asset();
        EffectWorld world = new EffectWorld();
        world.spawn(candle).setSeed(1).seek(1);
        world.spawn(plain).setSeed(2).setPosition(-2, 1, 0).setScale(0.7).seek(0.5);
        world.spawn(candle).setSeed(3).setPosition(1, -2, 0).seek(1);
        for (int i = 0; i < 8; i++) {
            world.spawn(spinning)
                    .setSeed(i)
                    .setPosition(i - 3.5, 3 - i % 3 * 3, 0)
                    .setRotation(10, 20, 30)
                    .setFlipX(i % 2 == 0)
                    .setTint(0x40FF8060 + (i << 28))
                    .seek(0.1 + 0.02 * i);
        }
        world.spawn(candle).setSeed(4).setPosition(2, 1, 0).seek(2);
        Camera view = new Camera().setOrthographic(0, 0, 8, 8);
        DrawList list = new DrawList(), crowded = new DrawList();
        BatchList.of(crowded).largestPool = 20_000;
        world.draw(list, view);
        world.draw(crowded, view);
        assertThat(list.size() - crowded.size()).isEqualTo(17_000 + 8 * 2100);

        Gl.run(gl -> {
            OrthographicCamera camera = new OrthographicCamera(8, 8);
            EffectRenderer usual = new EffectRenderer(),
                    lesser = gl.rendererWith(GL20.GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS, 0);
            new Comparison(gl, () -> usual.draw(world, camera), list, view, Gl.SIDE, GREY)
                    .assertMatches("crowds", crowded.runs());
            new Comparison(gl, () -> lesser.draw(world, camera), list, view, Gl.SIDE, GREY)
                    .assertMatches("crowds-by-attributes", list.runs());
        });
    }

    @Test
    void largePoolsThatAreStretchedTumbleOrLieInTheWorldMatch() {
        List<String> crowds = List.of(
                CROWD.formatted("", 2100, ", mode: 'stretched', speedScale: 0.1, lengthScale: 1.5"),
                CROWD.formatted(", startRotation: {min: 0, max: 360}", 2100, ", texture: 'builtin:soft'")
                        + ", sizeOverLifetime: {size: 5}"
                        + ", rotationOverLifetime: {angularVelocityX: {min: 0, max: 900}, angularVelocityY: {min: -400, max: 400}}",
                CROWD.formatted(", simulationSpace: 'world'", 2100, ""));
        Gl.run(gl -> {
            EffectRenderer renderer = new EffectRenderer();
            for (int i = 0; i < 2 * crowds.size(); i++) {
                Scene scene = new Scene(crowds.get(i / 2));
                scene.instance.setScale(1.3).setRotation(10, 20, 30).setFlipX(i == 0 || i == 3);
                DrawList
                        list =
                                (i % 2 == 0 ? scene : scene.from(3, 4, 7))
                                        .at(0.6)
                                        .list(),
                        pooled = new DrawList();
                BatchList.of(pooled).largestPool = 20_000;
                scene.instance.draw(pooled, scene.camera());
                assertThat(pooled.size()).isZero();
                new Comparison(gl, () -> renderer.draw(pooled, scene.camera()), list, scene.camera(), Gl.SIDE, GREY)
                        .assertMatches("crowd-" + i, 1);
            }
        });
    }

    @Test
    void aListAtTheLimitOfTheLargestTextureAndOneBeyondItAreBothDrawn() {
        Gl.run(gl -> {
            int largest = 2048;
            EffectRenderer renderer = gl.rendererWith(GL20.GL_MAX_TEXTURE_SIZE, largest);
            Camera view = new Camera().setOrthographic(0, 0, 8, 8);
            // An item takes 17 floats and 2 for the dissolve, and 7 rows are kept for the ends of the arrays.
            int most = ((largest - 6) * FloatTexture.WIDTH - 1) / 19;
            for (int count : new int[] {most, most + 1}) {
                // Only the last item has a size, so it shows whether the list was sent to its end.
                DrawList list = new Scene(
                                "main: {maxParticles: 200000, startSize: 0}, emission: {bursts: [{count: " + (count - 1)
                                        + "}]}",
                                "dissolve: {threshold: 0.1}")
                        .list();
                assertThat(list.size()).isEqualTo(count);
                new Comparison(gl, renderer, list, view, Scene.SIDE, GREY).assertMatches("long-" + count, 1);
            }
        });
    }

    static void compareLooks(Gl gl, String context) throws IOException {
        EffectRenderer usual = new EffectRenderer(),
                lesser = gl.rendererWith(GL20.GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS, 0);
        Camera camera = new Camera().setOrthographic(0, 0, 8, 8);
        Map<String, String> looks = new HashMap<>(LOOKS);
        looks.put(
                "moving",
                LOOKS.get("frames") + ", dissolve: {threshold: 0.9}, textureMotion: {tilingU: 2, polar: true}");
        for (Map.Entry<String, String> look : looks.entrySet()) {
            DrawList list = new Scene(look.getValue()).at(0.5).list();
            String name = context + "-" + look.getKey();
            new Comparison(gl, usual, list, camera, Scene.SIDE, GREY).assertMatches(name, 1);
            new Comparison(gl, lesser, list, camera, Scene.SIDE, GREY).assertMatches(name + "-by-attributes", 1);
        }
    }
}
