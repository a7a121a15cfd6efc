package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Pose;
import dev.emberline.core.math.Trig;
import dev.emberline.core.mesh.MeshTemplate;
import dev.emberline.core.mesh.SurfaceSampler;
import dev.emberline.core.module.Outline;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.math.Vec3;
import dev.emberline.value.Mask;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The shapes of {@link Shape}: uniform sampling as a pure function of random numbers, extents and outlines. */
final class ShapeGeometry {
    private static final int CHANNEL = Hash.channel("shape");

    private final Shape.Type type;
    private final double radius;
    private final double inner;
    private final double angle;
    private final double cosAngle;
    private final double arc;
    private final double length;
    private final double topRadius;
    private final double tube;
    private final Vec3 size;
    private final int maskWidth;
    private final int maskHeight;
    private final int[] opaque;
    private final SurfaceSampler surface;

    ShapeGeometry(Settings<Shape> shape, MeshTemplate model) {
        surface = new SurfaceSampler(model);
        type = shape.get(Shape.KIND);
        radius = shape.get(Shape.RADIUS);
        inner = 1 - shape.get(Shape.RADIUS_THICKNESS);
        angle = shape.get(Shape.ANGLE) / 360;
        cosAngle = Trig.cosTurns(angle);
        arc = shape.get(Shape.ARC) / 360;
        length = type == Shape.Type.CONE_VOLUME ? shape.get(Shape.LENGTH) : 0;
        double wall = Math.min(angle, 89 / 360.0);
        topRadius = radius + length * Trig.sinTurns(wall) / Trig.cosTurns(wall);
        tube = shape.get(Shape.TUBE_RADIUS);
        size = shape.get(Shape.SIZE);
        Mask mask = shape.get(Shape.MASK);
        int[] pixels = IntStream.range(0, mask.width() * mask.height())
                .filter(i -> mask.isOpaque(i % mask.width(), i / mask.width()))
                .toArray();
        // Until an image is chosen, the whole rectangle emits.
        opaque = pixels.length > 0 ? pixels : new int[] {0};
        maskWidth = pixels.length > 0 ? mask.width() : 1;
        maskHeight = pixels.length > 0 ? mask.height() : 1;
    }

    /** Whether it has no extent. */
    boolean isPoint() {
        return switch (type) {
            case POINT -> true;
            case EDGE, SPHERE, HEMISPHERE, CIRCLE, CONE -> radius == 0;
            case CONE_VOLUME, DONUT, BOX, BOX_SHELL, IMAGE, MODEL -> false;
        };
    }

    /** Writes positions and unit directions. {@code along} is each particle's place on the arc, in 0..1, and is used up. */
    void sample(ParticleBatch batch, double[] along) {
        double[] cos = batch.fineScratch[1], sin = batch.fineScratch[2];
        if (type.isRound()) {
            for (int i = 0; i < batch.n; i++) {
                sin[i] = along[i] * arc;
            }
            Trig.cosineAndSine(sin, cos, batch.n);
        }
        if (type.isCone() && topRadius == 0) {
            fromApex(batch, cos, sin, along);
            return;
        }
        for (int i = 0; i < batch.n; i++) {
            sample(batch, i, along[i], cos[i], sin[i]);
        }
    }

    private void sample(ParticleBatch batch, int i, double along, double cos, double sin) {
        int id = batch.id[i];
        double a = Hash.unit(id, CHANNEL), b = Hash.unit(id, CHANNEL + 1);
        switch (type) {
            case POINT -> upward(batch, i, 0, 0, 0);
            case EDGE -> upward(batch, i, (2 * along - 1) * radius, 0, 0);
            case BOX ->
                upward(
                        batch,
                        i,
                        (a - 0.5) * size.x(),
                        (b - 0.5) * size.y(),
                        (Hash.unit(id, CHANNEL + 2) - 0.5) * size.z());
            case BOX_SHELL -> shell(batch, i, a - 0.5, b - 0.5, Hash.unit(id, CHANNEL + 2));
            case IMAGE -> image(batch, i, a, b, Hash.unit(id, CHANNEL + 2));
            case MODEL -> surface.sample(Hash.unit(id, CHANNEL + 2), a, b, batch.position, batch.velocity, i);
            case SPHERE -> ball(batch, i, a, 2 * b - 1, cos, sin);
            case HEMISPHERE -> ball(batch, i, a, b, cos, sin);
            case CONE, CONE_VOLUME -> cone(batch, i, a, b, cos, -sin);
            case CIRCLE -> {
                double distance = radius * onDisc(a);
                write(batch, i, cos * distance, sin * distance, 0, cos, sin, 0);
            }
            case DONUT -> donut(batch, i, a, b, Hash.unit(id, CHANNEL + 2), cos, sin);
        }
    }

    /** A share of the radius, uniform by area over the emitting band. */
    private double onDisc(double unit) {
        return Math.sqrt(Numbers.mix(inner * inner, 1, unit));
    }

    private void ball(ParticleBatch batch, int i, double unit, double y, double cos, double sin) {
        double distance = radius == 0 ? 0 : radius * Numbers.cbrt(Numbers.mix(inner * inner * inner, 1, unit));
        double ring = Math.sqrt(1 - y * y), x = ring * cos, z = -ring * sin;
        write(batch, i, x * distance, y * distance, z * distance, x, y, z);
    }

    /** A cone of no radius, whose directions are uniform over its solid angle, and so in the cosine of their tilt. */
    private void fromApex(ParticleBatch batch, double[] cos, double[] sin, double[] out) {
        float[] x = batch.velocity[0], y = batch.velocity[1], z = batch.velocity[2];
        int n = batch.n;
        for (int i = 0; i < n; i++) {
            out[i] = Numbers.mix(1, cosAngle, Hash.unit(batch.id[i], CHANNEL));
            y[i] = (float) out[i];
        }
        // On their own, the square roots vectorise.
        for (int i = 0; i < n; i++) {
            out[i] = Math.sqrt(Math.abs(1 - out[i] * out[i]));
        }
        for (int i = 0; i < n; i++) {
            x[i] = (float) (cos[i] * out[i]);
            z[i] = (float) (-sin[i] * out[i]);
        }
        for (float[] component : batch.position) {
            FloatArrays.fill(component, 0, batch.n);
        }
        if (length > 0) {
            for (int i = 0; i < batch.n; i++) {
                batch.position[1][i] = (float) (Hash.unit(batch.id[i], CHANNEL + 1) * length);
            }
        }
    }

    private void cone(ParticleBatch batch, int i, double unit, double rise, double x, double z) {
        double slice = radius, y = rise * length;
        if (topRadius > radius) {
            // The volume below a slice grows with the cube of that slice's radius.
            slice = Numbers.cbrt(Numbers.mix(radius * radius * radius, topRadius * topRadius * topRadius, rise));
            y = length * (slice - radius) / (topRadius - radius);
        }
        double share = onDisc(unit), sin = Trig.sinTurns(angle * share);
        write(batch, i, x * slice * share, y, z * slice * share, x * sin, Trig.cosTurns(angle * share), z * sin);
    }

    private void donut(ParticleBatch batch, int i, double unit, double around, double side, double x, double y) {
        double depth = tube * onDisc(unit), outward = Trig.cosTurns(around), z = Trig.sinTurns(around);
        // The outer side of the tube has more volume, in the ratio (R + d) to (R − d).
        if (2 * radius * side > radius + depth * outward) {
            outward = -outward;
        }
        double distance = radius + depth * outward;
        write(batch, i, x * distance, y * distance, z * depth, x * outward, y * outward, z);
    }

    private void shell(ParticleBatch batch, int i, double u, double v, double unit) {
        double facingX = size.y() * size.z(), facingY = size.x() * size.z(), facingZ = size.x() * size.y();
        double face = unit < 0.5 ? -0.5 : 0.5, pick = Numbers.fraction(2 * unit) * (facingX + facingY + facingZ);
        if (pick < facingX) {
            upward(batch, i, face * size.x(), u * size.y(), v * size.z());
        } else if (pick < facingX + facingY) {
            upward(batch, i, u * size.x(), face * size.y(), v * size.z());
        } else {
            upward(batch, i, u * size.x(), v * size.y(), face * size.z());
        }
    }

    private void image(ParticleBatch batch, int i, double u, double v, double unit) {
        int pixel = opaque[(int) (unit * opaque.length)], column = pixel % maskWidth, row = pixel / maskWidth;
        upward(batch, i, ((column + u) / maskWidth - 0.5) * size.x(), (0.5 - (row + v) / maskHeight) * size.y(), 0);
    }

    private static void upward(ParticleBatch batch, int i, double x, double y, double z) {
        write(batch, i, x, y, z, 0, 1, 0);
    }

    private static void write(
            ParticleBatch batch, int i, double x, double y, double z, double dx, double dy, double dz) {
        batch.position[0][i] = (float) x;
        batch.position[1][i] = (float) y;
        batch.position[2][i] = (float) z;
        batch.velocity[0][i] = (float) dx;
        batch.velocity[1][i] = (float) dy;
        batch.velocity[2][i] = (float) dz;
    }

    /** The largest dot product of a birth position with a vector. */
    double reach(double x, double y, double z) {
        return switch (type) {
            case POINT -> 0;
            case MODEL -> surface.reach(x, y, z);
            case EDGE -> radius * Math.abs(x);
            case BOX, BOX_SHELL, IMAGE ->
                (size.x() * Math.abs(x) + size.y() * Math.abs(y) + size.z() * Math.abs(z)) / 2;
            case SPHERE -> radius * Numbers.length(x, y, z);
            case HEMISPHERE -> radius * Numbers.length(x, Math.max(0, y), z);
            case CONE, CONE_VOLUME -> {
                double out = Math.max(0, onArc(x, -z));
                yield Math.max(radius * out, topRadius * out + length * y);
            }
            case CIRCLE -> radius * Math.max(0, onArc(x, y));
            case DONUT -> radius * Math.max(0, onArc(x, y)) + tube * Numbers.length(x, y, z);
        };
    }

    /** The largest dot product of a stretched birth direction, turned by up to {@code widening} turns, with a unit vector. */
    double heading(double x, double y, double z, double widening, Vec3 stretch) {
        boolean even = stretch.x() == stretch.y() && stretch.y() == stretch.z();
        if (type.isCone() || !(type.isRound() || type == Shape.Type.MODEL)) {
            double tilt = Math.min(0.5, widening + (type.isCone() ? angle : 0));
            if (!even && tilt > 0) {
                double side = Math.max(stretch.x(), stretch.z());
                tilt = tilt < 0.25 && stretch.y() > 0
                        ? Trig.atan2Turns(Trig.sinTurns(tilt) * side, Trig.cosTurns(tilt) * stretch.y())
                        : 0.5;
            }
            return flattened(x, y, z, stretch, Trig.cosTurns(Math.max(0, Trig.acosTurns(y) - tilt)));
        }
        double most = switch (type) {
            case HEMISPHERE -> Numbers.length(x, Math.max(0, y), z);
            case CIRCLE -> even ? onArc(x, y) : Numbers.length(x, y, 0);
            default -> 1;
        };
        double widened = Trig.cosTurns(Math.max(0, Trig.acosTurns(most) - widening));
        return flattened(x, y, z, stretch, even || widening == 0 ? widened : 1);
    }

    /** Directions that are flattened into the XY plane cannot point further along a vector than its part in that plane. */
    private static double flattened(double x, double y, double z, Vec3 stretch, double most) {
        return stretch.z() == 0 && stretch.x() > 0 && stretch.y() > 0 && z != 0
                ? Math.min(most, Numbers.length(x, y, 0))
                : most;
    }

    /** The largest dot product of a unit vector on the arc with (x, y). */
    private double onArc(double x, double y) {
        boolean within = Numbers.fraction(Trig.atan2Turns(y, x)) <= arc;
        return within ? Numbers.length(x, y, 0) : Math.max(x, x * Trig.cosTurns(arc) + y * Trig.sinTurns(arc));
    }

    List<List<Vec3>> outline() {
        Vec3 x = new Vec3(1, 0, 0), y = Vec3.UP, z = new Vec3(0, 0, -1), zero = Vec3.ZERO;
        return switch (type) {
            case POINT -> List.of();
            case EDGE -> List.of(List.of(x.times(-radius), x.times(radius)));
            case MODEL -> surface.outline();
            case BOX, BOX_SHELL -> Outline.box(new Pose(), size);
            case IMAGE -> Outline.box(new Pose(), size.with(2, 0));
            case SPHERE -> Outline.sphere(zero, radius);
            case HEMISPHERE ->
                List.of(
                        Outline.circle(zero, y, radius),
                        Outline.arc(zero, x.times(radius), y.times(radius), 0.5),
                        Outline.arc(zero, z.times(radius), y.times(radius), 0.5));
            case CIRCLE -> List.of(Outline.arc(zero, x.times(radius), y.times(radius), arc));
            case DONUT ->
                Stream.of(radius - tube, radius + tube)
                        .map(r -> Outline.arc(zero, x.times(r), y.times(r), arc))
                        .collect(Lists.immutable());
            case CONE, CONE_VOLUME -> {
                double top = length > 0 ? topRadius : radius + Trig.sinTurns(angle);
                Vec3 up = y.times(length > 0 ? length : Trig.cosTurns(angle));
                Stream<List<Vec3>> rims = Stream.of(
                        Outline.arc(zero, x.times(radius), z.times(radius), arc),
                        Outline.arc(up, x.times(top), z.times(top), arc));
                yield Stream.concat(
                                rims,
                                Stream.of(x, z, x.times(-1), z.times(-1))
                                        .map(side -> List.of(side.times(radius), up.plus(side.times(top)))))
                        .collect(Lists.immutable());
            }
        };
    }
}
