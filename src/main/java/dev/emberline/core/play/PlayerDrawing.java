package dev.emberline.core.play;

import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.DrawableEmitter;
import dev.emberline.core.geometry.GeometryWriter;
import dev.emberline.core.motion.RunningEmitter;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.seek.Simulation;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Bounds;

/** Hands a player's emitters to the draw list, from back to front. */
final class PlayerDrawing {
    private final Player player;
    private final Bounds scratch = new Bounds();

    PlayerDrawing(Player player) {
        this.player = player;
    }

    void draw(DrawList list, Camera camera) {
        Simulation simulation = player.simulation;
        GeometryWriter writer = BatchList.of(list).writer;
        writer.begin(camera, player.context.pose, player.isOnScreen(), player.tint, player.context.inputs);
        for (int place = 0; place < simulation.size(); place++) {
            int index = simulation.compiled().drawnAt(place);
            RunningEmitter emitter = simulation.emitter(index);
            boolean halted = simulation.isHalted(index);
            boolean empty =
                    !halted && emitter.shownCount() == 0 && emitter.trails().count() == 0;
            if (!empty && !player.changes.isMuted(index) && (player.isOnScreen() || isSeen(index, camera))) {
                if (halted) {
                    // The camera has moved since the update, or is not one of the world's.
                    simulation.wake(index, player.time);
                    player.rouse();
                }
                DrawableEmitter drawable = player.changes.drawables[index];
                ParticleArrays shown = emitter.borrowShown();
                writer.addStrips(drawable, shown, emitter.trails(), emitter.shownInstant());
                writer.addQuads(drawable, shown);
            }
            if (simulation.compiled().endsSort(place)) {
                writer.flushSorted();
            }
        }
    }

    private boolean isSeen(int emitter, Camera camera) {
        scratch.clear();
        player.simulation.includeVisible(emitter, scratch);
        return camera.sees(scratch);
    }
}
