package dev.emberline.modules;

import dev.emberline.math.Pose;
import dev.emberline.param.Settings;
import dev.emberline.pool.Solid;
import dev.emberline.pool.Step;
import java.util.List;
import java.util.stream.Stream;

/** A module's own colliders or volumes, and the means to bring them and the game's into simulation space. */
public final class Solids {
    private static final ThreadLocal<Placed> PLACED = ThreadLocal.withInitial(Placed::new);

    private final List<Solid> own;
    private final List<Anchor> anchors;

    /** Solids in simulation space. A thread reuses one for every step. */
    static final class Placed {
        Solid[] solids = new Solid[0];
        int count;
        final double[] normal = new double[3];

        /** Whether a particle is within a distance of any solid. */
        boolean within(double distance, float[][] position, int i) {
            for (int s = 0; s < count; s++) {
                if (solids[s].distance(position[0][i], position[1][i], position[2][i], normal) <= distance) {
                    return true;
                }
            }
            return false;
        }
    }

    Solids(List<Settings<Volume>> volumes, Guide.Role role, Program program) {
        program.need(Program.Need.SURROUNDINGS);
        own = volumes.stream().map(Volume::solid).toList();
        anchors = volumes.stream().map(volume -> volume.get(Volume.SPACE)).toList();
        volumes.forEach(volume -> program.guides.add(Volume.guide(role, volume)));
    }

    /** How deep a point of the effect lies in the solids, all added up, in the effect's units. */
    public double depth(Pose point, Pose effect, List<Solid> added) {
        double[] normal = PLACED.get().normal;
        double x = point.x(), y = point.y(), z = point.z(), depth = 0;
        double worldX = effect.point(0, x, y, z), worldY = effect.point(1, x, y, z), worldZ = effect.point(2, x, y, z);
        if (effect.scale() == 0) {
            return 0;
        }
        for (int i = 0; i < own.size() + added.size(); i++) {
            Solid solid = i < own.size() ? own.get(i) : added.get(i - own.size());
            boolean inEffect = i < own.size() && anchors.get(i) == Anchor.EFFECT;
            depth -= Math.min(
                    0,
                    inEffect
                            ? solid.distance(x, y, z, normal)
                            : solid.distance(worldX, worldY, worldZ, normal) / effect.scale());
        }
        return depth;
    }

    Placed place(Step step, List<Solid> added) {
        Placed placed = PLACED.get();
        placed.count = own.size() + added.size();
        if (placed.count > placed.solids.length) {
            placed.solids = Stream.generate(Solid::new).limit(2L * placed.count).toArray(Solid[]::new);
        }
        for (int i = 0; i < own.size(); i++) {
            placed.solids[i].place(own.get(i), anchors.get(i).toSimulation(step));
        }
        for (int i = 0; i < added.size(); i++) {
            placed.solids[own.size() + i].place(added.get(i), step.fromWorld);
        }
        return placed;
    }
}
