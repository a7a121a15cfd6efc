package dev.emberline.core.play;

import dev.emberline.sim.Blueprint;
import dev.emberline.math.Bounds;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import java.util.Optional;
import dev.emberline.draw.Painter;
import dev.emberline.sim.Run;
import dev.emberline.sim.Simulation;
import dev.emberline.modules.Trails;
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
            int emitter = simulation.compiled().drawnAt(place);
            Run run = simulation.run(emitter);
            scratch.clear();
            simulation.includeVisible(emitter, scratch);
            if (!player.changes.isMuted(emitter) && (player.isOnScreen() || camera.sees(scratch))) {
                if (simulation.isHalted(emitter)) {
                    // The camera has moved since the update, or is not one of the world's.
                    simulation.wake(emitter, player.time);
                    player.rouse();
                }
                paint(painter, camera, run, emitter);
            }
            if (simulation.compiled().endsSort(place)) {
                painter.flushSorted();
            }
        }
    }

    private void paint(Painter painter, Camera camera, Run run, int emitter) {
        Blueprint blueprint = run.blueprint();
        Optional<Trails.Style> trails = blueprint.trails;
        painter.begin(camera, blueprint.inWorld ? null : player.context.pose, player.isOnScreen(), player.tint, blueprint.style);
        if (trails.isPresent()) {
            painter.trails(
                    trails.get(),
                    player.changes.texture(emitter, true),
                    run.shown(),
                    run.trails(),
                    run.shownInstant(),
                    player.context.inputs);
        }
        painter.quads(run.shown(), player.changes.texture(emitter, false), blueprint.tiles);
    }
}
