package dev.emberline.bench;

import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.utils.Array;
import dev.emberline.Effects;
import dev.emberline.core.model.Effect;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.motion.RunningEmitter;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Collision;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.modules.Noise;
import dev.emberline.modules.Volume;
import dev.emberline.pool.Space;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.TestPlayer;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.file.EffectWriter;
import dev.emberline.value.Scalar;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The effect that the benchmarks run: N live particles, born at N/2 a second, living 1.5 to 2.5 s, at speed 8 to 12 in
 * a 20° cone, under gravity, with three keys each for size, colour and alpha. Every pool has a quarter to spare.
 */
public final class Fountain {
    public static final double FRAME = 1 / 60.0;

    /** Frames after which the population is steady. */
    public static final int FILLING = 180;

    static final float[] SIZE_TIMES = {0, 0.3f, 1};
    static final float[] SIZES = {0.5f, 1, 0.2f};
    static final float[] COLOR_TIMES = {0, 0.5f, 1};
    static final float[] COLORS = {1, 1, 1, 0.5f, 0.75f, 1, 0.125f, 0.25f, 0.75f};
    static final float[] ALPHA_TIMES = {0, 0.2f, 1};
    static final float[] ALPHAS = {0, 1, 0};

    private Fountain() {}

    static int capacity(int particles) {
        return particles + particles / 4 + 10;
    }

    public static EffectAsset asset(int particles) {
        return asset(particles, UnaryOperator.identity());
    }

    /** The fountain with changes, loaded from JSON as a game would load it. */
    public static EffectAsset asset(int particles, UnaryOperator<ModuleSet> change) {
        try (InputStream in = Fountain.class.getResourceAsStream("fountain.json")) {
            Effect effect = EffectReader.read(in, "fountain.json")
                    .effect()
                    .withModules(
                            0,
                            modules -> change.apply(modules.with(Emission.RATE_OVER_TIME, Scalar.of(particles / 2.0))
                                    .with(Main.MAX_PARTICLES, capacity(particles))));
            return EffectAsset.load(new ByteArrayInputStream(EffectWriter.bytes(effect)), "fountain.json");
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    /** The size of all of the fountain's particle arrays, divided by the particles that they have room for. */
    public static double bytesPerParticle() {
        RunningEmitter run = new TestPlayer(asset(StepBenchmark.PARTICLES), false)
                .simulation()
                .emitter(0);
        return (double) run.bytes() / run.compiled().births.capacity;
    }

    static ModuleSet inWorld(ModuleSet modules) {
        return modules.with(Main.SIMULATION_SPACE, Space.WORLD);
    }

    /** Adds noise, and a floor that half of the particles reach. */
    static ModuleSet rough(ModuleSet modules) {
        return modules.with(Noise.SCROLL_SPEED, 0.5)
                .with(Collision.BOUNCE, Scalar.of(0.5))
                .with(
                        Collision.COLLIDERS,
                        List.of(Effects.item(Collision.COLLIDERS).with(Volume.POINT, new Vec3(0, -1, 0))));
    }

    /** The fountain as libGDX's 2D emitter, started. */
    public static ParticleEmitter gdx2d(int particles) {
        ParticleEmitter emitter = new ParticleEmitter();
        emitter.setMaxParticleCount(capacity(particles));
        emitter.setContinuous(true);
        emitter.getDuration().setLow(1e9f);
        emitter.getEmission().setHigh(particles / 2f);
        ((ParticleEmitter.IndependentScaledNumericValue) emitter.getLife()).setIndependent(true);
        emitter.getLife().setHigh(1500, 2500);
        emitter.getVelocity().setActive(true);
        emitter.getVelocity().setHigh(8, 12);
        emitter.getAngle().setActive(true);
        emitter.getAngle().setHigh(70, 110);
        // Its gravity is a velocity, so a rising timeline makes the parabola.
        emitter.getGravity().setActive(true);
        emitter.getGravity().setHigh(-9.81f * 2);
        emitter.getGravity().setTimeline(new float[] {0, 1});
        emitter.getGravity().setScaling(new float[] {0, 1});
        emitter.getXScale().setHigh(0.1f);
        emitter.getXScale().setTimeline(SIZE_TIMES);
        emitter.getXScale().setScaling(SIZES);
        emitter.getTint().setTimeline(COLOR_TIMES);
        emitter.getTint().setColors(COLORS);
        emitter.getTransparency().setHigh(1);
        emitter.getTransparency().setTimeline(ALPHA_TIMES);
        emitter.getTransparency().setScaling(ALPHAS);
        Sprite sprite = new Sprite();
        sprite.setSize(1, 1);
        emitter.setSprites(Array.with(sprite));
        emitter.preAllocateParticles();
        emitter.start();
        return emitter;
    }
}
