package dev.emberline.modules;

import dev.emberline.core.module.Outline;
import dev.emberline.core.module.OutlineRole;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.ConvexSolid;
import dev.emberline.math.Vec3;
import java.util.List;
import java.util.stream.Stream;

/** One collider of {@link Collision}, or one volume of {@link Triggers}. */
public final class Volume {
    /** The shapes. */
    public enum Type {
        PLANE,
        SPHERE,
        BOX
    }

    public static final Param<Volume, Type> KIND =
            Param.choice("type", Type.PLANE).help("An endless plane, a sphere or a box.");
    public static final Param<Volume, Anchor> SPACE = Anchor.param();
    public static final Param<Volume, Vec3> POINT = Param.vector("point", Vec3.ZERO)
            .unit("m")
            .when(KIND, Type.PLANE::equals)
            .help("Any point on the plane.");
    public static final Param<Volume, Vec3> NORMAL = Param.direction("normal", Vec3.UP)
            .when(KIND, Type.PLANE::equals)
            .help("Points to the open side. The plane is solid behind it.");
    public static final Param<Volume, Vec3> CENTER = Param.vector("center", Vec3.ZERO)
            .unit("m")
            .when(KIND, type -> type != Type.PLANE)
            .help("The middle of the sphere or box.");
    public static final Param<Volume, Double> RADIUS = Param.number("radius", 1)
            .unit("m")
            .atLeast(0)
            .when(KIND, Type.SPHERE::equals)
            .help("The sphere's radius.");
    public static final Param<Volume, Vec3> SIZE = Param.vector("size", Vec3.ONE)
            .unit("m")
            .atLeast(0)
            .when(KIND, Type.BOX::equals)
            .help("The box's full size.");
    public static final Param<Volume, Vec3> ROTATION = Param.vector("rotation", Vec3.ZERO)
            .unit("°")
            .when(KIND, Type.BOX::equals)
            .help("About X, then Y, then Z.");

    private Volume() {}

    static Section<Volume> section(String path, String label) {
        return new Section<>(path, label, List.of(KIND, SPACE, POINT, NORMAL, CENTER, RADIUS, SIZE, ROTATION));
    }

    public static ConvexSolid solid(Settings<Volume> settings) {
        ConvexSolid solid = new ConvexSolid();
        Vec3 center = settings.get(settings.get(KIND) == Type.PLANE ? POINT : CENTER),
                normal = settings.get(NORMAL),
                size = settings.get(SIZE);
        solid.setCenter(center.x(), center.y(), center.z());
        switch (settings.get(KIND)) {
            case PLANE -> solid.setPlane(normal.x(), normal.y(), normal.z());
            case SPHERE -> solid.setSphere(settings.get(RADIUS));
            case BOX -> {
                solid.setBox(size.x(), size.y(), size.z());
                solid.setAxes(Transform.pose(center, settings.get(ROTATION)));
            }
        }
        return solid;
    }

    public static Outline guide(OutlineRole role, Settings<Volume> settings) {
        return new Outline(role, settings.get(SPACE).frame(), () -> switch (settings.get(KIND)) {
            case SPHERE -> Outline.sphere(settings.get(CENTER), settings.get(RADIUS));
            case BOX -> Outline.box(Transform.pose(settings.get(CENTER), settings.get(ROTATION)), settings.get(SIZE));
            case PLANE -> {
                Vec3 point = settings.get(POINT), normal = settings.get(NORMAL).normalized();
                Vec3 u = Outline.across(normal).times(5), v = normal.cross(u);
                List<Vec3> patch = Stream.of(u.plus(v), u.minus(v), u.plus(v).times(-1), v.minus(u), u.plus(v))
                        .map(point::plus)
                        .collect(Lists.immutable());
                yield List.of(patch, Outline.arrow(point, normal.times(0.5)));
            }
        });
    }
}
