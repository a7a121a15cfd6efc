package dev.emberline.demo;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.emberline.gdx.EffectLoader;
import dev.emberline.gdx.EffectRenderer;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectWorld;

/** The smallest game, whose statements are the recipe in docs/libgdx.md. */
public final class Recipe extends ApplicationAdapter {
    private OrthographicCamera camera;
    private EffectRenderer renderer;
    private EffectWorld world;

    @Override
    public void create() {
        camera = new OrthographicCamera(8, 6); // in metres
        renderer = new EffectRenderer();
        world = new EffectWorld();
        EffectAsset campfire = EffectLoader.load(Gdx.files.internal("effects/campfire.json"));
        world.spawn(campfire).setPosition(0, -1, 0).play();
    }

    @Override
    public void render() {
        ScreenUtils.clear(Color.BLACK);
        renderer.update(world, camera, Gdx.graphics.getDeltaTime());
        renderer.draw(world, camera);
    }

    @Override
    public void dispose() {
        renderer.dispose();
    }
}
