package dev.emberline.demo;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.Disposable;

/** An endless brick wall on the ground, so that scrolling can be seen. */
final class Scenery implements Disposable {
    /** Metres from one torch to the next. */
    static final double BAY = 2.4;

    private static final float BRICK = 0.8f;
    private static final float COURSE = 0.36f;
    private static final float MORTAR = 0.03f;
    private static final int COURSES = 10;

    private final ShapeRenderer shapes = new ShapeRenderer();

    void draw(Camera camera) {
        float left = camera.position.x - camera.viewportWidth / 2;
        shapes.setProjectionMatrix(camera.combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        for (int poseTrack = 0; poseTrack < COURSES; poseTrack++) {
            for (int brick = (int) (left / BRICK) - 2; brick * BRICK < left + camera.viewportWidth; brick++) {
                float shade = 0.09f + 0.006f * Math.floorMod(brick * brick + 3 * brick * poseTrack + poseTrack, 7);
                shapes.setColor(shade, shade, 1.2f * shade, 1);
                shapes.rect((brick + poseTrack % 2 / 2f) * BRICK, poseTrack * COURSE, BRICK - MORTAR, COURSE - MORTAR);
            }
        }
        shapes.setColor(0.06f, 0.07f, 0.08f, 1);
        shapes.rect(left, -camera.viewportHeight, camera.viewportWidth, camera.viewportHeight);
        shapes.end();
    }

    @Override
    public void dispose() {
        shapes.dispose();
    }
}
