package dev.emberline.tools.editor;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.modules.Transform;
import dev.emberline.value.Curve;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/** The handles of a ring mesh: its two radii, and the two ends of its arc. They show its shape at a share of a particle's life. */
record RingHandles(ModuleSet modules, double life) {
    List<Handles.Handle> all() {
        Settings<ParticleMesh> mesh = modules.get(Modules.owner(ParticleMesh.KIND));
        double radius = first(modules.get(Main.START_SIZE)) / 2;
        if (!modules.isOn(Modules.owner(ParticleMesh.KIND))
                || mesh.get(ParticleMesh.KIND) != ParticleMesh.Type.RING
                || mesh.get(ParticleMesh.FACING) != ParticleMesh.Facing.EMITTER
                || radius * modules.get(Transform.SCALE) == 0) {
            return List.of();
        }
        double start = now(mesh.get(ParticleMesh.ARC_START)),
                arc = now(mesh.get(ParticleMesh.ARC)),
                inner = now(mesh.get(ParticleMesh.INNER));
        double middle = start + arc / 2, band = radius * (1 + inner) / 2;
        Vec3 center = point(0, 0), outward = point(1, middle).minus(center);
        ToDoubleFunction<Vec3> distance = to -> Math.max(0, to.minus(center).dot(outward) / outward.dot(outward));
        return List.of(
                handle("Size ring", point(radius * inner, middle), point(radius, middle), to -> {
                    double factor = Math.max(0.01, Numbers.round(2 * distance.applyAsDouble(to), 2)) / (2 * radius);
                    return modules.with(
                                    Main.START_SIZE,
                                    modules.get(Main.START_SIZE).times(factor))
                            .with(
                                    Main.START_SIZE_Y,
                                    modules.get(Main.START_SIZE_Y).map(height -> height.times(factor)));
                }),
                handle(
                        "Change inner radius",
                        point(radius * inner, middle),
                        point(radius * inner, middle),
                        to -> moved(ParticleMesh.INNER, Numbers.round(distance.applyAsDouble(to) / radius, 2))),
                handle(
                        "Turn arc",
                        center,
                        point(band, start),
                        to -> moved(ParticleMesh.ARC_START, start + turn(start, to))),
                handle(
                        "Change arc",
                        center,
                        point(radius, start + arc),
                        to -> moved(
                                ParticleMesh.ARC,
                                Numbers.fraction((arc + turn(start + arc, to) - 1) / 360) * 360 + 1)));
    }

    private static Handles.Handle handle(String step, Vec3 root, Vec3 at, Function<Vec3, ModuleSet> drag) {
        return new Handles.Handle(step, Handles.Role.MESH, root, at, drag);
    }

    private double now(Scalar scalar) {
        return CubicSpline.of(scalar.low()).value(life);
    }

    private static double first(Scalar scalar) {
        return scalar.low().keys().get(0).value();
    }

    /** The modules with a scalar shifted, in whatever form it has, so that it now has a value. */
    private ModuleSet moved(Param<ParticleMesh, Scalar> param, double to) {
        Scalar old = modules.get(param);
        DoubleUnaryOperator shift = value -> param.limits().clamp(Numbers.round(value + to - now(old), 3));
        UnaryOperator<Curve> shifted = curve -> new Curve(curve.keys().stream()
                .map(key -> key.movedTo(key.time(), shift.applyAsDouble(key.value())))
                .toList());
        if (old instanceof Scalar.Between range) {
            return modules.with(
                    param, Scalar.between(shift.applyAsDouble(range.min()), shift.applyAsDouble(range.max())));
        }
        return modules.with(
                param,
                !old.isCurved()
                        ? Scalar.of(shift.applyAsDouble(now(old)))
                        : old.isRandom()
                                ? Scalar.between(shifted.apply(old.low()), shifted.apply(old.high()))
                                : Scalar.of(shifted.apply(old.low())));
    }

    /** The whole degrees from an angle to that of a point, the shorter way. */
    private double turn(double from, Vec3 to) {
        Vec3 center = point(0, 0), way = to.minus(center);
        return Math.rint(Math.toDegrees(Math.atan2(
                way.dot(point(1, from + 90).minus(center)),
                way.dot(point(1, from).minus(center)))));
    }

    private Vec3 point(double radius, double degrees) {
        Vec3 angles = new Vec3(
                modules.get(Main.START_ROTATION_X).map(RingHandles::first).orElse(0.0),
                modules.get(Main.START_ROTATION_Y).map(RingHandles::first).orElse(0.0),
                first(modules.get(Main.START_ROTATION)));
        Vec3 own = new Vec3(radius * Trig.cosTurns(degrees / 360), radius * Trig.sinTurns(degrees / 360), 0);
        return Transform.of(modules).point(Transform.pose(Vec3.ZERO, angles).point(own));
    }
}
