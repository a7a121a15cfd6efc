package dev.emberline.tools.importer.designer;

import dev.emberline.math.Vec3;
import dev.emberline.modules.Burst;
import dev.emberline.modules.ColorVariance;
import dev.emberline.modules.Emission;
import dev.emberline.modules.EndValues;
import dev.emberline.modules.ForceOverLifetime;
import dev.emberline.modules.Heading;
import dev.emberline.modules.Main;
import dev.emberline.modules.Shape;
import dev.emberline.modules.Spiral;
import dev.emberline.pool.Space;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/**
 * Maps Particle Designer's settings onto an emitter.
 *
 * @param unit the world units in a pixel
 * @param down whether the file's Y points down the screen
 * @param reversed whether cocos2d-x would multiply the movement by −1
 */
record EmitterMapping(
        DesignerSettings settings,
        EmitterDraft emitter,
        BlendMapping blend,
        double unit,
        boolean down,
        boolean reversed) {
    private static final int LARGEST_POOL = 100_000;
    private static final double FRAME = 1.0 / 60;
    private static final List<String> CHANNELS = List.of("Red", "Green", "Blue", "Alpha");

    /** A finish size or radius with this value keeps the one at birth. */
    private static final int KEEP = -1;

    void apply() {
        births();
        switch ((int) settings.number("emitterType")) {
            case 0 -> gravityMode();
            case 1 -> radiusMode();
            default -> throw new ImportException("emitterType", "must be 0 for gravity or 1 for radius");
        }
        size();
        color();
        rotation();
        blend.apply(emitter);
    }

    private Scalar length(Scalar pixels) {
        return Scalars.times(pixels, unit);
    }

    private void births() {
        emitter.setPool((int) settings.number("maxParticles"), LARGEST_POOL);
        int most = emitter.get(Main.MAX_PARTICLES);
        double base = settings.number("particleLifespan"), duration = settings.number("duration");
        Scalar life = settings.range("particleLifespan");
        double longest = Math.max(0, Scalars.max(life)), shortest = Math.max(0, Scalars.min(life));
        // A particle with a lifetime of 0 or less is never seen, so only the others are emitted.
        double seen = life.isRandom() ? (longest - shortest) / (Scalars.max(life) - Scalars.min(life)) : 1;

        emitter.set(Main.START_LIFETIME, Scalars.range(shortest, longest));
        emitter.set(Main.LOOPING, duration < 0);
        emitter.set(Main.DURATION, duration < 0 ? Math.max(1, longest) : Math.max(FRAME, duration));
        emitter.set(Main.SIMULATION_SPACE, settings.number("positionType") == 2 ? Space.LOCAL : Space.WORLD);
        double rate = settings.number("emissionRate");
        if (rate > 0 || base > 0) {
            emitter.set(Emission.RATE_OVER_TIME, Scalar.of(seen * (rate > 0 ? rate : most / Math.max(base, 1e-4))));
        } else if (base == 0 && longest > 0) {
            // Each frame fills the free places. After the first, that is half of them at most.
            emitter.add(Emission.BURSTS, burst -> burst.set(Burst.COUNT, Scalar.of(seen * most)));
            double refill = Math.max(seen * (1 - seen) * most / FRAME, 3 * most / Math.max(longest, FRAME));
            emitter.set(Emission.RATE_OVER_TIME, Scalar.of(duration < 0 || duration >= FRAME ? refill : 0));
            emitter.approximated(
                    "particleLifespan",
                    "0 means an infinite rate; it becomes a burst, and a rate that keeps the pool full");
        } else {
            emitter.set(Emission.RATE_OVER_TIME, Scalar.of(0));
            emitter.dropped("particleLifespan", "it is not above 0, so no particle is seen");
        }
    }

    private void gravityMode() {
        double sign = reversed ? -1 : 1, upward = down ? -1 : 1;
        Vec3 size = new Vec3(
                Math.abs(settings.number("sourcePositionVariancex")),
                Math.abs(settings.number("sourcePositionVariancey")),
                0);
        if (size.length() > 0) {
            emitter.set(Shape.KIND, Shape.Type.BOX);
            emitter.set(Shape.SIZE, size.times(2 * unit));
        }
        emitter.set(Heading.ANGLE, Scalars.affine(settings.range("angle"), upward, reversed ? 180 : 0));
        emitter.set(Main.START_SPEED, length(settings.range("speed")));
        emitter.setIfUsed(ForceOverLifetime.X, length(Scalar.of(sign * settings.number("gravityx"))));
        emitter.setIfUsed(ForceOverLifetime.Y, length(Scalar.of(sign * upward * settings.number("gravityy"))));
        emitter.setIfUsed(
                ForceOverLifetime.RADIAL,
                Scalars.times(settings.range("radialAcceleration", "radialAccelVariance"), sign * unit));
        emitter.setIfUsed(
                ForceOverLifetime.TANGENTIAL,
                Scalars.times(
                        settings.range("tangentialAcceleration", "tangentialAccelVariance"), sign * upward * unit));
    }

    /** The position is −radius × (cos θ, sin θ), so 180° is added to the angle. */
    private void radiusMode() {
        double sense = down == reversed ? 1 : -1;
        emitter.set(Main.START_SPEED, Scalar.of(0));
        emitter.set(Spiral.RADIUS, length(settings.range("maxRadius")));
        if (settings.number("minRadius") != KEEP) {
            emitter.set(Spiral.END_RADIUS, Optional.of(length(settings.range("minRadius"))));
        }
        emitter.set(Spiral.ANGLE, Scalars.affine(settings.range("angle"), sense, 180));
        emitter.set(Spiral.SPEED, Scalars.times(settings.range("rotatePerSecond"), sense));
    }

    private void size() {
        emitter.set(Main.START_SIZE, size("startParticleSize"));
        if (settings.number("finishParticleSize") == KEEP) {
            settings.text("finishParticleSizeVariance");
            return;
        }
        Scalar finish = size("finishParticleSize");
        if (finish.isRandom() || !finish.equals(length(settings.range("startParticleSize")))) {
            emitter.set(EndValues.SIZE.value(), Optional.of(finish));
        }
    }

    /** Draws below 0 count as 0. A range from 0 with the same mean takes their place. */
    private Scalar size(String key) {
        Scalar size = length(settings.range(key));
        double least = Scalars.min(size), most = Math.max(0, Scalars.max(size));
        if (least >= 0 || most == 0) {
            return Scalars.range(Math.max(0, least), most);
        }
        emitter.approximated(key + "Variance", "it reaches below 0, so the range starts at 0 and keeps its average");
        return Scalars.range(0, most * most / (most - least));
    }

    private void color() {
        emitter.set(Main.START_COLOR, color("startColor"));
        emitter.set(EndValues.COLOR, Optional.of(color("finishColor")));
        double[] start = channels("startColorVariance"), finish = channels("finishColorVariance");
        boolean varies = DoubleStream.concat(DoubleStream.of(start), DoubleStream.of(finish))
                .anyMatch(reach -> reach != 0);
        for (int c = 0; varies && c < (blend.usesAlpha() ? 4 : 3); c++) {
            emitter.set(ColorVariance.START.get(c), Math.abs(start[c]));
            emitter.set(ColorVariance.END.get(c), Math.abs(finish[c]));
        }
    }

    private double[] channels(String key) {
        return CHANNELS.stream()
                .mapToDouble(name -> settings.number(key + name))
                .toArray();
    }

    private Tint color(String key) {
        double[] parts = channels(key);
        if (DoubleStream.of(parts).anyMatch(part -> part < 0 || part > 1)) {
            emitter.approximated(key, "channels outside 0 to 1 are held within it");
        }
        return Tint.of(Rgba.of(parts[0], parts[1], parts[2], blend.usesAlpha() ? parts[3] : 1));
    }

    /** Positive is clockwise on the screen in cocos2d and in Starling alike. */
    private void rotation() {
        Scalar start = Scalars.times(settings.range("rotationStart"), -1),
                end = Scalars.times(settings.range("rotationEnd"), -1);
        if (settings.number("rotationIsDir") == 0 || settings.number("emitterType") != 0) {
            emitter.set(Main.START_ROTATION, start);
            if (start.isRandom() || !end.equals(start)) {
                emitter.set(EndValues.ROTATION.value(), Optional.of(end));
            }
            return;
        }
        // We point the top of the texture along the direction, and cocos2d its right side.
        if (emitter.get(Shape.KIND) != Shape.Type.BOX) {
            emitter.set(Shape.KIND, Shape.Type.POINT);
        }
        emitter.set(Shape.ALIGN_TO_DIRECTION, true);
        emitter.set(Main.START_ROTATION, Scalar.of(reversed == Scalars.mean(settings.range("speed")) < 0 ? 90 : -90));
        Scalar turn = Scalars.range(Scalars.min(end) - Scalars.max(start), Scalars.max(end) - Scalars.min(start));
        if (!Scalars.is(turn, 0)) {
            emitter.set(EndValues.ROTATION.value(), Optional.of(turn));
            emitter.set(EndValues.ROTATION.adds(), true);
        }
        if (start.isRandom() && end.isRandom()) {
            emitter.approximated(
                    "rotationIsDir", "the turn over a particle's life is one even draw, not the difference of two");
        }
    }
}
