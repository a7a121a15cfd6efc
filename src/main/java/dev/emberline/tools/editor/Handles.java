package dev.emberline.tools.editor;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Pose;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Anchor;
import dev.emberline.modules.Beam;
import dev.emberline.modules.Collision;
import dev.emberline.modules.ExternalForces;
import dev.emberline.modules.ForceField;
import dev.emberline.modules.Modules;
import dev.emberline.modules.Shape;
import dev.emberline.modules.Transform;
import dev.emberline.modules.Triggers;
import dev.emberline.modules.Volume;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The points of an emitter that can be dragged in the viewport, and what dragging each one means. */
public final class Handles {
    /** What a handle does, which decides how it is drawn. */
    public enum Role {
        MOVE,
        AXIS_X,
        AXIS_Y,
        AXIS_Z,
        TURN,
        SHAPE,
        MESH,
        OBSTACLE,
        TARGET;

        public boolean movesEmitter() {
            return this == MOVE || this == AXIS_X || this == AXIS_Y || this == AXIS_Z;
        }
    }

    /**
     * One handle.
     *
     * @param root the point that a line leads from to the handle
     * @param drag gives the emitter's modules once the handle has been carried to a point in the world
     */
    public record Handle(String step, Role role, Vec3 root, Vec3 at, Function<Vec3, ModuleSet> drag) {}

    /** An item of a module's list, and how to put a changed copy of it back. */
    private record Entry<I>(Settings<I> settings, Function<Settings<I>, ModuleSet> replace) {
        <T> T get(Param<I, T> param) {
            return settings.get(param);
        }

        <T> Function<T, ModuleSet> setter(Param<I, T> param) {
            return value -> replace.apply(settings.with(param, value));
        }

        String step(String verb) {
            return verb + " " + settings.section().label().toLowerCase(Locale.ROOT);
        }
    }

    private static final List<Vec3> AXES = List.of(new Vec3(1, 0, 0), Vec3.UP, new Vec3(0, 0, 1));

    private final List<Handle> all = new ArrayList<>();
    private final ModuleSet modules;
    private final Pose group;

    /** What the handles that are being added are measured in. */
    private Pose frame;

    private final double worldReach;
    private double reach;
    private final int axes;

    private Handles(ModuleSet modules, Pose group, double reach, boolean flat) {
        this.modules = modules;
        this.group = frame = group;
        worldReach = reach;
        axes = flat ? 2 : 3;
        measureIn(group);
    }

    private void measureIn(Pose pose) {
        frame = pose;
        reach = worldReach / Math.max(1e-9, pose.scale());
    }

    /** Adds a handle that is given in the present frame. Nothing can be dragged in a frame of no size. */
    private void add(Handle handle) {
        Pose inverse = new Pose();
        inverse.setInverse(frame);
        if (frame.scale() > 0) {
            all.add(new Handle(
                    handle.step(),
                    handle.role(),
                    frame.point(handle.root()),
                    frame.point(handle.at()),
                    to -> handle.drag().apply(inverse.point(to))));
        }
    }

    /** The handles that move and turn something, as if its position and angles were those of an emitter's transform. */
    static List<Handle> ofPlacement(Vec3 position, Vec3 angles, Pose frame, double reach, boolean flat) {
        Handles handles = new Handles(
                ModuleSet.MINIMAL.with(Transform.POSITION, position).with(Transform.ROTATION, angles),
                frame,
                reach,
                flat);
        handles.addPlacement();
        return handles.all;
    }

    /**
     * An emitter's handles.
     *
     * @param group where the emitter's group, or else its effect, is in the world
     * @param reach the length of an arrow in world units, so that it keeps its size on screen
     * @param life the share of its life at which a ring is shown
     */
    public static List<Handle> of(ModuleSet modules, Pose group, double reach, boolean flat, double life) {
        Handles handles = new Handles(modules, group, reach, flat);
        handles.addPlacement();
        if (modules.isOn(Modules.SHAPE)) {
            handles.addShape();
        }
        new RingHandles(modules, life).all().forEach(handles::add);
        if (modules.isOn(Modules.owner(Beam.TARGET))) {
            Vec3 target = modules.get(Beam.TARGET);
            handles.add(
                    new Handle("Move target", Role.TARGET, target, target, to -> modules.with(Beam.TARGET, tidy(to))));
        }
        handles.forEach(Collision.COLLIDERS, handles::addVolume);
        handles.forEach(Triggers.VOLUMES, handles::addVolume);
        handles.forEach(ExternalForces.FIELDS, handles::addField);
        return handles.all;
    }

    private void addPlacement() {
        Vec3 origin = modules.get(Transform.POSITION), angles = modules.get(Transform.ROTATION);
        add(new Handle("Move emitter", Role.MOVE, origin, origin, to -> modules.with(Transform.POSITION, tidy(to))));
        for (int i = 0; i < axes; i++) {
            int axis = i;
            Vec3 tip = origin.plus(AXES.get(axis).times(reach));
            add(new Handle(
                    "Move emitter",
                    List.of(Role.AXIS_X, Role.AXIS_Y, Role.AXIS_Z).get(axis),
                    origin,
                    tip,
                    to -> modules.with(
                            Transform.POSITION,
                            tidy(origin.with(
                                    axis, origin.get(axis) + to.minus(tip).get(axis))))));
        }
        Pose pose = Transform.of(modules);
        Vec3 aim = new Vec3(pose.axis(1, 0), pose.axis(1, 1), pose.axis(1, 2));
        add(new Handle("Turn emitter", Role.TURN, origin, origin.plus(aim.times(1.45 * reach)), to -> {
            Vec3 way = to.minus(origin).normalized();
            double aboutZ = Math.toDegrees(Math.atan2(-way.x(), way.y())),
                    was = Math.toDegrees(Math.atan2(-aim.x(), aim.y()));
            // In 2D only Z turns. In 3D the emitter's +Y is aimed at the point.
            return modules.with(
                    Transform.ROTATION,
                    axes == 2
                            ? angles.with(2, Numbers.round(Math.IEEEremainder(angles.z() + aboutZ - was, 360), 0))
                            : new Vec3(
                                    Numbers.round(Math.toDegrees(Math.asin(Numbers.clamp(way.z(), -1, 1))), 0),
                                    0,
                                    Numbers.round(aboutZ, 0)));
        }));
    }

    private void addShape() {
        Settings<Shape> shape = modules.get(Modules.SHAPE);
        Pose emitter = Transform.of(modules), own = Transform.pose(shape.get(Shape.OFFSET), shape.get(Shape.ROTATION));
        Vec3 stretch = shape.get(Shape.STRETCH);
        UnaryOperator<Vec3> toGroup =
                p -> emitter.point(own.point(new Vec3(p.x() * stretch.x(), p.y() * stretch.y(), p.z() * stretch.z())));
        Vec3 center = toGroup.apply(Vec3.ZERO);
        List<Vec3> units =
                AXES.stream().map(axis -> toGroup.apply(axis).minus(center)).toList();
        double radius = shape.get(Shape.RADIUS), angle = Math.toRadians(shape.get(Shape.ANGLE));
        if (Shape.RADIUS.appliesTo(shape)) {
            addLength(
                    "Size shape",
                    Role.SHAPE,
                    center,
                    units.get(0).times(-1),
                    radius,
                    length -> modules.with(Shape.RADIUS, length));
        }
        if (Shape.SIZE.appliesTo(shape)) {
            addSize(
                    "Size shape",
                    Role.SHAPE,
                    center,
                    units,
                    shape.get(Shape.SIZE),
                    size -> modules.with(Shape.SIZE, size));
        }
        if (Shape.ANGLE.appliesTo(shape) && units.get(0).length() * units.get(1).length() > 0) {
            Vec3 rim = center.minus(units.get(0).times(radius));
            Vec3 side = units.get(1).times(Math.cos(angle)).minus(units.get(0).times(Math.sin(angle)));
            add(new Handle(
                    "Open cone", Role.SHAPE, rim, rim.plus(side.times(Math.max(1, 2 * reach / side.length()))), to -> {
                        double tilt = Math.toDegrees(Math.atan2(
                                Math.max(0, -along(to.minus(rim), units.get(0))), along(to.minus(rim), units.get(1))));
                        return modules.with(Shape.ANGLE, Numbers.round(tilt, 0));
                    }));
        }
    }

    private <I> void forEach(Param<?, List<Settings<I>>> list, Consumer<Entry<I>> add) {
        List<Settings<I>> items = modules.isOn(Modules.owner(list)) ? modules.get(list) : List.of();
        for (int i = 0; i < items.size(); i++) {
            int index = i;
            add.accept(new Entry<>(items.get(i), item -> modules.with(list, Lists.replaced(items, index, item))));
        }
    }

    private void addVolume(Entry<Volume> volume) {
        Param<Volume, Vec3> point = Volume.POINT.appliesTo(volume.settings()) ? Volume.POINT : Volume.CENTER;
        measureIn(poseOf(volume.get(Volume.SPACE)));
        Vec3 center = addCenter(volume, point);
        switch (volume.get(Volume.KIND)) {
            case PLANE -> addDirection(volume, Volume.NORMAL, center);
            case SPHERE -> addRadius(volume, Volume.RADIUS, center);
            case BOX -> {
                Pose turn = Transform.pose(Vec3.ZERO, volume.get(Volume.ROTATION));
                List<Vec3> units = AXES.stream().map(turn::point).toList();
                addSize(
                        volume.step("Size"),
                        Role.OBSTACLE,
                        center,
                        units,
                        volume.get(Volume.SIZE),
                        volume.setter(Volume.SIZE));
            }
        }
    }

    private void addField(Entry<ForceField> field) {
        measureIn(poseOf(field.get(ForceField.SPACE)));
        if (field.get(ForceField.KIND) == ForceField.Type.WIND) {
            addVector(
                    "Change wind",
                    Vec3.ZERO,
                    field.get(ForceField.ACCELERATION).times(0.25),
                    to -> to.times(4),
                    field.setter(ForceField.ACCELERATION));
            return;
        }
        Vec3 center = addCenter(field, ForceField.CENTER);
        addRadius(field, ForceField.RADIUS, center);
        if (ForceField.AXIS.appliesTo(field.settings()) && axes == 3) {
            addDirection(field, ForceField.AXIS, center);
        }
    }

    private Pose poseOf(Anchor anchor) {
        Pose pose = anchor == Anchor.EMITTER ? Transform.of(modules) : new Pose();
        if (anchor != Anchor.WORLD) {
            pose.then(group);
        }
        return pose;
    }

    private <I> Vec3 addCenter(Entry<I> item, Param<I, Vec3> param) {
        Vec3 center = item.get(param);
        addVector(item.step("Move"), center, center, to -> to, item.setter(param));
        return center;
    }

    private <I> void addDirection(Entry<I> item, Param<I, Vec3> param, Vec3 center) {
        Vec3 tip = center.plus(item.get(param).normalized().times(0.7 * reach));
        addVector(item.step("Turn"), center, tip, to -> to.minus(center).normalized(), item.setter(param));
    }

    private void addVector(String step, Vec3 root, Vec3 at, UnaryOperator<Vec3> value, Function<Vec3, ModuleSet> set) {
        add(new Handle(step, Role.OBSTACLE, root, at, to -> set.apply(tidy(value.apply(to)))));
    }

    private <I> void addRadius(Entry<I> item, Param<I, Double> param, Vec3 center) {
        addLength(item.step("Size"), Role.OBSTACLE, center, AXES.get(0), item.get(param), item.setter(param)::apply);
    }

    private void addSize(
            String step, Role role, Vec3 center, List<Vec3> units, Vec3 size, Function<Vec3, ModuleSet> resize) {
        for (int i = 0; i < axes; i++) {
            int axis = i;
            addLength(
                    step,
                    role,
                    center,
                    units.get(axis).times(-0.5),
                    size.get(axis),
                    length -> resize.apply(size.with(axis, length)));
        }
    }

    /** A handle at {@code length} units from a centre. It stands off a little when that is too close to grab. */
    private void addLength(
            String step, Role role, Vec3 center, Vec3 unit, double length, DoubleFunction<ModuleSet> resize) {
        if (unit.length() > 0) {
            Vec3 at = center.plus(unit.times(Math.max(length, 0.5 * reach / unit.length())));
            add(new Handle(
                    step,
                    role,
                    at,
                    at,
                    to -> resize.apply(Math.max(0, Numbers.round(length + along(to.minus(at), unit), 3)))));
        }
    }

    private static double along(Vec3 offset, Vec3 unit) {
        return offset.dot(unit) / unit.dot(unit);
    }

    static Vec3 tidy(Vec3 vector) {
        return new Vec3(Numbers.round(vector.x(), 3), Numbers.round(vector.y(), 3), Numbers.round(vector.z(), 3));
    }
}
