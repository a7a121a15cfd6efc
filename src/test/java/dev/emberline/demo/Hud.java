package dev.emberline.demo;

import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.emberline.runtime.EffectWorld;
import java.util.function.DoubleConsumer;

/** The counts, the help and the rain's slider, in pixels. */
final class Hud extends InputAdapter implements Disposable {
    static final int WIDTH = 960;
    static final int HEIGHT = 540;

    private static final float MARGIN = 16;
    private static final float MOST_RAIN = 3;
    private static final String HELP =
            "Click to fire      Move the pointer to steer the fireball      Scroll with the wheel, the arrows or A and D";

    private final Viewport viewport = new FitViewport(WIDTH, HEIGHT);
    private final SpriteBatch batch = new SpriteBatch();
    private final ShapeRenderer shapes = new ShapeRenderer();
    private final BitmapFont font = new BitmapFont();
    private final StringBuilder counts = new StringBuilder();
    private final Rectangle slider = new Rectangle(WIDTH - 230, HEIGHT - 38, 210, 32);
    private final Vector2 pointer = new Vector2();
    private final DoubleConsumer setRain;
    private float rain = 1;
    private boolean sliding;

    Hud(DoubleConsumer setRain) {
        this.setRain = setRain;
    }

    void resize(int width, int height) {
        viewport.update(width, height, true);
    }

    void draw(EffectWorld world, int drawCalls) {
        viewport.apply();
        float middle = slider.y + slider.height / 2;
        shapes.setProjectionMatrix(viewport.getCamera().combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        shapes.setColor(Color.GRAY);
        shapes.rect(slider.x, middle - 2, slider.width, 4);
        shapes.setColor(Color.SKY);
        shapes.circle(slider.x + slider.width * rain / MOST_RAIN, middle, 8, 24);
        shapes.end();

        counts.setLength(0);
        counts.append("Awake effects: ")
                .append(world.awakeCount())
                .append(" of ")
                .append(world.instanceCount());
        counts.append("      Particles: ").append(world.particleCount());
        counts.append("      Draw calls: ").append(drawCalls);
        batch.setProjectionMatrix(viewport.getCamera().combined);
        batch.begin();
        font.draw(batch, counts, MARGIN, HEIGHT - MARGIN);
        font.draw(batch, "Rain", slider.x - 3 * MARGIN, HEIGHT - MARGIN);
        font.draw(batch, HELP, MARGIN, MARGIN + font.getCapHeight());
        batch.end();
    }

    @Override
    public boolean touchDown(int x, int y, int finger, int button) {
        sliding = slider.contains(viewport.unproject(pointer.set(x, y)));
        return touchDragged(x, y, finger);
    }

    @Override
    public boolean touchDragged(int x, int y, int finger) {
        if (sliding) {
            float share = (viewport.unproject(pointer.set(x, y)).x - slider.x) / slider.width;
            rain = MOST_RAIN * MathUtils.clamp(share, 0, 1);
            setRain.accept(rain);
        }
        return sliding;
    }

    @Override
    public void dispose() {
        font.dispose();
        shapes.dispose();
        batch.dispose();
    }
}
