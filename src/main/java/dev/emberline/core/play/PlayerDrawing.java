package dev.emberline.core.play;

import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.DrawableEmitter;
import dev.emberline.core.geometry.GeometryWriter;
import dev.emberline.core.math.Pose;
import dev.emberline.core.module.InstanceLook;
import dev.emberline.core.motion.RunningEmitter;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.core.pool.TrailStore;
import dev.emberline.core.seek.Simulation;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Bounds;

/** Hands a player's emitters to the draw list, from back to front. */
final class PlayerDrawing {
    private final Player player;
    private final Bounds scratch = new Bounds();
    private final ParticleRows rows = new ParticleRows();
    private final InstanceLook look = new InstanceLook();

    PlayerDrawing(Player player) {
        this.player = player;
    }

    void draw(DrawList list, Camera camera) {
        Simulation simulation = player.simulation;
        GeometryWriter writer = BatchList.of(list).writer;
        look.pose = player.context.pose;
        look.ySign = player.ySign();
        look.tint = player.tint;
        look.inputs = player.context.inputs;
        look.hue = player.hue;
        writer.begin(camera, look);
        for (int place = 0; place < simulation.size(); place++) {
            int index = simulation.compiled().drawnAt(place);
            RunningEmitter emitter = simulation.emitter(index);
            boolean halted = simulation.isHalted(index);
            if ((halted || !emitter.isEmpty())
                    && !player.changes.isMuted(index)
                    && (player.isOnScreen() || (!halted && seesOldest(emitter, camera)) || isSeen(index, camera))) {
                if (halted) {
                    // The camera has moved since the update, or is not one of the world's.
                    simulation.wake(index, player.time);
                    player.rouse();
                }
                DrawableEmitter drawable = player.changes.drawables[index];
                emitter.shown(rows);
                if (emitter.compiled.trails.isPresent()) {
                    writer.addTrails(drawable, rows, emitter.trails(), emitter.shownInstant());
                }
                look.time = emitter.step.time;
                writer.addBeams(drawable, rows);
                writer.addQuads(drawable, rows);
            }
            if (simulation.compiled().endsSort(place)) {
                writer.flushSorted();
            }
        }
    }

    /** Most emitters are well in view. One particle shows that, and saves working out the bounds of them all. */
    private boolean seesOldest(RunningEmitter emitter, Camera camera) {
        double x, y, z;
        if (emitter.shown(rows).count() > 0) {
            x = rows.column(Columns.X)[rows.from];
            y = rows.column(Columns.Y)[rows.from];
            z = rows.column(Columns.Z)[rows.from];
        } else {
            TrailStore trails = emitter.trails();
            x = trails.value(trails.slot(0), 0, 0);
            y = trails.value(trails.slot(0), 0, 1);
            z = trails.value(trails.slot(0), 0, 2);
        }
        Pose pose = player.context.pose;
        return emitter.compiled.inWorld
                ? camera.sees(x, y, z, 0)
                : camera.sees(pose.point(0, x, y, z), pose.point(1, x, y, z), pose.point(2, x, y, z), 0);
    }

    private boolean isSeen(int emitter, Camera camera) {
        scratch.clear();
        player.simulation.includeVisible(emitter, scratch);
        return camera.sees(scratch);
    }
}
