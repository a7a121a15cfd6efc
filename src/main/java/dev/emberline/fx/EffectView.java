package dev.emberline.fx;

import dev.emberline.core.math.Nanos;
import dev.emberline.draw.Camera;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.software.SoftwareRenderer;
import java.nio.IntBuffer;
import java.util.function.BiConsumer;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * A node that plays a world of effects over whatever lies behind it.
 *
 * <pre>{@code
 * EffectView view = new EffectView();
 * root.getChildren().add(view);
 * root.setOnMouseClicked(click -> view.fire(sparks, click.getX(), click.getY()));
 * }</pre>
 *
 * <p>It plays while its window shows, and needs no disposal. The mouse passes through it. The world's origin is at its centre, with Y up
 * and 100 pixels to a unit. Use it and its world on the JavaFX thread.
 */
public final class EffectView extends Region {
    private final EffectWorld world = new EffectWorld();
    private final SoftwareRenderer renderer = new SoftwareRenderer();
    private final Camera camera = new Camera();
    private final ImageView picture = new ImageView();

    /** It is a field because a binding that nothing holds is collected. */
    private final ObservableValue<Boolean> showing = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::showingProperty)
            .orElse(false);

    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            double seconds = lastFrame == 0 ? 0 : Nanos.seconds(now - lastFrame);
            lastFrame = now;
            advance(seconds);
        }
    };

    private @Nullable PixelBuffer<IntBuffer> pixels;
    private BiConsumer<Camera, Double> framing = (view, aspect) -> frameFlat();
    private double pixelsPerUnit = 100;
    private long lastFrame;

    public EffectView() {
        setMouseTransparent(true);
        setPrefSize(400, 300);
        picture.setManaged(false);
        getChildren().add(picture);
        world.addCamera(camera);
        showing.addListener((property, was, is) -> {
            lastFrame = 0;
            if (is) {
                timer.start();
            } else {
                timer.stop();
            }
        });
    }

    /** Fire and spawn effects here. The view updates it. */
    public EffectWorld world() {
        return world;
    }

    /** For the background, the bloom and the light. */
    public SoftwareRenderer renderer() {
        return renderer;
    }

    /** Shows the world flat, with some pixels to one of its units. */
    public void setPixelsPerUnit(double count) {
        if (!(count > 0 && Double.isFinite(count))) {
            throw new IllegalArgumentException("the pixels in a unit must be above 0, but are " + count);
        }
        pixelsPerUnit = count;
        framing = (view, aspect) -> frameFlat();
    }

    /** Has a function of yours set the camera before each frame, as for a 3D view. It is given the view's width ÷ height. */
    public void setCamera(BiConsumer<Camera, Double> framer) {
        framing = framer;
    }

    /** Plays a one-shot at a point in this node's own coordinates, in the flat view. */
    public void fire(EffectAsset asset, double x, double y) {
        world.fire(asset, worldX(x), worldY(y));
    }

    /** The place in the world of one of this node's own coordinates, in the flat view. */
    public double worldX(double x) {
        return (x - getWidth() / 2) / pixelsPerUnit;
    }

    public double worldY(double y) {
        return (getHeight() / 2 - y) / pixelsPerUnit;
    }

    private void frameFlat() {
        camera.setOrthographic(0, 0, getWidth() / pixelsPerUnit, getHeight() / pixelsPerUnit);
    }

    private void advance(double seconds) {
        boolean hasArea = getWidth() >= 1 && getHeight() >= 1;
        if (hasArea) {
            framing.accept(camera, getWidth() / getHeight());
        }
        world.update(seconds);
        if (hasArea && isVisible()) {
            paint();
        }
    }

    private void paint() {
        Window window = getScene().getWindow();
        int width = (int) Math.ceil(getWidth() * window.getRenderScaleX()),
                height = (int) Math.ceil(getHeight() * window.getRenderScaleY());
        if (pixels == null || pixels.getWidth() != width || pixels.getHeight() != height) {
            pixels = new PixelBuffer<>(
                    width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
            picture.setImage(new WritableImage(pixels));
        }
        picture.setFitWidth(getWidth());
        picture.setFitHeight(getHeight());
        pixels.updateBuffer(buffer -> {
            renderer.draw(world, camera, width, height, buffer.getBuffer().array());
            return null;
        });
    }
}
