package dev.emberline.core.module;

import dev.emberline.core.math.Pose;
import dev.emberline.core.math.Trig;
import dev.emberline.core.param.Lists;
import dev.emberline.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The outline of something invisible, for the preview to draw.
 *
 * @param lines polylines, worked out on demand since games never ask
 */
public record Outline(OutlineRole role, OutlineFrame frame, Supplier<List<List<Vec3>>> lines) {
    private static final Vec3 X = new Vec3(1, 0, 0);
    private static final Vec3 Z = new Vec3(0, 0, 1);

    /** An arc from {@code from} towards {@code toward}, both of the radius's length. */
    public static List<Vec3> arc(Vec3 center, Vec3 from, Vec3 toward, double turns) {
        return IntStream.rangeClosed(0, 48)
                .mapToObj(i -> center.plus(from.times(Trig.cosTurns(turns * i / 48)))
                        .plus(toward.times(Trig.sinTurns(turns * i / 48))))
                .collect(Lists.immutable());
    }

    public static List<Vec3> circle(Vec3 center, Vec3 axis, double radius) {
        Vec3 side = across(axis);
        return arc(center, side.times(radius), axis.normalized().cross(side).times(radius), 1);
    }

    public static List<List<Vec3>> sphere(Vec3 center, double radius) {
        return Stream.of(X, Vec3.UP, Z)
                .map(axis -> circle(center, axis, radius))
                .collect(Lists.immutable());
    }

    /** The twelve edges of a box about the origin of a pose. */
    public static List<List<Vec3>> box(Pose pose, Vec3 size) {
        IntFunction<Vec3> corner = bits -> pose.point(new Vec3(
                ((bits & 1) - 0.5) * size.x(), ((bits >> 1 & 1) - 0.5) * size.y(), ((bits >> 2) - 0.5) * size.z()));
        List<List<Vec3>> edges = new ArrayList<>();
        for (int bits = 0; bits < 8; bits++) {
            for (int axis = 1; axis < 8; axis <<= 1) {
                if ((bits & axis) == 0) {
                    edges.add(List.of(corner.apply(bits), corner.apply(bits | axis)));
                }
            }
        }
        return edges;
    }

    public static List<Vec3> arrow(Vec3 from, Vec3 along) {
        Vec3 tip = from.plus(along),
                neck = from.plus(along.times(0.8)),
                barb = across(along).times(0.08 * along.length());
        return List.of(from, tip, neck.plus(barb), tip, neck.minus(barb));
    }

    /** A unit vector at right angles to a direction, in the XY plane where there is one. */
    public static Vec3 across(Vec3 direction) {
        Vec3 side = direction.cross(Z);
        return side.length() > 1e-6 * direction.length() ? side.normalized() : X;
    }
}
