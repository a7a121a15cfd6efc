package dev.emberline.tools.importer.libgdx;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Param;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Heading;
import dev.emberline.modules.Main;
import dev.emberline.modules.Shape;
import dev.emberline.modules.ShapeMotion;
import dev.emberline.modules.VelocityOverLifetime;
import dev.emberline.pool.Space;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;

/**
 * Maps where particles are born and how they move.
 *
 * @param unit the world units in a pixel
 */
record MotionMapping(EmitterText text, EmitterDraft emitter, EmitterTiming timing, double unit) {
    void apply() {
        boolean outward = shape();
        emitter.set(Main.SIMULATION_SPACE, text.block("Options").flag("attached") ? Space.LOCAL : Space.WORLD);
        ScaledValue angle = ScaledValue.of(text.block("Angle"));
        ScaledValue speed = ScaledValue.of(text.block("Velocity")).times(unit);
        boolean moves = text.block("Velocity").isActive();
        if (outward && !angle.keyed()) {
            emitter.set(Heading.FROM_SHAPE, true);
        } else if (moves && (angle.varies() || angle.drawsTwice())) {
            angle.setEnding(emitter, start -> emitter.set(Heading.ANGLE, start), Heading.END_ANGLE);
        } else if (moves || !angle.keyed()) {
            emitter.set(Heading.ANGLE, angle.scalar());
        }
        if (speed.varies() || speed.drawsTwice()) {
            speed.setEnding(emitter, start -> emitter.set(Main.START_SPEED, start), Heading.END_SPEED);
        } else {
            emitter.set(Main.START_SPEED, speed.scalar());
        }
        drift("Wind", VelocityOverLifetime.X, moves);
        drift("Gravity", VelocityOverLifetime.Y, moves);
        if (moves && !Scalars.is(ScaledValue.of(text.block("Life Offset")).scalar(), 0)) {
            advance(LifeOffset.of(text), angle);
        }
    }

    /** Moves births to where a life offset takes them. */
    private void advance(LifeOffset offset, ScaledValue angle) {
        Scalar headings = angle.scalar();
        boolean steady = !angle.varies() && !angle.drawsTwice();
        Vec3 shift = offset.drift();
        if (emitter.get(Shape.KIND) == Shape.Type.POINT && steady && headings.isRandom() && offset.distance() > 0) {
            // Particles that fan out from a point lie on an arc, and go on away from its centre.
            double outer = offset.distance() + Math.min(offset.spread(), offset.distance() / 2);
            emitter.set(Shape.KIND, Shape.Type.CIRCLE);
            emitter.set(Shape.RADIUS, outer * unit);
            emitter.set(Shape.RADIUS_THICKNESS, Math.min(1, 2 * offset.spread() / outer));
            emitter.set(Shape.ARC, Math.min(360, Scalars.max(headings) - Scalars.min(headings)));
            emitter.set(Shape.ROTATION, new Vec3(0, 0, Scalars.min(headings)));
            emitter.set(Heading.FROM_SHAPE, true);
        } else if (!emitter.get(Heading.FROM_SHAPE)) {
            shift = shift.plus(offset.travel());
        } else if (emitter.get(Shape.KIND) == Shape.Type.CIRCLE) {
            emitter.set(Shape.RADIUS, Math.abs(emitter.get(Shape.RADIUS) + offset.distance() * unit));
        }
        emitter.setIfUsed(
                ShapeMotion.X, Scalars.affine(emitter.get(ShapeMotion.X), 1, Numbers.round(shift.x() * unit, 9)));
        emitter.setIfUsed(
                ShapeMotion.Y, Scalars.affine(emitter.get(ShapeMotion.Y), 1, Numbers.round(shift.y() * unit, 9)));
        emitter.approximated("Life Offset", "particles start as far along their path as they do on average");
    }

    /** Wind and gravity are velocities, which libGDX ignores while Velocity is off. */
    private void drift(String title, Param<VelocityOverLifetime, Scalar> axis, boolean moves) {
        ScaledValue value = ScaledValue.of(text.block(title)).times(unit);
        if (moves) {
            emitter.setIfUsed(axis, value.scalar(title, emitter));
        } else if (!Scalars.is(value.scalar(), 0)) {
            emitter.dropped(title, "libGDX ignores it too, as Velocity is off");
        }
    }

    /** Returns whether the shape gives the direction. */
    private boolean shape() {
        FieldGroup block = text.block("Spawn Shape");
        String kind = block.choice("shape", "point", "line", "square", "ellipse");
        Scalar width = extent("Spawn Width", kind);
        Scalar height = extent("Spawn Height", kind);
        Vec3 size = new Vec3(Scalars.mean(width), Scalars.mean(height), 0);
        offset("X Offset", ShapeMotion.X);
        offset("Y Offset", ShapeMotion.Y);
        if (kind.equals("point") || size.length() == 0 || (kind.equals("ellipse") && size.x() * size.y() == 0)) {
            emitter.set(Shape.KIND, Shape.Type.POINT);
            return false;
        }
        changingSize(width, height, size);
        switch (kind) {
            case "line" -> {
                emitter.set(Shape.KIND, Shape.Type.EDGE);
                emitter.set(Shape.RADIUS, size.length() / 2);
                emitter.set(Shape.OFFSET, size.times(0.5));
                emitter.set(Shape.ROTATION, new Vec3(0, 0, Math.toDegrees(StrictMath.atan2(size.y(), size.x()))));
            }
            case "square" -> {
                emitter.set(Shape.KIND, Shape.Type.BOX);
                emitter.set(Shape.SIZE, new Vec3(Math.abs(size.x()), Math.abs(size.y()), 0));
            }
            default -> ellipse(block, size);
        }
        return kind.equals("ellipse") && block.flag("edges");
    }

    private void ellipse(FieldGroup block, Vec3 size) {
        boolean rim = block.flag("edges");
        emitter.set(Shape.KIND, Shape.Type.CIRCLE);
        emitter.set(Shape.RADIUS, Math.abs(size.x()) / 2);
        emitter.set(Shape.STRETCH, new Vec3(1, Math.abs(size.y() / size.x()), 1));
        emitter.set(Shape.RADIUS_THICKNESS, rim ? 0.0 : 1.0);
        String side = block.choice("side", "both", "top", "bottom");
        if (rim && !side.equals("both")) {
            // libGDX's top is the half below the centre.
            emitter.set(Shape.ARC, 180.0);
            emitter.set(Shape.ROTATION, new Vec3(0, 0, side.equals("top") == (size.y() > 0) ? 180 : 0));
        }
        if (rim && size.x() != size.y() && !ScaledValue.of(text.block("Angle")).keyed()) {
            emitter.approximated("Spawn Shape", "particles leave an uneven ellipse straight away from its centre");
        }
    }

    /** The shape has its average size, and grows with the longer side's curve. */
    private void changingSize(Scalar width, Scalar height, Vec3 size) {
        Scalar longer = Math.abs(size.x()) >= Math.abs(size.y()) ? width : height;
        if (longer.isCurved()) {

            emitter.set(ShapeMotion.SCALE, timing.retimed(Scalars.times(longer, 1 / Scalars.mean(longer))));
        }
        if ((width.isCurved() || height.isCurved()) && !width.equals(height) && size.x() * size.y() != 0) {
            emitter.approximated("Spawn Width and Height", "the shape keeps its proportions as it grows");
        }
    }

    private Scalar extent(String title, String kind) {
        ScaledValue extent = ScaledValue.of(text.block(title)).times(unit);
        if (extent.scalar().isRandom() && !kind.equals("point")) {
            emitter.approximated(title, "libGDX draws one for each cycle; its average is used");
        }
        return extent.average();
    }

    /** libGDX reads only the low range. */
    private void offset(String title, Param<ShapeMotion, Scalar> axis) {
        if (text.block(title).isActive()) {
            emitter.setIfUsed(axis, Scalars.times(ScaledValue.range(text.block(title), "low"), unit));
        }
    }
}
