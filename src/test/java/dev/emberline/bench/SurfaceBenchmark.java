package dev.emberline.bench;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import dev.emberline.Effects;
import dev.emberline.backend.software.Rasterizer;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.gdx.EffectRenderer;
import dev.emberline.modules.Lighting;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.modules.RotationOverLifetime;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.tools.editor.Starters;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Meshes and materials: what they cost a game's processor, and the rasteriser against a software OpenGL driver. */
final class SurfaceBenchmark {
    private static final int WIDTH = 1280, HEIGHT = 720, ROCKS = 2000;

    static final List<Race> RACES =
            List.of(new Race("Step and submit 2,000 lit rocks", "the same as quads", 0.5, () -> {
                IdleGl.install("copied");
                return List.of(
                        debris(modules -> modules.with(ParticleMesh.KIND, ParticleMesh.Type.ROCK)
                                .with(ParticleMesh.SOLID, true)
                                .with(Lighting.AMOUNT, 1.0)),
                        debris(UnaryOperator.identity()));
            }));

    private SurfaceBenchmark() {}

    private static Runnable debris(UnaryOperator<ModuleSet> look) {
        EffectWorld world = new EffectWorld();
        OrthographicCamera camera = new OrthographicCamera(40, 40);
        EffectRenderer renderer = new EffectRenderer();
        world.spawn(Fountain.asset(
                        ROCKS,
                        modules -> look.apply(
                                modules.with(RotationOverLifetime.ANGULAR_VELOCITY_X, Scalar.between(90, 360)))))
                .play();
        Runnable frame = () -> {
            renderer.update(world, camera, Fountain.FRAME);
            renderer.draw(world, camera);
        };
        IntStream.range(0, Fountain.FILLING).forEach(count -> frame.run());
        Race.requireFull(world.particleCount(), ROCKS);
        return frame;
    }

    /** Prints the tornado's row. It needs a display, and Mesa's llvmpipe on one thread, which {@link Report} asks for. */
    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setWindowedMode(WIDTH, HEIGHT);
        configuration.setInitialVisible(false);
        configuration.disableAudio(true);
        new Lwjgl3Application(
                new ApplicationAdapter() {
                    @Override
                    public void create() {
                        System.out.println(new Race(
                                        "A tornado with mask, warp and ramp that fills the screen",
                                        Gdx.gl.glGetString(GL20.GL_RENDERER).split(" ", 2)[0],
                                        0.5,
                                        SurfaceBenchmark::tornado)
                                .run());
                        Gdx.app.exit();
                    }
                },
                configuration);
    }

    private static List<Runnable> tornado() {
        Emitter starter = Starters.emitters().stream()
                .filter(each -> each.name().equals("tornado"))
                .findFirst()
                .orElseThrow();
        Camera camera = new Camera().setPerspective(0, 3.1, 2.2, 0, 3.1, 0, 22, (double) WIDTH / HEIGHT);
        DrawList list = new DrawList();
        Effects.rig(Effect.of("", starter)).instance().seek(1).draw(list, camera);
        Rasterizer rasterizer = new Rasterizer(false);
        EffectRenderer renderer = new EffectRenderer();
        int[] argb = new int[WIDTH * HEIGHT];
        Runnable ours = () ->
                rasterizer.render(list, camera, WIDTH, HEIGHT, new Rgba(0xFF), Rasterizer.Alpha.PREMULTIPLIED, argb);
        ours.run();
        Race.requireFull(
                (int) IntStream.of(argb).filter(pixel -> pixel != 0xFF000000).count(), argb.length);
        return List.of(ours, () -> {
            Gdx.gl.glViewport(0, 0, WIDTH, HEIGHT);
            Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT | GL20.GL_DEPTH_BUFFER_BIT);
            renderer.draw(list, camera);
            Gdx.gl.glFinish();
        });
    }
}
