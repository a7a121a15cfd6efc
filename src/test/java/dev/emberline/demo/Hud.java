package dev.emberline.demo;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.emberline.gdx.EffectActor;
import dev.emberline.gdx.EffectLoader;
import dev.emberline.gdx.EffectRenderer;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.runtime.WorldStats;
import java.util.function.DoubleConsumer;

/** The counts, the help and the rain's slider, in pixels. */
final class Hud extends InputAdapter implements Disposable {
    static final int WIDTH = 960;
    static final int HEIGHT = 540;

    private static final float MARGIN = 16;
    private static final float MOST_RAIN = 3;
    private static final String HELP =
            "Click: fire     Right button: lightning     Space: thruster     N: next level     Q: quality     Wheel, A, D: scroll";

    private final Viewport viewport = new FitViewport(WIDTH, HEIGHT);
    private final SpriteBatch batch = new SpriteBatch();
    private final ShapeRenderer shapes = new ShapeRenderer();
    private final BitmapFont font = new BitmapFont();
    private final StringBuilder counts = new StringBuilder();
    private final Rectangle slider = new Rectangle(WIDTH - 230, HEIGHT - 38, 210, 32);
    private final Vector2 pointer = new Vector2();
    private final DoubleConsumer setRain;
    private final WorldStats stats = new WorldStats();
    private final Stage stage = new Stage(viewport, batch);
    private String notice = "Save one of its effects in the editor, and it reloads here";
    private float rain = 1;
    private boolean sliding;

    Hud(EffectRenderer renderer, DoubleConsumer setRain) {
        this.setRain = setRain;
        Group badge = new Group();
        badge.addActor(
                new EffectActor(renderer, EffectLoader.load(Gdx.files.internal("effects/coin-sparkle.json")), 30));
        badge.setPosition(WIDTH - 50, 60);
        badge.addAction(Actions.forever(Actions.sequence(Actions.scaleTo(1.4f, 1.4f, 1), Actions.scaleTo(1, 1, 1))));
        stage.addActor(badge);
    }

    void say(String text) {
        notice = text;
    }

    void resize(int width, int height) {
        viewport.update(width, height, true);
    }

    void draw(EffectWorld world, int drawCalls, float seconds) {
        viewport.apply();
        stage.act(seconds);
        stage.draw();
        world.stats(stats);
        float middle = slider.y + slider.height / 2;
        shapes.setProjectionMatrix(viewport.getCamera().combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        shapes.setColor(Color.GRAY);
        shapes.rect(slider.x, middle - 2, slider.width, 4);
        shapes.setColor(Color.SKY);
        shapes.circle(slider.x + slider.width * rain / MOST_RAIN, middle, 8, 24);
        shapes.end();

        counts.setLength(0);
        counts.append("Awake: ").append(stats.awake()).append(" of ").append(stats.instances());
        counts.append("     Particles: ")
                .append(stats.particles())
                .append("     Dropped: ")
                .append(stats.dropped());
        counts.append("     Update: ")
                .append(Math.round(1e6 * stats.updateSeconds()))
                .append(" µs     Draw calls: ")
                .append(drawCalls);
        batch.setProjectionMatrix(viewport.getCamera().combined);
        batch.begin();
        font.draw(batch, counts, MARGIN, HEIGHT - MARGIN);
        font.draw(batch, notice, MARGIN, HEIGHT - MARGIN - font.getLineHeight(), WIDTH - 2 * MARGIN, Align.left, true);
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
        stage.dispose();
        font.dispose();
        shapes.dispose();
        batch.dispose();
    }
}
