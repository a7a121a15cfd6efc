package dev.emberline.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GLTexture;
import com.badlogic.gdx.utils.Disposable;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.SceneLight;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import org.jspecify.annotations.Nullable;

/**
 * Draws effects in a libGDX game, as the editor shows them. One serves any number of worlds and cameras.
 *
 * <pre>{@code
 * renderer.update(world, camera, Gdx.graphics.getDeltaTime());
 * renderer.draw(world, camera);
 * }</pre>
 *
 * <p>Drawing leaves the OpenGL state as it found it, so it may come between a batch's {@code begin} and {@code end}:
 * call the batch's {@code flush} first, or the sprites that it still holds will land in front.
 *
 * <p>With a perspective camera, particles are hidden by what is nearer in the depth buffer. With an orthographic one
 * they are only if {@code GL_DEPTH_TEST} is on; otherwise its near and far planes are ignored too. Only solid meshes write depth. Where the scene has no depth of its own, the depth buffer is cleared for them.
 *
 * <p>Make and use it on the rendering thread. Once its buffers have grown to fit, it allocates nothing.
 */
public final class EffectRenderer implements Disposable {
    private final dev.emberline.draw.Camera view = new dev.emberline.draw.Camera();
    private final DrawList list = new DrawList();
    private @Nullable BatchRenderer batches;
    private int drawCalls;

    /** Needs the OpenGL context: make it in {@code create}, or later. */
    public EffectRenderer() {
        batches = new BatchRenderer();
        BatchList.of(list).largestPool = batches.largestPool();
    }

    /** Plays a world on, and lets the effects sleep that neither this camera nor any of the world's own can see. */
    public void update(EffectWorld world, Camera camera, double seconds) {
        world.addCamera(view.set(camera.combined.val));
        try {
            world.update(seconds);
        } finally {
            world.removeCamera(view);
        }
    }

    /** Draws every layer that is not screen-space. */
    public void draw(EffectWorld world, Camera camera) {
        world.draw(emptyList(), view.set(camera.combined.val));
        draw(list, view);
    }

    /** Draws one layer. For a screen-space one, pass a camera in pixels with Y down: {@code setToOrtho(true)}. */
    public void draw(EffectWorld world, Camera camera, int layer) {
        world.draw(emptyList(), view.set(camera.combined.val), layer);
        draw(list, view);
    }

    /** Draws one instance, whether it stands alone or belongs to a world. */
    public void draw(EffectInstance instance, Camera camera) {
        instance.draw(emptyList(), view.set(camera.combined.val));
        draw(list, view);
    }

    /**
     * Draws a list that you have filled yourself, with the camera that you filled it for.
     *
     * @throws IllegalStateException after {@link #dispose}, as do the other ways to draw
     */
    public void draw(DrawList items, dev.emberline.draw.Camera camera) {
        BatchRenderer live = batches();
        drawCalls = BatchList.of(items).isEmpty() ? 0 : live.draw(items, camera);
    }

    /** The light that shades emitters with a Lighting module. A list that you fill yourself has its own. */
    public SceneLight light() {
        return list.light();
    }

    /** Lets refracting emitters copy the part of the frame that lies behind them. Until then they are not drawn. */
    public void setRefraction(boolean on) {
        batches().surfaces.refracts = on;
    }

    /**
     * Lets Soft fade read the scene's depth, from a copy of the depth buffer.
     *
     * @throws IllegalStateException on OpenGL ES, which cannot copy depth; use {@link #setSceneDepth} there
     */
    public void setSoftFade(boolean on) {
        if (on && !GlState.isDesktop()) {
            throw new IllegalStateException(
                    "OpenGL ES cannot copy the depth buffer; pass a depth texture to setSceneDepth");
        }
        batches().surfaces.copiesDepth = on;
    }

    /** Lets Soft fade read the scene's depth from a texture that covers the viewport and is not being drawn to; or from none. */
    public void setSceneDepth(@Nullable GLTexture depth) {
        batches().surfaces.sceneDepth = depth;
    }

    private BatchRenderer batches() {
        if (batches == null) {
            throw new IllegalStateException("this renderer has been disposed of");
        }
        return batches;
    }

    /** The OpenGL draw calls that the last {@code draw} made. */
    public int drawCalls() {
        return drawCalls;
    }

    /** Frees the graphics card's copies of textures, as after leaving a level. One that is drawn again is sent again. */
    public void trim() {
        list.clear();
        if (batches != null) {
            batches.trim();
        }
    }

    /** Frees every OpenGL object that it has made. The game's atlases are left alone. */
    @Override
    public void dispose() {
        if (batches != null) {
            batches.dispose();
            batches = null;
        }
    }

    private DrawList emptyList() {
        list.clear();
        return list;
    }
}
