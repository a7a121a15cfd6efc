package dev.emberline.demo;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.emberline.gdx.EffectLoader;
import dev.emberline.gdx.EffectRenderer;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import java.io.File;
import java.util.List;

/**
 * A small game that shows the libGDX back end: {@code ./mvnw -Pdemo}. A click fires sparks, or the effect whose file is
 * the argument. Lengths are metres, and the ground is at Y = 0.
 */
public final class Demo extends ApplicationAdapter {
    private static final String TORCH = "dev/emberline/effects/torch.json";
    private static final String RAIN = "dev/emberline/effects/rain.json";
    private static final String SPARKS = "dev/emberline/effects/sword-sparks.json";
    private static final String FIREBALL = "dev/emberline/demo/fireball.json";

    private static final float WIDTH = 12;
    private static final float HEIGHT = 6.75f;
    private static final float EYE_HEIGHT = 2.5f;
    private static final float FARTHEST = 40;

    /** The gallery's rain is 5.8 m wide. Two of it, made tall enough to start above the view, follow the camera. */
    private static final double RAIN_SCALE = 1.2;

    private static final double RAIN_WIDTH = 5.8 * RAIN_SCALE;

    /** Metres a second. */
    private static final float SCROLL_SPEED = 12;

    /** The share of its way to the pointer that the fireball still has to go after a second. */
    private static final double LAG = 0.005;

    private final Viewport viewport = new FitViewport(WIDTH, HEIGHT);
    private final EffectWorld world = new EffectWorld();
    private final Vector2 pointer = new Vector2();
    private final Vector2 ball = new Vector2(0, 3);
    private final String clicked;
    private AssetManager assets;
    private EffectRenderer renderer;
    private Scenery scenery;
    private Hud hud;
    private EffectInstance leftRain;
    private EffectInstance rightRain;
    private EffectInstance fireball;

    public Demo(String... args) {
        clicked = args.length == 0 ? SPARKS : new File(args[0]).getAbsolutePath();
    }

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setTitle("Emberline demo");
        configuration.setWindowedMode(Hud.WIDTH, Hud.HEIGHT);
        configuration.setForegroundFPS(60);
        configuration.disableAudio(true);
        new Lwjgl3Application(new Demo(args), configuration);
    }

    @Override
    public void create() {
        assets = new AssetManager(
                name -> new File(name).isAbsolute() ? Gdx.files.absolute(name) : Gdx.files.classpath(name));
        assets.setLoader(EffectAsset.class, new EffectLoader(assets.getFileHandleResolver()));
        List.of(TORCH, RAIN, FIREBALL, clicked).forEach(name -> assets.load(name, EffectAsset.class));
        assets.finishLoading();
        renderer = new EffectRenderer();
        scenery = new Scenery();

        for (int torch = -2; torch <= 2; torch++) {
            world.spawn(assets.get(TORCH))
                    .setPosition(torch * Scenery.BAY, 2, 0)
                    .play();
        }
        fireball =
                world.spawn(assets.get(FIREBALL)).setPosition(ball.x, ball.y, 0).play();
        leftRain = world.spawn(assets.get(RAIN)).setScale(RAIN_SCALE).play();
        rightRain = world.spawn(assets.get(RAIN)).setScale(RAIN_SCALE).play();
        hud = new Hud(intensity -> {
            leftRain.setInput("intensity", intensity);
            rightRain.setInput("intensity", intensity);
        });
        viewport.getCamera().position.y = EYE_HEIGHT;
        Gdx.input.setInputProcessor(new InputMultiplexer(hud, new Controls()));
    }

    @Override
    public void resize(int width, int height) {
        viewport.update(width, height);
        hud.resize(width, height);
    }

    @Override
    public void render() {
        float seconds = Gdx.graphics.getDeltaTime();
        Camera camera = viewport.getCamera();
        scroll(SCROLL_SPEED * seconds * (held(Keys.RIGHT, Keys.D) - held(Keys.LEFT, Keys.A)));
        viewport.apply();
        // A minimised window has no size, and so no place for the pointer.
        if (viewport.getScreenWidth() > 0) {
            viewport.unproject(pointer.set(Gdx.input.getX(), Gdx.input.getY()));
            ball.lerp(pointer, 1 - (float) Math.pow(LAG, seconds));
        }
        fireball.setPosition(ball.x, ball.y, 0);
        leftRain.setPosition(camera.position.x - RAIN_WIDTH / 2, 0, 0);
        rightRain.setPosition(camera.position.x + RAIN_WIDTH / 2, 0, 0);
        renderer.update(world, camera, seconds);

        ScreenUtils.clear(0.04f, 0.05f, 0.08f, 1);
        scenery.draw(camera);
        renderer.draw(world, camera);
        hud.draw(world, renderer.drawCalls());
    }

    @Override
    public void dispose() {
        hud.dispose();
        scenery.dispose();
        renderer.dispose();
        assets.dispose();
    }

    private void scroll(float distance) {
        Camera camera = viewport.getCamera();
        camera.position.x = MathUtils.clamp(camera.position.x + distance, -FARTHEST, FARTHEST);
    }

    private static int held(int key, int otherKey) {
        return Gdx.input.isKeyPressed(key) || Gdx.input.isKeyPressed(otherKey) ? 1 : 0;
    }

    private final class Controls extends InputAdapter {
        @Override
        public boolean touchDown(int x, int y, int finger, int button) {
            viewport.unproject(pointer.set(x, y));
            world.fire(assets.get(clicked), pointer.x, pointer.y, 0);
            return true;
        }

        @Override
        public boolean scrolled(float sideways, float down) {
            scroll(sideways + down);
            return true;
        }

        @Override
        public boolean keyDown(int key) {
            if (key == Keys.ESCAPE) {
                Gdx.app.exit();
            }
            return false;
        }
    }
}
