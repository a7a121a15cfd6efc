package dev.emberline.modules;

import dev.emberline.core.module.Outline;
import dev.emberline.core.module.OutlineRole;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.AccelerationField;
import dev.emberline.math.Vec3;
import java.util.List;

/** One field of {@link ExternalForces}. */
public final class ForceField {
    /** The kinds of field. */
    public enum Type {
        WIND,
        ATTRACTOR,
        VORTEX
    }

    public static final Param<ForceField, Type> KIND =
            Param.choice("type", Type.WIND).help("A steady wind, a pull to a point, or a swirl about a line.");
    public static final Param<ForceField, Anchor> SPACE = Anchor.param();
    public static final Param<ForceField, Vec3> ACCELERATION = Param.vector("acceleration", new Vec3(1, 0, 0))
            .unit("m/s²")
            .when(KIND, Type.WIND::equals)
            .help("The same everywhere.");
    public static final Param<ForceField, Vec3> CENTER = Param.vector("center", Vec3.ZERO)
            .unit("m")
            .when(KIND, type -> type != Type.WIND)
            .help("Where the field is strongest.");
    public static final Param<ForceField, Vec3> AXIS = Param.direction("axis", Vec3.UP)
            .when(KIND, Type.VORTEX::equals)
            .help("Particles go counter-clockwise round it. Use Z in 2D.");
    public static final Param<ForceField, Double> STRENGTH = Param.number("strength", 5)
            .unit("m/s²")
            .when(KIND, type -> type != Type.WIND)
            .help("The acceleration at the centre or on the axis. A negative one reverses it.");
    public static final Param<ForceField, Double> RADIUS = Param.number("radius", 5)
            .unit("m")
            .atLeast(0)
            .when(KIND, type -> type != Type.WIND)
            .help("The distance from the centre or the axis at which the strength has fallen to 0.");

    static final Section<ForceField> SECTION = new Section<>(
            "externalForces/fields", "Field", List.of(KIND, SPACE, ACCELERATION, CENTER, AXIS, STRENGTH, RADIUS));

    private ForceField() {}

    static AccelerationField field(Settings<ForceField> settings) {
        AccelerationField field = new AccelerationField();
        Vec3 center = settings.get(CENTER),
                vector = settings.get(settings.get(KIND) == Type.WIND ? ACCELERATION : AXIS);
        field.setType(AccelerationField.Type.valueOf(settings.get(KIND).name()));
        field.setCenter(center.x(), center.y(), center.z());
        field.setVector(vector.x(), vector.y(), vector.z());
        field.setStrength(settings.get(STRENGTH));
        field.setRadius(settings.get(RADIUS));
        return field;
    }

    static Outline guide(Settings<ForceField> settings) {
        Vec3 center = settings.get(CENTER), axis = settings.get(AXIS).normalized();
        double radius = settings.get(RADIUS);
        return new Outline(OutlineRole.FIELD, settings.get(SPACE).frame(), () -> switch (settings.get(KIND)) {
            case WIND ->
                List.of(Outline.arrow(Vec3.ZERO, settings.get(ACCELERATION).times(0.25)));
            case ATTRACTOR ->
                Lists.appended(Outline.sphere(center, radius), Outline.circle(center, new Vec3(0, 0, 1), radius / 20));
            case VORTEX -> {
                Vec3 side = Outline.across(axis).times(radius / 2);
                Vec3 sense = axis.cross(side).times(Math.signum(settings.get(STRENGTH)));
                yield List.of(
                        Outline.circle(center, axis, radius),
                        Outline.arrow(center, axis),
                        Outline.arrow(center.plus(side), sense));
            }
        });
    }
}
