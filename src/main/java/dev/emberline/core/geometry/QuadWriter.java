package dev.emberline.core.geometry;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.Coloring;
import dev.emberline.core.module.InstanceLook;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.draw.Camera;
import dev.emberline.modules.Renderer;
import java.util.List;

/**
 * Turns a pool into quads, oldest first. Each part of an item has a loop of its own, which looks up only the columns that it
 * reads: one loop for everything runs out of registers, and most emitters skip most of the parts.
 */
final class QuadWriter {
    private final OrientedQuads oriented = new OrientedQuads();
    private final MeshAxes meshes = new MeshAxes();
    private final Angles spin = new Angles();
    private final ParticleArrays colors = new ParticleArrays(List.copyOf(Columns.COLOR));
    private final ParticleRows colorRows = new ParticleRows();
    private final float[] color = new float[4];

    /** Returns the first of the items that it has added. */
    int write(
            DrawableEmitter emitter,
            Material material,
            ParticleRows pool,
            InstanceView at,
            InstanceLook look,
            ItemArrays out) {
        int start = out.add(pool.count());
        // Row i becomes item first + i.
        int first = start - pool.from;
        if (pool.has(Columns.ROTATION)) {
            spin.set(pool, Columns.ROTATION);
        }
        if (material.isMesh) {
            writeCenters(pool, at, out.centers, first);
            meshes.write(emitter, pool, spin, at, out, first);
        } else if (emitter.billboards && !(emitter.mirrors && anyMirrored(pool))) {
            writeCenters(pool, at, out.centers, first);
            if (emitter.compiled.style.followsVelocity()) {
                writeStretchedAxes(emitter.compiled.style, pool, at, out, first);
            } else if (emitter.pointing.isEmpty()) {
                writeAxes(pool, at, pool.has(Columns.ROTATION), out.axes, first, pool.from, pool.end);
            } else {
                turnToFacing(pool, at);
                writeAxes(pool, at, true, out.axes, first, pool.from, pool.end);
            }

        } else {
            oriented.write(emitter, pool, spin, at, out, first);
        }
        if (!material.isMesh && material.maxViewShare < Double.POSITIVE_INFINITY) {
            limitSizes(emitter.compiled.style, material.maxViewShare, at.camera, out, start);
        }
        writeColors(
                emitter.glows,
                material,
                pool,
                emitter.compiled.coloring.isPlain(look) ? pool : recolored(emitter.compiled.coloring, pool, look),
                look.tint,
                out,
                first);
        FlipbookFrames.writeQuads(emitter, material, pool, out, first);
        for (ShadingStep.Use use : material.uses) {
            if (use.step().numbers > 0) {
                use.writeAll(pool, look.inputs, out.numbersToWrite(use.step()), first);
            }
        }
        return start;
    }

    /** Shrinks the quads from an item on towards their particles. A stretched one is judged by its width alone. */
    private static void limitSizes(Renderer.Style style, double share, Camera camera, ItemArrays out, int start) {
        float[] centers = out.centers, axes = out.axes;
        // A half-axis of length r at a clip w covers r × zoom ÷ w of the view's width.
        double zoom = Numbers.length(camera.matrix(0, 0), camera.matrix(0, 1), camera.matrix(0, 2));
        for (int item = start; item < out.size; item++) {
            int a = 6 * item, c = 3 * item;
            double w = camera.matrix(3, 0) * centers[c]
                    + camera.matrix(3, 1) * centers[c + 1]
                    + camera.matrix(3, 2) * centers[c + 2]
                    + camera.matrix(3, 3);
            double half = Math.max(
                    Numbers.length(axes[a], axes[a + 1], axes[a + 2]),
                    style.followsVelocity() ? 0 : Numbers.length(axes[a + 3], axes[a + 4], axes[a + 5]));
            double kept = share * Math.max(0, w) / (half * zoom);
            if (kept < 1) {
                for (int axis = 0; axis < 3; axis++) {
                    centers[c + axis] -= (float) (2
                            * (1 - kept)
                            * (axes[a + axis] * style.pivot.x() + axes[a + 3 + axis] * style.pivot.y()));
                    axes[a + axis] *= (float) kept;
                    axes[a + 3 + axis] *= (float) kept;
                }
            }
        }
    }

    /** Whether any world-space particle was born of a flipped instance. */
    static boolean anyMirrored(ParticleRows pool) {
        float[] mirrored = pool.column(Columns.MIRRORED);
        for (int i = pool.from; i < pool.end; i++) {
            if (mirrored[i] != 0) {
                return true;
            }
        }
        return false;
    }

    private static void writeCenters(ParticleRows pool, InstanceView at, float[] out, int first) {
        float[] xs = pool.column(Columns.X), ys = pool.column(Columns.Y), zs = pool.column(Columns.Z);
        float xx = (float) at.xx, xy = (float) at.xy, xz = (float) at.xz, originX = (float) at.originX;
        float yx = (float) at.yx, yy = (float) at.yy, yz = (float) at.yz, originY = (float) at.originY;
        float zx = (float) at.zx, zy = (float) at.zy, zz = (float) at.zz, originZ = (float) at.originZ;
        for (int i = pool.from, end = pool.end; i < end; i++) {
            float x = xs[i], y = ys[i], z = zs[i];
            int to = 3 * (first + i);
            out[to] = originX + (x * xx + y * yx + z * zx);
            out[to + 1] = originY + (x * xy + y * yy + z * zy);
            out[to + 2] = originZ + (x * xz + y * yz + z * zz);
        }
    }

    /** Adds to each spin the turn that points a quad's top along its facing. As a spin, that keeps it on the billboards' loop. */
    private void turnToFacing(ParticleRows pool, InstanceView at) {
        boolean spins = pool.has(Columns.ROTATION);
        float[] xs = pool.column(Columns.FACING.get(0)),
                ys = pool.column(Columns.FACING.get(1)),
                zs = pool.column(Columns.FACING.get(2));
        spin.reserve(xs.length);
        int from = pool.from;
        double[] sines = spin.sines, cosines = spin.cosines;
        for (int i = pool.from, end = pool.end; i < end; i++) {
            at.see(xs[i], ys[i], zs[i], false, 0, 0, 0);
            double sideways = (at.seenX * at.rightX + at.seenY * at.rightY + at.seenZ * at.rightZ) * at.xSign;
            double upward = at.seenX * at.upX + at.seenY * at.upY + at.seenZ * at.upZ;
            double length = Math.sqrt(sideways * sideways + upward * upward), inverse = 1 / length;
            boolean points = length > OrientedQuads.AT_REST * at.scale;
            double cos = points ? upward * inverse : 1, sin = points ? -sideways * inverse : 0;
            double spinSin = spins ? sines[i - from] : 0, spinCos = spins ? cosines[i - from] : 1;
            sines[i - from] = sin * spinCos + cos * spinSin;
            cosines[i - from] = cos * spinCos - sin * spinSin;
        }
    }

    private void writeAxes(
            ParticleRows pool, InstanceView at, boolean spins, float[] out, int first, int from, int end) {
        float[] widths = pool.column(Columns.WIDTH), heights = pool.column(Columns.HEIGHT);
        double[] sines = spin.sines, cosines = spin.cosines;
        int base = pool.from;
        double half = at.scale / 2, wide = at.xSign * half;
        float rightX = (float) (at.rightX * wide),
                rightY = (float) (at.rightY * wide),
                rightZ = (float) (at.rightZ * wide);
        float upX = (float) (at.upX * half), upY = (float) (at.upY * half), upZ = (float) (at.upZ * half);
        for (int i = from; i < end; i++) {
            float width = widths[i],
                    height = heights[i],
                    sin = spins ? (float) sines[i - base] : 0,
                    cos = spins ? (float) cosines[i - base] : 1;
            int to = 6 * (first + i);
            out[to] = (rightX * cos + upX * sin) * width;
            out[to + 1] = (rightY * cos + upY * sin) * width;
            out[to + 2] = (rightZ * cos + upZ * sin) * width;
            out[to + 3] = (upX * cos - rightX * sin) * height;
            out[to + 4] = (upY * cos - rightY * sin) * height;
            out[to + 5] = (upZ * cos - rightZ * sin) * height;
        }
    }

    /** Points each top along the velocity. Motion along the line of sight does not show, and a particle at rest is a billboard. */
    private void writeStretchedAxes(
            Renderer.Style style, ParticleRows pool, InstanceView at, ItemArrays out, int first) {
        float[] widths = pool.column(Columns.WIDTH),
                heights = pool.column(Columns.HEIGHT),
                centers = out.centers,
                axes = out.axes;
        float[] vx = pool.column(Columns.VELOCITY_X),
                vy = pool.column(Columns.VELOCITY_Y),
                vz = pool.column(Columns.VELOCITY_Z);
        double perWidth = at.xSign * at.scale / 2,
                perHeight = at.scale / 2 * style.lengthPerHeight,
                perSpeed = style.lengthPerSpeed / 2;
        for (int i = pool.from, end = pool.end; i < end; i++) {
            int item = first + i;
            at.see(
                    vx[i],
                    vy[i],
                    vz[i],
                    at.perspective,
                    centers[3 * item],
                    centers[3 * item + 1],
                    centers[3 * item + 2]);
            double sideways = at.seenX * at.rightX + at.seenY * at.rightY + at.seenZ * at.rightZ;
            double upward = at.seenX * at.upX + at.seenY * at.upY + at.seenZ * at.upZ;
            double speed = Math.sqrt(sideways * sideways + upward * upward), inverse = 1 / speed;
            if (speed > OrientedQuads.AT_REST * at.scale) {
                double wide = widths[i] * perWidth * inverse, tall = heights[i] * perHeight * inverse + perSpeed;
                axes[6 * item] = (float) ((at.rightX * upward - at.upX * sideways) * wide);
                axes[6 * item + 1] = (float) ((at.rightY * upward - at.upY * sideways) * wide);
                axes[6 * item + 2] = (float) ((at.rightZ * upward - at.upZ * sideways) * wide);
                axes[6 * item + 3] = (float) ((at.rightX * sideways + at.upX * upward) * tall);
                axes[6 * item + 4] = (float) ((at.rightY * sideways + at.upY * upward) * tall);
                axes[6 * item + 5] = (float) ((at.rightZ * sideways + at.upZ * upward) * tall);
            } else {
                writeAxes(pool, at, pool.has(Columns.ROTATION), axes, first, i, i + 1);
            }
        }
    }

    /** The colours of a pool after its inputs and hues, in the same rows. */
    private ParticleRows recolored(Coloring coloring, ParticleRows pool, InstanceLook look) {
        colors.reserve(pool.capacity());
        float[] reds = pool.column(Columns.RED),
                greens = pool.column(Columns.GREEN),
                blues = pool.column(Columns.BLUE),
                alphas = pool.column(Columns.ALPHA);
        float[] red = colors.column(Columns.RED),
                green = colors.column(Columns.GREEN),
                blue = colors.column(Columns.BLUE),
                alpha = colors.column(Columns.ALPHA);
        for (int i = pool.from; i < pool.end; i++) {
            color[0] = reds[i];
            color[1] = greens[i];
            color[2] = blues[i];
            color[3] = alphas[i];
            coloring.apply(look, color);
            red[i] = color[0];
            green[i] = color[1];
            blue[i] = color[2];
            alpha[i] = color[3];
        }
        return colorRows.set(colors, pool.from, pool.count());
    }

    private static void writeColors(
            boolean glows,
            Material material,
            ParticleRows pool,
            ParticleRows colors,
            float[] tint,
            ItemArrays out,
            int first) {
        float additive = material.additive ? 1 : 0;
        float[] reds = colors.column(Columns.RED), greens = colors.column(Columns.GREEN);
        float[] blues = colors.column(Columns.BLUE), alphas = colors.column(Columns.ALPHA);
        float[] intensities = glows ? pool.column(Columns.INTENSITY) : null;
        float[] additives = glows && additive == 0 && !material.alwaysCovers() ? pool.column(Columns.ADDITIVE) : null;
        float red = tint[0], green = tint[1], blue = tint[2], alpha = tint[3];
        for (int i = pool.from, end = pool.end; i < end; i++) {
            out.setColor(
                    first + i,
                    reds[i] * red,
                    greens[i] * green,
                    blues[i] * blue,
                    alphas[i] * alpha,
                    intensities == null ? 1 : intensities[i],
                    additives == null ? additive : additives[i]);
        }
    }
}
