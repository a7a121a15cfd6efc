package dev.emberline.core.play;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.motion.RunningEmitter;
import dev.emberline.core.seek.Simulation;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Painter;
import dev.emberline.math.Bounds;
import dev.emberline.modules.Trails;
import java.util.Optional;

/** Hands a player's emitters to the draw list, from back to front. */
final class PlayerDrawing {
    private final Player player;
    private final Bounds scratch = new Bounds();

    PlayerDrawing(Player player) {
        this.player = player;
    }

    void draw(DrawList list, Camera camera) {
        Simulation simulation = player.simulation;
        Painter painter = Painter.of(list);
        for (int place = 0; place < simulation.size(); place++) {
            int index = simulation.compiled().drawnAt(place);
            RunningEmitter emitter = simulation.emitter(index);
            scratch.clear();
            simulation.includeVisible(index, scratch);
            if (!player.changes.isMuted(index) && (player.isOnScreen() || camera.sees(scratch))) {
                if (simulation.isHalted(index)) {
                    // The camera has moved since the update, or is not one of the world's.
                    simulation.wake(index, player.time);
                    player.rouse();
                }
                paint(painter, camera, emitter, index);
            }
            if (simulation.compiled().endsSort(place)) {
                painter.flushSorted();
            }
        }
    }

    private void paint(Painter painter, Camera camera, RunningEmitter emitter, int index) {
        CompiledEmitter compiled = emitter.compiled();
        Optional<Trails.Style> trails = compiled.trails;
        painter.begin(
                camera,
                compiled.inWorld ? null : player.context.pose,
                player.isOnScreen(),
                player.tint,
                compiled.style);
        if (trails.isPresent()) {
            painter.trails(
                    trails.get(),
                    player.changes.texture(index, true),
                    emitter.shown(),
                    emitter.trails(),
                    emitter.shownInstant(),
                    player.context.inputs);
        }
        painter.quads(emitter.shown(), player.changes.texture(index, false), compiled.tiles);
    }
}
