package dev.emberline.core.module;

import dev.emberline.core.math.Pose;
import dev.emberline.core.math.PosePath;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.ConvexSolid;
import dev.emberline.core.pool.Step;
import dev.emberline.modules.Anchor;
import dev.emberline.modules.Volume;
import java.util.List;
import java.util.stream.Stream;

/** A module's own colliders or volumes, and the means to bring them and the game's into simulation space. */
public final class SolidList {
    private static final ThreadLocal<Placed> PLACED = ThreadLocal.withInitial(Placed::new);

    private final List<ConvexSolid> own;
    private final List<Anchor> anchors;

    /** Solids in simulation space. A thread reuses one for every step. */
    public static final class Placed {
        public ConvexSolid[] solids = new ConvexSolid[0];
        public int count;
        final double[] normal = new double[3];

        /** Whether a particle is within a distance of any solid. */
        public boolean within(double distance, float[][] position, int i) {
            for (int s = 0; s < count; s++) {
                if (solids[s].distance(position[0][i], position[1][i], position[2][i], normal) <= distance) {
                    return true;
                }
            }
            return false;
        }
    }

    public SolidList(List<Settings<Volume>> volumes, OutlineRole role, EmitterBuilder builder) {
        builder.need(EmitterBuilder.Need.SURROUNDINGS);
        own = volumes.stream().map(Volume::solid).collect(Lists.immutable());
        anchors = volumes.stream().map(volume -> volume.get(Volume.SPACE)).collect(Lists.immutable());
        volumes.forEach(volume -> builder.guides.add(Volume.guide(role, volume)));
    }

    /** How deep an emitter's origin can lie in the solids, all added up, in the effect's units. Its pose is that in its group. */
    public double depth(Pose emitter, PosePath group, Pose inEffect, Pose effect, List<ConvexSolid> added) {
        double[] normal = PLACED.get().normal;
        double x = inEffect.x(), y = inEffect.y(), z = inEffect.z(), depth = 0;
        double worldX = effect.point(0, x, y, z), worldY = effect.point(1, x, y, z), worldZ = effect.point(2, x, y, z);
        if (effect.scale() == 0) {
            return 0;
        }
        for (int i = 0; i < own.size() + added.size(); i++) {
            ConvexSolid solid = i < own.size() ? own.get(i) : added.get(i - own.size());
            depth -= Math.min(
                    0,
                    switch (i < own.size() ? anchors.get(i) : Anchor.WORLD) {
                        case EMITTER -> solid.distance(0, 0, 0, normal) * emitter.scale() * group.mostScale;
                        case EFFECT -> solid.distance(emitter.x(), emitter.y(), emitter.z(), normal) * group.mostScale;
                        case WORLD -> solid.distance(worldX, worldY, worldZ, normal) / effect.scale();
                    });
        }
        return depth;
    }

    public Placed place(Step step, List<ConvexSolid> added) {
        Placed placed = PLACED.get();
        placed.count = own.size() + added.size();
        if (placed.count > placed.solids.length) {
            placed.solids =
                    Stream.generate(ConvexSolid::new).limit(2L * placed.count).toArray(ConvexSolid[]::new);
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
