package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Pose;
import dev.emberline.core.math.Trig;
import dev.emberline.core.mesh.MeshShapes;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.MotionEnvelope;
import dev.emberline.core.module.Outline;
import dev.emberline.core.module.OutlineFrame;
import dev.emberline.core.module.OutlineRole;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.math.Vec3;
import dev.emberline.value.Mask;
import java.util.List;

/** Where particles are born, and which way they set off. {@link ShapeGeometry} does the sampling. */
public final class Shape {
    /** The shapes. */
    public enum Type {
        CONE,
        POINT,
        SPHERE,
        HEMISPHERE,
        CIRCLE,
        BOX,
        EDGE,
        CONE_VOLUME,
        DONUT,
        BOX_SHELL,
        IMAGE,
        MODEL;

        boolean isRound() {
            return this != POINT && this != EDGE && this != MODEL && !isSized();
        }

        boolean isCone() {
            return this == CONE || this == CONE_VOLUME;
        }

        boolean isSized() {
            return this == BOX || this == BOX_SHELL || this == IMAGE;
        }

        boolean hasArc() {
            return isRound() || this == EDGE;
        }
    }

    /** How births are placed along the arc, or along an edge. */
    public enum ArcMode {
        RANDOM,
        LOOP,
        PING_PONG,
        BURST_SPREAD
    }

    public static final Param<Shape, Type> KIND =
            Param.choice("type", Type.CONE).label("Shape").help("The region in which particles are born.");
    public static final Param<Shape, Double> RADIUS = Param.number("radius", 1)
            .unit("m")
            .atLeast(0)
            .when(KIND, Type::hasArc)
            .help("The radius, or half of an edge's length.");
    public static final Param<Shape, Double> RADIUS_THICKNESS = Param.number("radiusThickness", 1)
            .label("Thickness")
            .range(0, 1)
            .when(KIND, Type::isRound)
            .help("1 fills the shape; 0 uses only its surface or rim.");
    public static final Param<Shape, Double> ANGLE = Param.number("angle", 25)
            .unit("°")
            .range(0, 180)
            .when(KIND, Type::isCone)
            .help("How far the direction tilts from +Y at the rim.");
    public static final Param<Shape, Double> LENGTH = Param.number("length", 5)
            .unit("m")
            .atLeast(0)
            .when(KIND, Type.CONE_VOLUME::equals)
            .help("How far up the cone births reach.");
    public static final Param<Shape, Double> TUBE_RADIUS = Param.number("tubeRadius", 0.2)
            .unit("m")
            .atLeast(0)
            .when(KIND, Type.DONUT::equals)
            .help("The radius of the donut's tube.");
    public static final Param<Shape, Double> ARC = Param.number("arc", 360)
            .unit("°")
            .range(0, 360)
            .when(KIND, Type::isRound)
            .help("The sector in use, counter-clockwise from +X.");
    public static final Param<Shape, ArcMode> ARC_MODE = Param.choice("arcMode", ArcMode.RANDOM)
            .when(KIND, Type::hasArc)
            .help("Place births at random, sweep round, sweep to and fro, or space each burst evenly.");
    public static final Param<Shape, Double> ARC_SPEED = Param.number("arcSpeed", 1)
            .unit("/s")
            .when(KIND, Type::hasArc)
            .when(ARC_MODE, mode -> mode == ArcMode.LOOP || mode == ArcMode.PING_PONG)
            .help("Sweeps of the arc a second.");
    public static final Param<Shape, Vec3> SIZE = Param.vector("size", Vec3.ONE)
            .unit("m")
            .atLeast(0)
            .when(KIND, Type::isSized)
            .help("The full size of the box or image, centred.");
    public static final Param<Shape, Mask> MASK = Param.mask("mask")
            .label("Image")
            .when(KIND, Type.IMAGE::equals)
            .help("Particles are born on the image's opaque pixels, which are stored in the effect.");
    public static final Param<Shape, String> MODEL = Param.text("model", Kind.Text.Role.MODEL, "")
            .when(KIND, Type.MODEL::equals)
            .help("Particles are born on this model's surface, and leave along its normals.");
    public static final Param<Shape, Double> RANDOMIZE_DIRECTION = Param.number("randomizeDirection", 0)
            .label("Random direction")
            .range(0, 1)
            .help("Blends the direction towards a random one.");
    public static final Param<Shape, Boolean> RANDOM_IN_CONE = Param.flag("randomInCone", false)
            .label("Random within the cone")
            .when(KIND, Type::isCone)
            .help("The random direction is one within the cone's angle, wherever the particle is born.");
    public static final Param<Shape, Boolean> ALIGN_TO_DIRECTION = Param.flag("alignToDirection", false)
            .help("Point the top of each particle's texture the way that it set off.");
    public static final Param<Shape, Vec3> OFFSET =
            Param.vector("offset", Vec3.ZERO).unit("m").help("Moves the shape within the emitter.");
    public static final Param<Shape, Vec3> ROTATION = Param.vector("rotation", Vec3.ZERO)
            .unit("°")
            .help("Turns the shape and its directions, about X, then Y, then Z.");
    public static final Param<Shape, Vec3> STRETCH = Param.vector("stretch", Vec3.ONE)
            .unit("×")
            .atLeast(0)
            .help("Stretches the shape, and its directions with it. A Z of 0 flattens it for 2D.");

    static final ModuleType<Shape> TYPE = new ModuleType<>(
            "shape",
            "Where particles are born and which way they set off. Without it they leave the origin along +Y.",
            List.of(
                    KIND,
                    RADIUS,
                    RADIUS_THICKNESS,
                    ANGLE,
                    LENGTH,
                    TUBE_RADIUS,
                    ARC,
                    ARC_MODE,
                    ARC_SPEED,
                    SIZE,
                    MASK,
                    MODEL,
                    RANDOMIZE_DIRECTION,
                    RANDOM_IN_CONE,
                    ALIGN_TO_DIRECTION,
                    OFFSET,
                    ROTATION,
                    STRETCH),
            Shape::compile);

    private static final int ARC_CHANNEL = Hash.channel("shape/arc");
    private static final int SCATTER_CHANNEL = Hash.channel("shape/randomizeDirection");

    private final ShapeGeometry geometry;
    private final ArcMode arcMode;
    private final double arcSpeed;
    private final boolean closed;
    private final long period;
    private final double scatter;

    /** The least Y of a random direction. */
    private final double lowestScatter;

    private final Vec3 stretch;
    private final Pose pose;
    private final boolean plain;

    private Shape(Settings<Shape> shape, EmitterBuilder builder) {

        geometry = new ShapeGeometry(shape, MODEL.appliesTo(shape) ? builder.model(shape.get(MODEL)) : MeshShapes.QUAD);
        arcMode = shape.get(ARC_MODE);
        arcSpeed = shape.get(ARC_SPEED);
        closed = shape.get(KIND).isRound() && shape.get(ARC) == 360;
        period = builder.repeat() == Nanos.NEVER ? Nanos.NEVER : builder.repeat() * builder.cycle();
        scatter = shape.get(RANDOMIZE_DIRECTION);
        lowestScatter =
                shape.get(KIND).isCone() && shape.get(RANDOM_IN_CONE) ? Trig.cosTurns(shape.get(ANGLE) / 360) : -1;
        stretch = shape.get(STRETCH);
        pose = Transform.pose(shape.get(OFFSET), shape.get(ROTATION));
        plain = scatter == 0 && shape.isDefault(STRETCH) && shape.isDefault(OFFSET) && shape.isDefault(ROTATION);
    }

    private static void compile(Settings<Shape> settings, EmitterBuilder builder) {
        Shape shape = new Shape(settings, builder);
        builder.add(KernelStage.SHAPE, shape::place);
        if (!shape.geometry.isPoint() || !settings.isDefault(OFFSET)) {
            builder.need(EmitterBuilder.Need.BIRTH_POSITION);
        }
        builder.bound(shape::bound);
        builder.guides.add(new Outline(OutlineRole.SHAPE, OutlineFrame.EMITTER, shape::outline));
        if (settings.get(ALIGN_TO_DIRECTION)) {
            Columns.FACING.forEach(builder::storeAndShow);
            builder.directions.add(Columns.FACING);
            builder.add(KernelStage.SHAPE, batch -> {
                for (int c = 0; c < 3; c++) {
                    FloatArrays.copy(batch.column(Columns.FACING.get(c)), batch.velocity[c], batch.n);
                }
            });
        }
    }

    private void place(ParticleBatch batch) {
        long[] epoch = batch.column(Columns.EPOCH);
        double[] along = batch.fineScratch[0];
        for (int i = 0; i < batch.n; i++) {
            along[i] = along(batch, i, epoch[i]);
        }
        geometry.sample(batch, along);
        if (!plain) {
            for (int i = 0; i < batch.n; i++) {
                adjust(batch, i);
            }
        }
    }

    /** How far along the arc a particle is born, in 0..1. */
    private double along(ParticleBatch batch, int i, long epoch) {
        int count = batch.burstSize[i];
        if (arcMode == ArcMode.RANDOM || (arcMode == ArcMode.BURST_SPREAD && count == 0)) {
            return Hash.unit(batch.id[i], ARC_CHANNEL);
        }
        if (arcMode == ArcMode.BURST_SPREAD) {
            // An open arc has a particle on each end; on a closed one those two would coincide.
            return closed
                    ? (double) batch.burstIndex[i] / count
                    : count == 1 ? 0.5 : batch.burstIndex[i] / (count - 1.0);
        }
        double sweeps = arcSpeed * Nanos.seconds((batch.born[i] - epoch) % period);
        return arcMode == ArcMode.LOOP ? Numbers.fraction(sweeps) : 1 - Math.abs(2 * Numbers.fraction(sweeps / 2) - 1);
    }

    private void adjust(ParticleBatch batch, int i) {
        float[][] p = batch.position, v = batch.velocity;
        double height = (1 - lowestScatter) * Hash.unit(batch.id[i], SCATTER_CHANNEL) + lowestScatter,
                turns = Hash.unit(batch.id[i], SCATTER_CHANNEL + 1);
        double ring = Math.sqrt(1 - height * height);
        double dx = Numbers.mix(v[0][i], ring * Trig.cosTurns(turns), scatter) * stretch.x();
        double dy = Numbers.mix(v[1][i], height, scatter) * stretch.y();
        double dz = Numbers.mix(v[2][i], ring * Trig.sinTurns(turns), scatter) * stretch.z();
        double length = Numbers.length(dx, dy, dz);
        if (length == 0) {
            // The stretch has flattened the direction away, so it stays as it was.
            dx = v[0][i];
            dy = v[1][i];
            dz = v[2][i];
            length = 1;
        }
        double x = p[0][i] * stretch.x(), y = p[1][i] * stretch.y(), z = p[2][i] * stretch.z();
        for (int c = 0; c < 3; c++) {
            p[c][i] = (float) pose.point(c, x, y, z);
            v[c][i] = (float) (pose.direction(c, dx, dy, dz) / length);
        }
    }

    private void bound(MotionEnvelope envelope) {
        double[] e = envelope.local;
        double x = inShape(0, e), y = inShape(1, e), z = inShape(2, e);
        envelope.position = e[0] * pose.x()
                + e[1] * pose.y()
                + e[2] * pose.z()
                + geometry.reach(x * stretch.x(), y * stretch.y(), z * stretch.z());
        envelope.headingMost = heading(x, y, z);
        envelope.headingLeast = -heading(-x, -y, -z);
    }

    private double inShape(int axis, double[] e) {
        return pose.axis(axis, 0) * e[0] + pose.axis(axis, 1) * e[1] + pose.axis(axis, 2) * e[2];
    }

    /** The most that a birth direction can point along a unit vector. */
    private double heading(double x, double y, double z) {
        // Mixing in a share s of a random direction turns one by at most asin(s / (1 − s)).
        double widening = scatter >= 0.5 ? 0.5 : 0.25 - Trig.acosTurns(scatter / (1 - scatter));
        return geometry.heading(x, y, z, widening, stretch);
    }

    private List<List<Vec3>> outline() {
        return geometry.outline().stream()
                .map(line -> line.stream()
                        .map(p -> pose.point(new Vec3(p.x() * stretch.x(), p.y() * stretch.y(), p.z() * stretch.z())))
                        .collect(Lists.immutable()))
                .collect(Lists.immutable());
    }
}
