package dev.emberline.bench;

import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.images.ImageFolder;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/**
 * Many instances of some effects, all in view. Running it plays one frame and fills the draw list. It uses only the public
 * API, so that it can also be loaded beside another release's jar.
 */
public final class GameScene implements Runnable, IntSupplier {
    static final double FRAME = 1 / 59.3;
    static final int COPIES = 10;

    /** Each instance of a real file is restarted once in this many frames, which is 3 s. */
    static final int PERIOD = 178;

    final EffectWorld world = new EffectWorld();
    private final Camera camera = new Camera().setOrthographic(0, 0, 4000, 4000);
    private final DrawList list = new DrawList();
    private final List<EffectInstance> restarted = new ArrayList<>();
    private final List<EffectAsset> fired = new ArrayList<>();
    private int frame;

    /**
     * Sets it up, and plays until it is steady.
     *
     * @param restarts whether copies of every effect are restarted in turn. Otherwise the looping ones play on, and one of the
     *     others is fired in each frame.
     */
    public GameScene(List<Path> files, boolean restarts) throws IOException {
        world.addCamera(camera);
        for (Path file : files) {
            EffectAsset asset = EffectAsset.load(file).withTextures(ImageFolder.beside(file));
            if (!restarts && !asset.isLooping()) {
                fired.add(asset);
                continue;
            }
            for (int copy = 0; copy < COPIES; copy++) {
                EffectInstance instance =
                        world.spawn(asset).setSeed(copy).setPosition(copy, 0, 0).play();
                if (restarts) {
                    restarted.add(instance);
                }
            }
        }
        IntStream.range(0, 2 * PERIOD).forEach(count -> run());
    }

    static boolean isDue(int instance, int instances, int frame) {
        return instance * PERIOD / instances == frame % PERIOD;
    }

    /** Does what the game does in a frame, before the update. */
    void script() {
        for (int i = 0; i < restarted.size(); i++) {
            if (isDue(i, restarted.size(), frame)) {
                restarted.get(i).clear().play();
            }
        }
        if (!fired.isEmpty()) {
            world.fire(fired.get(frame % fired.size()), frame % 20, 0, 0);
        }
        frame++;
    }

    @Override
    public void run() {
        script();
        world.update(FRAME);
        list.clear();
        world.draw(list, camera);
    }

    /** The living particles. */
    @Override
    public int getAsInt() {
        return world.particleCount();
    }
}
