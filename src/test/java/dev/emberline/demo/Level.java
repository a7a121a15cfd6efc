package dev.emberline.demo;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import dev.emberline.gdx.EffectLoader;
import dev.emberline.gdx.GdxEffects;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import java.io.File;
import java.util.List;
import java.util.stream.Stream;

/** One level's effects: torches, rain, a fireball that follows the pointer, and a chain of lightning that ends at it. */
final class Level implements Disposable {
    private static final String TORCH = "effects/torch.json",
            RAIN = "effects/rain.json",
            ARC = "effects/lightning-arc.json";
    private static final String FIREBALL = "src/test/resources/dev/emberline/demo/fireball.json";
    private static final int LINKS = 3, MOST_CLICKED = 8;

    /** The gallery's rain is 5.8 m wide. Two of it, made tall enough to start above the view, follow the camera. */
    private static final double RAIN_SCALE = 1.2, RAIN_WIDTH = 5.8 * RAIN_SCALE * Demo.PIXELS_PER_METRE;

    /** The share of its way to the pointer that the fireball still has to go after a second. */
    private static final double LAG = 0.005;

    private static final float TORCH_HEIGHT = 160;

    private final AssetManager assets = new AssetManager(name -> Gdx.files.absolute(new File(name).getAbsolutePath()));
    private final EffectWorld world;
    private final EffectAsset clicked;
    private final EffectInstance fireball;
    private final List<EffectInstance> rain, chain;
    private final Vector2 ball = new Vector2(0, 240), link = new Vector2();

    Level(EffectWorld world, int number, String clickedFile) {
        this.world = world;
        assets.setLoader(EffectAsset.class, new EffectLoader(assets.getFileHandleResolver()));
        List.of(TORCH, RAIN, ARC, FIREBALL, clickedFile).forEach(name -> assets.load(name, EffectAsset.class));
        assets.finishLoading();
        clicked = assets.get(clickedFile);
        world.setInstanceLimit(clicked, MOST_CLICKED);
        for (int torch = -2; torch <= 2; torch++) {
            world.spawn(assets.get(TORCH))
                    .setPosition(torch * Scenery.BAY, TORCH_HEIGHT)
                    .setHue(110.0 * number)
                    .play();
        }
        fireball = GdxEffects.setPosition(world.spawn(assets.get(FIREBALL)), ball)
                .setImportance(1)
                .play();
        rain = Stream.generate(
                        () -> world.spawn(assets.get(RAIN)).setScale(RAIN_SCALE).play())
                .limit(2)
                .toList();
        chain = Stream.generate(
                        () -> world.spawn(assets.get(ARC)).setVisible(false).play())
                .limit(LINKS)
                .toList();
    }

    void follow(float cameraX, Vector2 pointer, float seconds) {
        GdxEffects.setPosition(fireball, ball.lerp(pointer, 1 - (float) Math.pow(LAG, seconds)));
        rain.get(0).setPosition(cameraX - RAIN_WIDTH / 2, 0);
        rain.get(1).setPosition(cameraX + RAIN_WIDTH / 2, 0);
        // The chain leaps from torch to torch, and from the last to the pointer.
        for (int i = 0; i < LINKS; i++) {
            chain.get(i).setPosition((i - 2) * Scenery.BAY, TORCH_HEIGHT);
            GdxEffects.aim(
                    chain.get(i), "target", i == LINKS - 1 ? pointer : link.set((i - 1) * Scenery.BAY, TORCH_HEIGHT));
        }
    }

    void setLightning(boolean on) {
        chain.forEach(arc -> arc.setVisible(on));
    }

    void setRain(double intensity) {
        rain.forEach(half -> half.setInput("intensity", intensity));
    }

    void switchThruster() {
        fireball.setEmitting(!fireball.isEmitting());
    }

    void fire(Vector2 at) {
        GdxEffects.fire(world, clicked, at);
    }

    @Override
    public void dispose() {
        assets.dispose();
    }
}
