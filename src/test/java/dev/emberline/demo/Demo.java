package dev.emberline.demo;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.emberline.gdx.EffectRenderer;
import dev.emberline.runtime.EffectWorld;

/**
 * A small game that shows the libGDX back end: {@code ./mvnw -Pdemo}. It counts in pixels, and the ground is at Y = 0. A click fires
 * the effect whose file is the argument. Effects are read from {@code effects/}, and reload when they are saved.
 */
public final class Demo extends ApplicationAdapter {
    static final int PIXELS_PER_METRE = 80;

    private static final float EYE_HEIGHT = 200, FARTHEST = 3200, SCROLL_SPEED = 960;
    private static final int MOST_PARTICLES = 4000;

    private final Viewport viewport = new FitViewport(Hud.WIDTH, Hud.HEIGHT);
    private final EffectWorld world = new EffectWorld();
    private final Vector2 pointer = new Vector2();
    private final String clicked;

    private EffectRenderer renderer;
    private Scenery scenery;
    private Hud hud;
    private Level level;
    private int levels;
    private boolean lowQuality;

    public Demo(String... args) {
        clicked = args.length == 0 ? "effects/sword-sparks.json" : args[0];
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
        renderer = new EffectRenderer();
        scenery = new Scenery();
        hud = new Hud(renderer, intensity -> level.setRain(intensity));
        world.setPixelsPerUnit(PIXELS_PER_METRE);
        world.setParticleLimit(MOST_PARTICLES);
        world.setHotReload(hud::say);
        world.addCollider()
                .rectangle(Scenery.CRATE.width, Scenery.CRATE.height)
                .setPosition(Scenery.CRATE.x + Scenery.CRATE.width / 2, Scenery.CRATE.height / 2);
        level = new Level(world, levels, clicked);
        viewport.getCamera().position.y = EYE_HEIGHT;
        Gdx.input.setInputProcessor(new InputMultiplexer(hud, new Controls()));
    }

    private void nextLevel() {
        world.clear();
        level.dispose();
        renderer.trim();
        level = new Level(world, ++levels, clicked);
        hud.say("Level " + (levels + 1));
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
        }
        level.follow(camera.position.x, pointer, seconds);
        level.setLightning(Gdx.input.isButtonPressed(Buttons.RIGHT));
        renderer.update(world, camera, seconds);

        ScreenUtils.clear(0.04f, 0.05f, 0.08f, 1);
        scenery.draw(camera);
        renderer.draw(world, camera);
        hud.draw(world, renderer.drawCalls(), seconds);
    }

    @Override
    public void dispose() {
        world.clear();
        level.dispose();
        hud.dispose();
        scenery.dispose();
        renderer.dispose();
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
            if (button == Buttons.LEFT) {
                level.fire(viewport.unproject(pointer.set(x, y)));
            }
            return true;
        }

        @Override
        public boolean scrolled(float sideways, float down) {
            scroll(PIXELS_PER_METRE * (sideways + down));
            return true;
        }

        @Override
        public boolean keyDown(int key) {
            switch (key) {
                case Keys.ESCAPE -> Gdx.app.exit();
                case Keys.SPACE -> level.switchThruster();
                case Keys.N -> nextLevel();
                case Keys.Q -> {
                    lowQuality = !lowQuality;
                    world.setQuality(lowQuality ? 0.3 : 1);
                    hud.say(lowQuality ? "Low quality" : "Full quality");
                }
                default -> {}
            }
            return false;
        }
    }
}
