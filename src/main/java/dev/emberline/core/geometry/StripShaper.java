package dev.emberline.core.geometry;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.Coloring;
import dev.emberline.core.module.InstanceLook;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.module.StripStyle;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.core.pool.TrailStore;
import dev.emberline.draw.Camera;
import java.util.List;
import java.util.stream.Stream;

/** Gives the points of a strip their widths and colours, and hands it to the {@link StripTessellator} as the camera sees it. */
final class StripShaper {
    /** Where a particle's glow lies among its {@link #LOOK}. */
    static final int INTENSITY = 5, ADDITIVE = 6;

    /** A particle's width, red, green, blue, alpha, intensity and additive amount. */
    private static final List<Column<float[]>> LOOK = List.of(
            Columns.WIDTH,
            Columns.RED,
            Columns.GREEN,
            Columns.BLUE,
            Columns.ALPHA,
            Columns.INTENSITY,
            Columns.ADDITIVE);

    /** A segment that passes the eye is cut off at this share of the depth of its end in front. */
    private static final double NEAREST = 1e-3;

    private final StripPath path = new StripPath();
    final StripTessellator tessellator = new StripTessellator(path);

    /** Where a strip comes in front of the eye, and where it leaves again. */
    private final StripPoint entry = new StripPoint(), exit = new StripPoint();

    /** The width and the four colour components, at the head and at the tail of the strip in hand. */
    private final double[] atHead = new double[5], atTail = new double[5];

    /** Whether those hold for all the strips that have been taken up. */
    private boolean knowsEnds;

    private final float[] color = new float[4];
    private StripPoint[] points = {};

    /** The points of the strip in hand. */
    int count;

    /** For each particle of the strip in hand: its {@link #LOOK}, and then the numbers of the material's steps. */
    private float[] looks = {};

    private int lookSize;

    private InstanceView at = new InstanceView();
    private InstanceLook look = new InstanceLook();

    /** Takes up some strips, each of which has at most some particles. */
    void begin(
            DrawableEmitter.Strips strips,
            int particles,
            InstanceView placement,
            Camera camera,
            InstanceLook instance,
            ItemArrays out) {
        at = placement;
        look = instance;
        knowsEnds = false;
        lookSize = LOOK.size();
        for (ShadingStep.Use use : strips.material().uses) {
            lookSize += use.step().numbers;
        }
        if (looks.length < lookSize * particles) {
            looks = new float[lookSize * particles];
        }
        tessellator.begin(placement, camera, look.tint, out);
        tessellator.use(strips.material(), looks, lookSize);
    }

    /** Makes a row of a pool one of the strip's particles. */
    void takeLook(DrawableEmitter.Strips strips, int particle, ParticleRows pool, int i) {
        for (int c = 0; c < LOOK.size() && pool.has(LOOK.get(c)); c++) {
            looks[lookSize * particle + c] = pool.column(LOOK.get(c))[i];
        }
        if (lookSize == LOOK.size()) {
            finishLook(strips, lookSize * particle, 0, 0, 0);
        } else {
            finishLook(
                    strips,
                    lookSize * particle,
                    pool.column(Columns.ID)[i],
                    pool.column(Columns.AGE)[i],
                    pool.column(Columns.LIFETIME)[i]);
        }
    }

    /** Makes a trail's particle the strip's only one. It keeps ageing after its death, as if the head had gone on unseen. */
    void takeLook(DrawableEmitter.Strips strips, TrailStore store, int slot, long sinceDeath) {
        for (int c = 0; c < LOOK.size(); c++) {
            looks[c] = store.value(slot, 0, 3 + c);
        }
        finishLook(
                strips,
                0,
                store.id(slot),
                store.value(slot, 0, 10) + (float) Nanos.seconds(sinceDeath),
                store.value(slot, 0, 11));
    }

    private void finishLook(DrawableEmitter.Strips strips, int first, int id, float age, float lifetime) {
        Material material = strips.material();
        looks[first + INTENSITY] = strips.glows() ? looks[first + INTENSITY] : 1;
        looks[first + ADDITIVE] =
                material.additive ? 1 : strips.glows() && !material.alwaysCovers() ? looks[first + ADDITIVE] : 0;
        int to = first + LOOK.size();
        for (ShadingStep.Use use : material.uses) {
            use.write(id, age, lifetime, look.inputs, looks, to);
            to += use.step().numbers;
        }
    }

    /**
     * Draws the collected points as one strip, which spans part of the way along the width, the colour and the texture.
     *
     * @param headWidth with the tail's, what multiplies the width at that end
     */
    void flush(DrawableEmitter.Strips strips, int id, double start, double end, double headWidth, double tailWidth) {
        if (count > 1) {
            StripStyle style = strips.style();
            if (!knowsEnds) {
                sampleEnds(style, id);
            }
            double length = points[count - 1].distance;
            float top = strips.material().edges[1], bottom = strips.material().edges[3];
            boolean recolors = !style.coloring().isPlain(look);
            for (int i = 0; i < count; i++) {
                StripPoint point = points[i];
                int first = lookSize * (int) point.particle;
                double along = point.distance / length, share = Numbers.mix(start, end, along);
                point.radius = Math.abs(looks[first] * factor(style, 0, share, id) * at.scale / 2)
                        * (headWidth + (tailWidth - headWidth) * along);
                point.red = looks[first + 1] * factor(style, 1, share, id);
                point.green = looks[first + 2] * factor(style, 2, share, id);
                point.blue = looks[first + 3] * factor(style, 3, share, id);
                point.alpha = looks[first + 4] * factor(style, 4, share, id);
                point.intensity = looks[first + INTENSITY];
                point.additive = looks[first + ADDITIVE];
                if (recolors) {
                    recolor(point, style.coloring());
                }
                point.v = style.repeatLength() > 0
                        ? point.distance / (strips.repeatLength() * at.scale)
                        : Numbers.mix(top, bottom, share);
                point.scale = at.perspective
                        ? (at.eyeX - point.worldX) * at.backX
                                + (at.eyeY - point.worldY) * at.backY
                                + (at.eyeZ - point.worldZ) * at.backZ
                        : 1;
            }
            addVisibleParts();
        }
        count = 0;
    }

    private void sampleEnds(StripStyle style, int id) {
        for (int c = 0; c < atHead.length; c++) {
            atHead[c] = sample(style, c, 0, id);
            atTail[c] = sample(style, c, 1, id);
        }
        knowsEnds = !style.width().isRandom() && !style.color().isRandom();
    }

    private void recolor(StripPoint point, Coloring coloring) {
        color[0] = (float) point.red;
        color[1] = (float) point.green;
        color[2] = (float) point.blue;
        color[3] = (float) point.alpha;
        coloring.apply(look, color);
        point.red = color[0];
        point.green = color[1];
        point.blue = color[2];
        point.alpha = color[3];
    }

    /** Most widths and colours are straight from head to tail, and mixing their ends costs a fifth of sampling them. */
    private double factor(StripStyle style, int c, double share, int id) {
        return (style.straight() >> c & 1) != 0
                ? Numbers.mix(atHead[c], atTail[c], share)
                : sample(style, c, share, id);
    }

    private double sample(StripStyle style, int c, double share, int id) {
        return c == 0
                ? style.width().value(share, id, look.inputs)
                : style.color().value(c - 1, share, id);
    }

    /** Adds a point in simulation space, unless it coincides with the one before, which leaves no direction. */
    void addPoint(double x, double y, double z, int particle) {
        if (count == points.length) {
            points = Stream.concat(
                            Stream.of(points), Stream.generate(StripPoint::new).limit(count + 64L))
                    .toArray(StripPoint[]::new);
        }
        StripPoint point = points[count];
        point.worldX = at.originX + at.x(x, y, z);
        point.worldY = at.originY + at.y(x, y, z);
        point.worldZ = at.originZ + at.z(x, y, z);
        point.particle = particle;
        point.distance = 0;
        if (count > 0) {
            StripPoint last = points[count - 1];
            double step =
                    Numbers.length(point.worldX - last.worldX, point.worldY - last.worldY, point.worldZ - last.worldZ);
            if (!(step > 1e-5 * at.scale)) {
                return;
            }
            point.distance = last.distance + step;
        }
        count++;
    }

    /** Only what lies in front of the eye has a place in the view. */
    private void addVisibleParts() {
        for (int i = 0; i < count; i++) {
            StripPoint point = points[i], next = points[Math.min(i + 1, count - 1)];
            boolean inFront = point.scale > 0, crosses = inFront != next.scale > 0;
            StripPoint cut = inFront ? exit : entry;
            if (crosses) {
                cut.mix(
                        point,
                        next,
                        (NEAREST * Math.max(point.scale, next.scale) - point.scale) / (next.scale - point.scale));
            }
            if (inFront) {
                path.add(point, at);
            }
            if (crosses) {
                path.add(cut, at);
            }
            if (crosses && inFront) {
                tessellator.finish();
            }
        }
        tessellator.finish();
    }
}
