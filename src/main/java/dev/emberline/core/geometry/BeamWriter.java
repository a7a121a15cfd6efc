package dev.emberline.core.geometry;

import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;
import dev.emberline.core.math.Vectors;
import dev.emberline.core.module.InstanceLook;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.modules.Beam;
import dev.emberline.modules.TextureSheet;

/**
 * Finds the points of beams. A beam's offset from the straight line is noise of three sizes, which is a hash of the particle and
 * the number of its shape, and so scrubs.
 */
final class BeamWriter {
    /** For the large bends and the middle ones: how many there are, and their share of the jitter. The rest goes to each joint. */
    private static final int[] BENDS = {3, 8};

    private static final double[] BEND_SHARES = {0.5, 0.3};
    private static final double JOINT_SHARE = 0.2;

    /** The noise is seldom near its limit, so it is raised by this much and then held to the limit. */
    private static final double GAIN = 1.6;

    private static final int SIDE = Hash.channel("beam/side"), BRANCH = Hash.channel("beam/branches");

    private final StripShaper shaper;
    private final double[] target = new double[3], down = new double[3];

    /** The line in hand: its start, the way to its end, and two unit vectors across it. */
    private final double[] start = new double[3], way = new double[3], across = new double[3], depth = new double[3];

    /** The joints of the beam in hand, three numbers each. Branches start from them. */
    private double[] joints = {};

    BeamWriter(StripShaper shaper) {
        this.shaper = shaper;
    }

    void add(
            DrawableEmitter emitter,
            DrawableEmitter.Strips strips,
            ParticleRows pool,
            InstanceLook look,
            ItemArrays out) {
        Beam.Style beam = emitter.compiled.beam.get();
        if (joints.length < 3 * (beam.segments() + 1)) {
            joints = new double[3 * (beam.segments() + 1)];
        }
        beam.target().find(look.time, look.inputs, target);
        if (emitter.compiled.inWorld) {
            Vectors.set(
                    target,
                    look.pose.point(0, target[0], target[1], target[2]),
                    look.pose.point(1, target[0], target[1], target[2]),
                    look.pose.point(2, target[0], target[1], target[2]));
            Vectors.set(down, 0, -1, 0);
        } else {
            Vectors.set(down, -look.pose.axis(0, 1), -look.pose.axis(1, 1), -look.pose.axis(2, 1));
        }
        for (int i = pool.from; i < pool.end; i++) {
            shaper.takeLook(strips, 0, pool, i);
            int first = out.size;
            addBeam(beam, strips, pool, i, look.inputs);
            if (strips.material().has(TextureSheet.STRIP_FRAME)) {
                FlipbookFrames.writeRungs(emitter, strips.material(), pool, i, out, first);
            }
        }
    }

    private void addBeam(Beam.Style beam, DrawableEmitter.Strips strips, ParticleRows pool, int i, double[] inputs) {
        int id = pool.column(Columns.ID)[i], segments = beam.segments();
        double age = pool.column(Columns.AGE)[i],
                life = Math.min(1, age / pool.column(Columns.LIFETIME)[i]),
                scale = pool.column(Columns.SCALE)[i];
        double jitter = scale * beam.jitter().value(life, id, inputs),
                sag = scale * beam.sag().value(life, id, inputs);
        double reach = Numbers.clamp(beam.reach().value(life, id, inputs), 0, 1);
        int shape = (int) Hash.combine(id, (long) (age * beam.flicker() + 1e-4));
        for (int c = 0; c < 3; c++) {
            start[c] = pool.column(Columns.POSITION.get(c))[i];
            way[c] = target[c] - start[c];
        }
        double length = findAcross();
        for (int joint = 0; joint <= segments; joint++) {
            double share = (double) joint / segments, pinned = Math.min(1, 4 * Math.min(share, 1 - share));
            double side = jitter * pinned * noise(shape, 0, joint, segments),
                    behind = jitter * pinned * noise(shape, 1, joint, segments);
            double held = Math.min(1, Math.abs(jitter) / Math.max(Numbers.length(side, behind, 0), Double.MIN_NORMAL));
            for (int c = 0; c < 3; c++) {
                joints[3 * joint + c] = start[c]
                        + way[c] * share
                        + down[c] * sag * 4 * share * (1 - share)
                        + (across[c] * side + depth[c] * behind) * held;
            }
        }
        int whole = (int) (reach * segments);
        for (int joint = 0; joint <= whole; joint++) {
            addJoint(joint, 0);
        }
        if (whole < segments) {
            addJoint(whole, reach * segments - whole);
        }
        shaper.flush(strips, id, 0, reach, 1, 1);
        for (int branch = 0; branch < beam.branches(); branch++) {
            addBranch(strips, id, (int) Hash.combine(shape, branch), segments, length, jitter, reach);
        }
    }

    /** Adds the point that lies a share of the way from a joint to the next. */
    private void addJoint(int joint, double share) {
        int at = 3 * joint, next = share > 0 ? at + 3 : at;
        shaper.addPoint(
                Numbers.mix(joints[at], joints[next], share),
                Numbers.mix(joints[at + 1], joints[next + 1], share),
                Numbers.mix(joints[at + 2], joints[next + 2], share),
                0);
    }

    /** A branch leaves a joint at 20° to 45° from the beam, grows as fast as that, and thins to nothing. */
    private void addBranch(
            DrawableEmitter.Strips strips, int id, int seed, int segments, double length, double jitter, double reach) {
        int fork = (int) (segments * (0.1 + 0.7 * Hash.unit(seed, BRANCH)));
        double from = (double) fork / segments,
                extent = Beam.LONGEST_BRANCH * (0.4 + 0.6 * Hash.unit(seed, BRANCH + 1));
        double grown = reach == 1 ? 1 : Numbers.clamp((reach - from) / extent, 0, 1);
        double slant = (20 + 25 * Hash.unit(seed, BRANCH + 2)) / 360, round = Hash.unit(seed, BRANCH + 3);
        // None leaves straight along the depth, where a 2D game would not see it.
        round = (round < 0.5 ? -1 / 6.0 : 0) + round * 2 / 3;
        double forward = Trig.cosTurns(slant), outward = length * Trig.sinTurns(slant);
        int steps = Math.max(2, (int) (segments * extent));
        for (int step = 0; step <= steps && grown > 0; step++) {
            double share = grown * step / steps, wander = jitter / 3 * Math.min(1, 4 * share);
            double side = outward * Trig.cosTurns(round) * extent * share + wander * noise(seed, 0, step, steps);
            double behind = outward * Trig.sinTurns(round) * extent * share + wander * noise(seed, 1, step, steps);
            double ahead = forward * extent * share;
            shaper.addPoint(
                    joints[3 * fork] + way[0] * ahead + across[0] * side + depth[0] * behind,
                    joints[3 * fork + 1] + way[1] * ahead + across[1] * side + depth[1] * behind,
                    joints[3 * fork + 2] + way[2] * ahead + across[2] * side + depth[2] * behind,
                    0);
        }
        shaper.flush(strips, id, from, Math.min(1, from + extent * grown), 0.55, 0);
    }

    /** Finds the vectors across the line, the first in the XY plane so that a 2D game sees it. Returns the line's length. */
    private double findAcross() {
        Vectors.set(across, -way[1], way[0], 0);
        if (Vectors.normalize(across) == 0) {
            Vectors.set(across, 1, 0, 0);
        }
        Vectors.cross(depth, way, across);
        return Vectors.normalize(depth);
    }

    /** A number in −1..1 for one of the two directions across a line. */
    private static double noise(int shape, int direction, int joint, int segments) {
        double sum = JOINT_SHARE * draw(shape, direction, BENDS.length, joint);
        for (int size = 0; size < BENDS.length; size++) {
            double place = (double) joint / segments * BENDS[size] + Hash.unit(shape, SIDE + size);
            sum += BEND_SHARES[size]
                    * Numbers.mix(
                            draw(shape, direction, size, (int) place),
                            draw(shape, direction, size, (int) place + 1),
                            Numbers.fraction(place));
        }
        return Numbers.clamp(GAIN * sum, -1, 1);
    }

    private static double draw(int shape, int direction, int size, int knot) {
        return 2 * Hash.unit(shape, SIDE + 8 * (knot + 1) + 2 * size + direction) - 1;
    }
}
