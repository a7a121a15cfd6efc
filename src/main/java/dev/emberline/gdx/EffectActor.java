package dev.emberline.gdx;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;

/**
 * Plays an effect in a scene2d stage. It is drawn in its place among the other actors, with its groups' transforms, clipping and alpha.
 *
 * <p>The effect stands at the actor's centre, and takes the actor's rotation, colour and horizontal scale; a negative scale mirrors
 * it. Particles in world space stay behind in the actor's group as the actor moves.
 */
public final class EffectActor extends Actor {
    private final EffectRenderer renderer;
    private final EffectInstance instance;
    private final float pixelsPerUnit;
    private final DrawList list = new DrawList();
    private final Matrix4 combined = new Matrix4();
    private final Camera view = new Camera();

    /** Billboards face this, and so turn and stretch with the group. It culls nothing. */
    private final Camera upright = new Camera().setOrthographic(0, 0, 1e9, 1e9);

    /** Where it stood when the effect was last placed. */
    private float placedX, placedY;

    private boolean placed;
    private boolean autoRemove;

    /**
     * It starts to play when it first acts.
     *
     * @param renderer can be shared, and stays yours to dispose of
     * @param pixelsPerUnit the stage's units in one of the effect's
     */
    public EffectActor(EffectRenderer renderer, EffectAsset asset, float pixelsPerUnit) {
        this.renderer = renderer;
        this.pixelsPerUnit = pixelsPerUnit;
        instance = new EffectInstance(asset).play();
        setTouchable(Touchable.disabled);
    }

    /** For stopping, restarting and inputs. The actor sets its pose and tint. */
    public EffectInstance instance() {
        return instance;
    }

    /** Has the actor leave its group once the effect has finished. */
    public EffectActor setAutoRemove(boolean on) {
        autoRemove = on;
        return this;
    }

    @Override
    public void act(float seconds) {
        super.act(seconds);
        place();
        if (instance.update(seconds).isFinished() && autoRemove) {
            remove();
        }
    }

    private void place() {
        placed = true;
        placedX = getX();
        placedY = getY();
        instance.setPosition(placedX + getWidth() / 2, placedY + getHeight() / 2)
                .setRotation(getRotation())
                .setScale(pixelsPerUnit * Math.abs(getScaleX()))
                .setFlipX(getScaleX() < 0);
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        if (!placed) {
            return;
        }
        list.clear();
        instance.setTint(GdxEffects.rgba(getColor(), parentAlpha)).draw(list, upright);
        // A group without a transform of its own adds its position to its children's, for as long as it draws them.
        combined.set(batch.getProjectionMatrix())
                .mul(batch.getTransformMatrix())
                .translate(getX() - placedX, getY() - placedY, 0);
        batch.flush();
        renderer.draw(list, view.set(combined.val));
    }
}
