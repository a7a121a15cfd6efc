package dev.emberline.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.BufferUtils;
import dev.emberline.Allocations;
import dev.emberline.backend.software.Scene;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.value.Rgba;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The renderer inside a game. Pictures show −4..4, and a {@link Scene}'s particle is a square of −2..2. */
@Tag("gl")
class EffectRendererGlTest {
    private static final int BLACK = 0x000000;
    private static final int RED = 0xFF0000;
    private static final int GREEN = 0x00FF00;
    private static final int BLUE = 0x0000FF;
    private static final int WHITE = 0xFFFFFF;

    private static final int[] SETTINGS = {
        GL20.GL_BLEND,
        GL20.GL_DEPTH_TEST,
        GL20.GL_CULL_FACE,
        GL20.GL_SCISSOR_TEST,
        GL20.GL_ACTIVE_TEXTURE,
        GL20.GL_CURRENT_PROGRAM,
        GL20.GL_ARRAY_BUFFER_BINDING,
        GL20.GL_ELEMENT_ARRAY_BUFFER_BINDING,
        GL20.GL_BLEND_SRC_RGB,
        GL20.GL_BLEND_DST_RGB,
        GL20.GL_BLEND_SRC_ALPHA,
        GL20.GL_BLEND_DST_ALPHA,
        GL20.GL_BLEND_EQUATION_RGB,
        GL20.GL_BLEND_EQUATION_ALPHA,
        GL20.GL_DEPTH_FUNC,
        GL20.GL_DEPTH_WRITEMASK,
        GL20.GL_UNPACK_ALIGNMENT,
        GL20.GL_FRAMEBUFFER_BINDING
    };

    @Test
    void drawsAWorldALayerOrAnInstance() {
        Gl.run(gl -> {
            EffectRenderer renderer = new EffectRenderer();
            OrthographicCamera camera = new OrthographicCamera(8, 8), screen = new OrthographicCamera();
            screen.setToOrtho(true, Scene.SIDE, Scene.SIDE);
            EffectWorld world = new EffectWorld();
            world.setScreenLayer(2, 4);
            // It lies behind a 2D camera's near plane.
            EffectInstance red = square(world, RED).setPosition(-2, 0, 3);
            square(world, GREEN).setLayer(1).setPosition(2, 0, 0);
            square(world, BLUE).setLayer(2).setPosition(32, 8, 0);

            assertThat(colors(gl, () -> renderer.draw(world, camera))).containsExactly(RED, GREEN, BLACK);
            assertThat(gl.profiler.getDrawCalls())
                    .isEqualTo(renderer.drawCalls())
                    .isOne();
            assertThat(colors(gl, () -> renderer.draw(world, camera, 1))).containsExactly(BLACK, GREEN, BLACK);
            assertThat(colors(gl, () -> renderer.draw(red, camera))).containsExactly(RED, BLACK, BLACK);
            assertThat(colors(gl, () -> renderer.draw(world, screen, 2))).containsExactly(BLACK, BLACK, BLUE);
            assertThat(colors(gl, () -> renderer.draw(world, camera, 3))).containsOnly(BLACK);
            assertThat(gl.profiler.getDrawCalls())
                    .isEqualTo(renderer.drawCalls())
                    .isZero();
        });
    }

    @Test
    void drawsBetweenTheSpritesOfAnOpenBatch() {
        Gl.run(gl -> {
            EffectRenderer renderer = new EffectRenderer();
            OrthographicCamera camera = new OrthographicCamera(8, 8);
            Pixmap pixmap = new Pixmap(1, 1, Pixmap.Format.RGB888);
            pixmap.drawPixel(0, 0, 0xFFFFFFFF);
            Texture white = new Texture(pixmap);
            SpriteBatch batch = new SpriteBatch();
            batch.setProjectionMatrix(camera.combined);
            assertThat(colors(gl, () -> {
                        batch.begin();
                        batch.setColor(Color.BLUE);
                        batch.draw(white, -4, -4, 8, 8);
                        batch.flush();
                        renderer.draw(square(new EffectWorld(), RED), camera);
                        batch.setColor(Color.GREEN);
                        batch.draw(white, 0, -1, 4, 2);
                        batch.end();
                    }))
                    .containsExactly(RED, GREEN, BLUE);
        });
    }

    @Test
    void neitherChangesNorDependsOnTheGamesState() {
        Gl.run(gl -> {
            GL20 driver = Gdx.gl;
            SpriteBatch.createDefaultShader().bind();
            for (int unit = 0; unit < 3; unit++) {
                new Texture(1, 1, Pixmap.Format.RGB888).bind(unit);
            }
            driver.glBindBuffer(GL20.GL_ARRAY_BUFFER, driver.glGenBuffer());
            driver.glBindBuffer(GL20.GL_ELEMENT_ARRAY_BUFFER, driver.glGenBuffer());
            driver.glEnable(GL20.GL_CULL_FACE);
            driver.glCullFace(GL20.GL_FRONT_AND_BACK);
            driver.glBlendFuncSeparate(GL20.GL_ZERO, GL20.GL_SRC_COLOR, GL20.GL_DST_ALPHA, GL20.GL_ZERO);
            driver.glBlendEquationSeparate(GL20.GL_FUNC_REVERSE_SUBTRACT, GL20.GL_FUNC_SUBTRACT);
            driver.glDepthFunc(GL20.GL_NEVER);
            driver.glPixelStorei(GL20.GL_UNPACK_ALIGNMENT, 8);
            List<Integer> before = state();

            EffectRenderer renderer = new EffectRenderer();
            assertThat(state()).isEqualTo(before);
            EffectInstance image = new Scene("renderer: {texture: 'quarters.png', filter: 'nearest'}").instance;
            assertThat(colors(gl, () -> renderer.draw(image, perspective()))).containsExactly(RED, GREEN, BLACK);
            assertThat(state()).isEqualTo(before);
            renderer.dispose();
            assertThat(state()).isEqualTo(before);
        });
    }

    @Test
    void inThreeDimensionsTheSceneHidesParticlesButParticlesHideNothing() {
        Gl.run(gl -> {
            EffectRenderer renderer = new EffectRenderer();
            ShapeRenderer shapes = new ShapeRenderer();
            EffectInstance red = square(new EffectWorld(), RED);
            PerspectiveCamera camera = perspective();
            shapes.setProjectionMatrix(camera.combined);
            assertThat(colors(gl, () -> {
                        wall(shapes, Color.GREEN, 1);
                        renderer.draw(red, camera);
                    }))
                    .containsExactly(RED, GREEN, BLACK);
            assertThat(colors(gl, () -> {
                        renderer.draw(red, camera);
                        wall(shapes, Color.BLUE, -1);
                    }))
                    .containsExactly(RED, BLUE, BLACK);

            OrthographicCamera isometric = new OrthographicCamera(8, 8);
            isometric.position.z = 4;
            isometric.update();
            shapes.setProjectionMatrix(isometric.combined);
            for (boolean testing : new boolean[] {true, false}) {
                assertThat(colors(gl, () -> {
                            wall(shapes, Color.GREEN, 1);
                            GlState.set(GL20.GL_DEPTH_TEST, testing);
                            renderer.draw(red, isometric);
                        }))
                        .containsExactly(RED, testing ? GREEN : RED, BLACK);
            }
        });
    }

    @Test
    void theCameraPutsEffectsToSleepAndWakesThem() {
        Gl.run(gl -> {
            EffectRenderer renderer = new EffectRenderer();
            OrthographicCamera camera = new OrthographicCamera(8, 8);
            EffectWorld world = new EffectWorld();
            world.spawn(EffectLoader.load(Gdx.files.local("effects/candle.json")))
                    .play();
            for (int x : new int[] {0, 100, 0}) {
                camera.position.x = x;
                camera.update();
                renderer.update(world, camera, 0.1);
                renderer.draw(world, camera);
                assertThat(world.awakeCount()).isEqualTo(renderer.drawCalls()).isEqualTo(x == 0 ? 1 : 0);
            }
        });
    }

    @Test
    void aFrameAllocatesNothing() {
        Gl.run(gl -> {
            gl.profiler.disable();
            gl.clear(8, new Rgba(0));

            OrthographicCamera camera = new OrthographicCamera(8, 8);
            EffectWorld world = new EffectWorld();
            world.spawn(EffectLoader.load(Gdx.files.local("effects/magic-aura.json")))
                    .play()
                    .simulate(3);
            world.spawn(new Scene("main: {maxParticles: 3000, startSize: 0}, emission: {bursts: [{count: 3000}]}")
                            .instance.asset())
                    .play();
            for (EffectRenderer renderer :
                    List.of(new EffectRenderer(), gl.rendererWith(GL20.GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS, 0))) {
                Allocations.assertNone(5, frame -> {
                    renderer.update(world, camera, 1 / 60.0);
                    renderer.draw(world, camera);
                });
                assertThat(renderer.drawCalls()).isGreaterThan(1);
            }
        });
    }

    @Test
    void trimmingFreesImagesAndDisposalFreesEverything() {
        Gl.run(gl -> {
            OrthographicCamera camera = new OrthographicCamera(8, 8);
            EffectInstance image = new Scene(
                            "main: {maxParticles: 1500, startSize: 0}, emission: {bursts: [{count: 1500}]}",
                            "renderer: {texture: 'cutout.png', filter: 'nearest'}")
                    .instance;
            List<Long> before = objects();
            for (EffectRenderer renderer :
                    List.of(new EffectRenderer(), gl.rendererWith(GL20.GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS, 0))) {
                renderer.draw(image, camera);
                long textures = objects().get(0);
                renderer.trim();
                assertThat(objects().get(0)).isEqualTo(textures - 2);
                assertThat(colors(gl, () -> renderer.draw(image, camera))).containsExactly(WHITE, BLACK, BLACK);
                renderer.dispose();
                renderer.dispose();
                assertThatIllegalStateException().isThrownBy(() -> renderer.draw(image, camera));
            }
            assertThat(objects()).isEqualTo(before);
        });
    }

    /** These are the calls with which libGDX makes its objects again when Android has taken the context away. */
    @Test
    void drawsOnAfterItsObjectsAreMadeAgain() {
        Gl.run(gl -> {
            EffectRenderer renderer = new EffectRenderer();
            OrthographicCamera camera = new OrthographicCamera(8, 8);
            EffectInstance red = square(new EffectWorld(), RED);
            renderer.draw(red, camera);
            IntStream.range(1, 100).forEach(name -> {
                Gdx.gl.glDeleteTexture(name);
                Gdx.gl.glDeleteBuffer(name);
            });
            Mesh.invalidateAllMeshes(Gdx.app);
            Texture.invalidateAllTextures(Gdx.app);
            ShaderProgram.invalidateAllShaderPrograms(Gdx.app);
            assertThat(colors(gl, () -> renderer.draw(red, camera))).containsExactly(RED, RED, BLACK);
        });
    }

    private static EffectInstance square(EffectWorld world, int rgb) {
        EffectAsset asset = new Scene("").instance.asset();
        return world.spawn(asset).setTint(rgb << 8 | 0xFF).play();
    }

    private static PerspectiveCamera perspective() {
        PerspectiveCamera camera = new PerspectiveCamera(90, 1, 1);
        camera.position.z = 4;
        camera.update();
        return camera;
    }

    /** Draws a solid strip from the middle to the right edge, and leaves the depth test off. */
    private static void wall(ShapeRenderer shapes, Color color, float z) {
        Gdx.gl.glEnable(GL20.GL_DEPTH_TEST);
        shapes.identity();
        shapes.translate(0, 0, z);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        shapes.setColor(color);
        shapes.rect(0, -1, 9, 2);
        shapes.end();
        Gdx.gl.glDisable(GL20.GL_DEPTH_TEST);
    }

    /** What some drawing leaves just above the middle at X = −1 and X = 1, and near the top at X = 0. */
    static int[] colors(Gl gl, Runnable drawing) {
        gl.clear(Scene.SIDE, new Rgba(0));
        drawing.run();
        int[] rgb = gl.pixels(Scene.SIDE);
        return new int[] {rgb[30 * Scene.SIDE + 24], rgb[30 * Scene.SIDE + 40], rgb[8 * Scene.SIDE + 32]};
    }

    private static List<Integer> state() {
        List<Integer> found = new ArrayList<>();
        IntStream.of(SETTINGS).forEach(name -> found.add(get(name)));
        int active = get(GL20.GL_ACTIVE_TEXTURE);
        for (int unit = 0; unit < 8; unit++) {
            Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0 + unit);
            found.add(get(GL20.GL_TEXTURE_BINDING_2D));
            found.add(org.lwjgl.opengl.GL20.glGetVertexAttribi(unit, GL20.GL_VERTEX_ATTRIB_ARRAY_ENABLED));
        }
        Gdx.gl.glActiveTexture(active);
        return found;
    }

    private static int get(int name) {
        IntBuffer answer = BufferUtils.newIntBuffer(16);
        Gdx.gl.glGetIntegerv(name, answer);
        return answer.get(0);
    }

    /** The numbers of textures, buffers, programs and shaders that exist. */
    private static List<Long> objects() {
        GL20 driver = Gdx.gl;
        return Stream.<IntPredicate>of(driver::glIsTexture, driver::glIsBuffer, driver::glIsProgram, driver::glIsShader)
                .map(exists -> IntStream.range(1, 100).filter(exists).count())
                .toList();
    }
}
