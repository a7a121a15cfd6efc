package dev.emberline.core.geometry;

import dev.emberline.core.math.Vectors;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.math.Vec2;
import dev.emberline.modules.ParticleMesh;
import java.util.List;

/** Works out the three half-axes of meshes: a frame that the facing gives, turned about its X, then Y, then Z. */
final class MeshAxes {
    private static final float[] ABSENT = {};

    private final Angles aboutX = new Angles(), aboutY = new Angles();

    /** The frame of the particle in hand, in the world, with the instance's scale. */
    private final double[] x = new double[3], y = new double[3], z = new double[3];

    private final double[] way = new double[3];

    /** The centres must have been written. */
    void write(DrawableEmitter emitter, ParticleRows pool, Angles spin, InstanceView at, ItemArrays out, int first) {
        ParticleMesh.Facing facing = emitter.compiled.mesh.get().facing();
        List<Column<float[]>> pointing = facing == ParticleMesh.Facing.VELOCITY ? Columns.VELOCITY : Columns.FACING;
        boolean points = facing != ParticleMesh.Facing.VIEW && pool.has(pointing.get(0)),
                spins = pool.has(Columns.ROTATION);
        boolean frameVaries = points || emitter.mirrors || pool.has(Columns.AXES.get(0));
        if (emitter.tiltsX) {
            aboutX.set(pool, Columns.TILT.get(0));
        }
        if (emitter.tiltsY) {
            aboutY.set(pool, Columns.TILT.get(1));
        }
        float[] widths = pool.column(Columns.WIDTH),
                heights = pool.column(Columns.HEIGHT),
                depths = pool.has(Columns.DEPTH) ? pool.column(Columns.DEPTH) : widths;
        float[] flipsX = emitter.flipsX ? pool.column(Columns.FLIP.get(0)) : ABSENT,
                flipsY = emitter.flipsY ? pool.column(Columns.FLIP.get(1)) : ABSENT;
        float[] axes = out.axes, shapes = out.numbersToWrite(ParticleMesh.SHAPE);
        for (int i = pool.from, row = 0; i < pool.end; i++, row++) {
            if (row == 0 || frameVaries) {
                findFrame(emitter, facing, pool, at, i);
            }
            if (points) {
                pointAlong(
                        at,
                        pool.column(pointing.get(0))[i],
                        pool.column(pointing.get(1))[i],
                        pool.column(pointing.get(2))[i]);
            }
            double sx = emitter.tiltsX ? aboutX.sines[row] : 0, cx = emitter.tiltsX ? aboutX.cosines[row] : 1;
            double sy = emitter.tiltsY ? aboutY.sines[row] : 0, cy = emitter.tiltsY ? aboutY.cosines[row] : 1;
            double sz = spins ? spin.sines[row] : 0, cz = spins ? spin.cosines[row] : 1;
            double width = (emitter.flipsX ? flipsX[i] : 1) * widths[i] * 0.5f,
                    height = (emitter.flipsY ? flipsY[i] : 1) * heights[i] * 0.5f,
                    depth = depths[i] * 0.5f;
            int item = first + i;
            for (int c = 0; c < 3; c++) {
                double right = x[c] * cz + y[c] * sz, up = y[c] * cz - x[c] * sz, back = z[c] * cy + right * sy;
                axes[6 * item + c] = (float) ((right * cy - z[c] * sy) * width);
                axes[6 * item + 3 + c] = (float) ((up * cx + back * sx) * height);
                shapes[8 * item + c] = (float) ((back * cx - up * sx) * depth);
            }
        }
        Vec2 pivot = emitter.compiled.style.pivot;
        for (int item = first + pool.from; item < first + pool.end && (pivot.x() != 0 || pivot.y() != 0); item++) {
            for (int c = 0; c < 3; c++) {
                out.centers[3 * item + c] +=
                        (float) (2 * (axes[6 * item + c] * pivot.x() + axes[6 * item + 3 + c] * pivot.y()));
            }
        }
    }

    private void findFrame(
            DrawableEmitter emitter, ParticleMesh.Facing facing, ParticleRows pool, InstanceView at, int i) {
        if (facing == ParticleMesh.Facing.VIEW) {
            double wide = at.scale * (emitter.mirrors && pool.column(Columns.MIRRORED)[i] != 0 ? -1 : at.xSign);
            Vectors.set(x, at.rightX * wide, at.rightY * wide, at.rightZ * wide);
            Vectors.set(y, at.upX * at.scale, at.upY * at.scale, at.upZ * at.scale);
            Vectors.set(z, at.backX * at.scale, at.backY * at.scale, at.backZ * at.scale);
            return;
        }
        for (int axis = 0; axis < 3; axis++) {
            for (int c = 0; c < 3; c++) {
                way[c] = pool.has(Columns.AXES.get(0))
                        ? pool.column(Columns.AXES.get(3 * axis + c))[i]
                        : emitter.compiled.placement.axis(axis, c);
            }
            Vectors.normalize(way);
            Vectors.set(
                    axis == 0 ? x : axis == 1 ? y : z,
                    at.x(way[0], way[1], way[2]),
                    at.y(way[0], way[1], way[2]),
                    at.z(way[0], way[1], way[2]));
        }
    }

    /** A particle at rest keeps its frame. */
    private void pointAlong(InstanceView at, float ownX, float ownY, float ownZ) {
        Vectors.set(way, at.x(ownX, ownY, ownZ), at.y(ownX, ownY, ownZ), at.z(ownX, ownY, ownZ));
        if (Vectors.normalize(way) > OrientedQuads.AT_REST * at.scale) {
            Vectors.pointAlong(x, y, z, way, at.scale);
        }
    }
}
