package dev.emberline.bench;

import dev.emberline.draw.Camera;
import dev.emberline.modules.Main;
import dev.emberline.pool.Space;
import dev.emberline.runtime.CullingGroup;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;

/** Copies of the fountain in a row, and a camera that sees all of them or none. Those in world space never sleep. Running it plays one frame. */
final class FountainRow implements Runnable {
    static final int SYSTEMS = 120;
    static final int PARTICLES = 1000;

    final EffectWorld world = new EffectWorld();
    private final Camera camera = new Camera();
    private final CullingGroup group = new CullingGroup(camera);

    FountainRow(int copies, Space space, boolean spheres, boolean seen) {
        EffectAsset asset = Fountain.asset(
                PARTICLES,
                modules -> modules.with(Main.SIMULATION_SPACE, space)
                        .with(
                                Main.CULLING_MODE,
                                space == Space.WORLD ? Main.CullingMode.ALWAYS_SIMULATE : Main.CullingMode.AUTOMATIC));
        world.addCamera(camera);
        look(true);
        for (int i = 0; i < copies; i++) {
            EffectInstance instance =
                    world.spawn(asset).setSeed(i).setPosition(20 * i, 0, 0).play();
            if (spheres) {
                group.cull(instance, 15);
            }
        }
        world.update(Fountain.FILLING * Fountain.FRAME);
        Race.requireFull(world.particleCount(), copies * PARTICLES);
        look(seen);
    }

    void look(boolean seen) {
        camera.setOrthographic(0, seen ? 0 : 1000, 1e6, 100);
    }

    @Override
    public void run() {
        group.update();
        world.update(Fountain.FRAME);
    }
}
