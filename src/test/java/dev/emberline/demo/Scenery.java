package dev.emberline.demo;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.utils.Disposable;

/** An endless brick wall on the ground, so that scrolling can be seen. */
final class Scenery implements Disposable {
    /** Pixels from one torch to the next. */
    static final float BAY = 192;

    /** The rain bounces off it. */
    static final Rectangle CRATE = new Rectangle(230, 0, 110, 80);

    private static final float BRICK = 64, COURSE = 29, MORTAR = 2;
    private static final int COURSES = 10;

    private final ShapeRenderer shapes = new ShapeRenderer();

    void draw(Camera camera) {
        float left = camera.position.x - camera.viewportWidth / 2;
        shapes.setProjectionMatrix(camera.combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        for (int course = 0; course < COURSES; course++) {
            for (int brick = (int) (left / BRICK) - 2; brick * BRICK < left + camera.viewportWidth; brick++) {
                float shade = 0.09f + 0.006f * Math.floorMod(brick * brick + 3 * brick * course + course, 7);
                shapes.setColor(shade, shade, 1.2f * shade, 1);
                shapes.rect((brick + course % 2 / 2f) * BRICK, course * COURSE, BRICK - MORTAR, COURSE - MORTAR);
            }
        }
        shapes.setColor(0.06f, 0.07f, 0.08f, 1);
        shapes.rect(left, -camera.viewportHeight, camera.viewportWidth, camera.viewportHeight);
        shapes.setColor(0.24f, 0.16f, 0.09f, 1);
        shapes.rect(CRATE.x, CRATE.y, CRATE.width, CRATE.height);
        shapes.end();
    }

    @Override
    public void dispose() {
        shapes.dispose();
    }
}
