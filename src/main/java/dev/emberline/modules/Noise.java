package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.Outline;
import dev.emberline.core.module.Reason;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.math.Vec3;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Carries particles on a smooth, divergence-free velocity field, so that they swirl without bunching up.
 *
 * <p>The field is a sum of waves a sin(k·x + φ) with each a at right angles to its k. Such a wave is the curl of
 * (k × a) cos(k·x + φ) / |k|² up to sign, so its divergence is exactly 0. Unlike lattice noise it needs no table
 * look-up, and so vectorises.
 */
public final class Noise {
    public static final Param<Noise, Scalar> STRENGTH =
            Param.scalar("strength", 1).unit("m/s").help("The typical speed of the swirls.");
    public static final Param<Noise, Double> FREQUENCY = Param.number("frequency", 0.5)
            .unit("/m")
            .range(0, 1000)
            .help("Higher gives smaller swirls, about 1 ÷ this across.");
    public static final Param<Noise, Double> SCROLL_SPEED =
            Param.number("scrollSpeed", 0).unit("m/s").help("How fast the swirls rise and change.");
    public static final Param<Noise, Integer> OCTAVES = Param.integer("octaves", 1)
            .range(1, 8)
            .help("Finer layers of detail, each at twice the frequency and half the strength.");
    public static final Param<Noise, Optional<Double>> LOOP_PERIOD = Param.number("loopPeriod", 4)
            .optional()
            .unit("s")
            .above(0)
            .help("Scroll along a closed path, so that the field repeats after this time.");

    static final ModuleType<Noise> TYPE = new ModuleType<>(
            "noise",
            "Turbulence for smoke and embers.",
            List.of(STRENGTH, FREQUENCY, SCROLL_SPEED, OCTAVES, LOOP_PERIOD),
            Noise::compile);

    /** The velocity met in the last step, which predicts where the middle of this one lies. */
    private static final List<Column<float[]>> LAST = Columns.numbered("noise", 3);

    private static final int WAVES = 10;
    private static final double GOLDEN = 0.6180339887498949;

    /** {@code number} is in turns a metre. {@code rise} and {@code side} are in turns for each metre scrolled. */
    private record Wave(Vec3 number, Vec3 amplitude, double phase, double rise, double side) {}

    private final ScalarSampler strength;
    private final Wave[] waves;
    private final double scrollSpeed;
    private final double period;

    private Noise(Settings<Noise> settings, EmitterBuilder builder) {
        strength = builder.sampler(settings, STRENGTH);
        scrollSpeed = settings.get(SCROLL_SPEED);
        period = settings.get(LOOP_PERIOD)
                .map(given -> Math.max(Nanos.SHORTEST_PERIOD, given))
                .orElse(0.0);
        waves = IntStream.range(0, WAVES * settings.get(OCTAVES))
                .mapToObj(i -> wave(i, settings.get(FREQUENCY)))
                .toArray(Wave[]::new);
    }

    private static Wave wave(int index, double frequency) {
        int octave = index / WAVES;
        IntToDoubleFunction random = draw -> Hash.unit(index, Hash.channel("noise/" + draw));
        // Directions spiral evenly over a hemisphere, and lengths vary so that the sum has no period.
        double y = (index % WAVES + 0.5) / WAVES, ring = Math.sqrt(1 - y * y), turns = index * GOLDEN;
        Vec3 direction = new Vec3(ring * Trig.cosTurns(turns), y, ring * Trig.sinTurns(turns));
        double length = frequency * (1 << octave) * (0.4 + 0.4 * random.applyAsDouble(0));
        Vec3 across = Outline.across(direction);
        double twist = random.applyAsDouble(1);
        Vec3 sway =
                across.times(Trig.cosTurns(twist)).plus(direction.cross(across).times(Trig.sinTurns(twist)));
        // The mean square of a sine is 1/2, so this makes the first octave's root-mean-square speed 1.
        Vec3 amplitude = sway.times(Math.sqrt(2.0 / WAVES) / (1 << octave));
        double rise = length * (random.applyAsDouble(2) - 0.5 - y);
        return new Wave(direction.times(length), amplitude, random.applyAsDouble(3), rise, length * direction.x());
    }

    private static void compile(Settings<Noise> settings, EmitterBuilder builder) {
        builder.breaks(
                "each step depends on where the last one ended",
                new Reason.Fix("Turn it into Wobble", Noise::asWobble));
        builder.need(EmitterBuilder.Need.DRIFT, EmitterBuilder.Need.CLOCK);
        LAST.forEach(builder::store);
        Noise noise = new Noise(settings, builder);
        builder.add(KernelStage.DRIFT, noise::carry);
        double peak = Stream.of(noise.waves)
                .mapToDouble(wave -> wave.amplitude().length())
                .reduce(0, Double::sum);
        builder.bound(envelope -> envelope.drift += peak * noise.strength.magnitude(envelope.inputs));
    }

    private void carry(ParticleBatch batch) {
        int n = batch.n;
        float[][] at = batch.scratch;
        float[] phase = batch.scratch[3], speed = batch.scratch[4];
        for (int c = 0; c < 3; c++) {
            float[] flow = batch.column(LAST.get(c)), position = at[c], scale = batch.scale;
            batch.midPlace(c, position);
            FloatArrays.multiply(flow, batch.span, n);
            FloatArrays.addScaled(position, flow, 0.5f, n);
            FloatArrays.fill(flow, 0, n);
            for (int i = 0; i < n; i++) {
                position[i] /= scale[i] + 1e-20f;
            }
        }
        double seconds = Nanos.seconds(batch.step.from / 2 + batch.step.to / 2),
                radius = scrollSpeed * period / Trig.TURN;
        double risen = period > 0 ? radius * Trig.sinTurns(seconds / period) : scrollSpeed * seconds;
        double aside = period > 0 ? radius * Trig.cosTurns(seconds / period) : 0;
        float[] flowX = batch.column(LAST.get(0)), flowY = batch.column(LAST.get(1)), flowZ = batch.column(LAST.get(2));
        for (Wave wave : waves) {
            float offset = (float) Numbers.fraction(wave.phase() + wave.rise() * risen + wave.side() * aside);
            Vec3 number = wave.number();
            FloatArrays.dot(phase, at, (float) number.x(), (float) number.y(), (float) number.z(), offset, n);
            FloatArrays.sinTurns(phase, n);
            FloatArrays.addScaled(flowX, phase, (float) wave.amplitude().x(), n);
            FloatArrays.addScaled(flowY, phase, (float) wave.amplitude().y(), n);
            FloatArrays.addScaled(flowZ, phase, (float) wave.amplitude().z(), n);
        }
        batch.midLife(phase);
        strength.values(batch, phase, speed);
        FloatArrays.multiply(speed, batch.scale, n);
        for (int c = 0; c < 3; c++) {
            float[] flow = batch.column(LAST.get(c));
            FloatArrays.multiply(flow, speed, n);
            FloatArrays.add(batch.drift[c], flow, n);
            FloatArrays.addProduct(batch.shift[c], flow, batch.span, n);
        }
    }

    /** Replaces this module by a wobble with the same typical speed, at the rate at which particles cross swirls. */
    private static ModuleSet asWobble(ModuleSet modules) {
        double strength = Math.abs(LimitVelocity.mean(modules.get(STRENGTH)));
        double crossing = Math.abs(LimitVelocity.mean(modules.get(Main.START_SPEED)))
                + Math.abs(modules.get(SCROLL_SPEED))
                + strength;
        double hertz = Numbers.round(Numbers.clamp(0.4 * crossing * modules.get(FREQUENCY), 0.1, 20), 2);
        // A wobble's root-mean-square speed on one axis is 0.575 × 2π f × its amplitude; noise has 0.577 × its
        // strength.
        Scalar amplitude = Scalar.of(Numbers.round(strength / (Trig.TURN * hertz), 3));
        return modules.switched(TYPE, false)
                .with(Wobble.X, amplitude)
                .with(Wobble.Y, amplitude)
                .with(Wobble.Z, amplitude)
                .with(Wobble.FREQUENCY, Scalar.of(hertz))
                .switched(Wobble.TYPE, true);
    }
}
