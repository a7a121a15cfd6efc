package dev.emberline.bench;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.ParticleEffect;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.Array;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.gdx.EffectRenderer;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.RotationOverLifetime;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** One frame of a fountain of 100,000: the update, and all that it takes to hand the particles to an {@link IdleGl}. */
final class SubmitBenchmark {
    static final List<Race> RACES = List.of(
            race("Step and submit 100,000, uploads ignored", "ignored"),
            race("The same, uploads copied once", "copied"),
            inGame(
                    "The same, stretched",
                    modules -> modules.with(Renderer.MODE, Renderer.Mode.STRETCHED),
                    emitter -> emitter.setAligned(true)),
            inGame(
                    "The same, tumbling",
                    modules -> modules.with(RotationOverLifetime.ANGULAR_VELOCITY_X, Scalar.between(90, 360)),
                    SubmitBenchmark::spin),
            inGame("The same, in world space", Fountain::inWorld, emitter -> {}));

    private SubmitBenchmark() {}

    private static Race race(String work, String uploads) {
        return new Race(work, "libGDX", 0, () -> {
            IdleGl.install(uploads);
            return List.of(ours(UnaryOperator.identity()), theirs(emitter -> {}));
        });
    }

    /** libGDX gets the nearest thing that its 2D emitter has: aligned sprites for stretched ones, and spin for a tumble. */
    private static Race inGame(String work, UnaryOperator<ModuleSet> ours, Consumer<ParticleEmitter> theirs) {
        return new Race(work, "libGDX", 4, () -> {
            IdleGl.install("copied");
            RealEffectsBenchmark.warmUp();
            return List.of(ours(ours), theirs(theirs));
        });
    }

    private static void spin(ParticleEmitter emitter) {
        emitter.getRotation().setActive(true);
        emitter.getRotation().setHigh(180, 720);
        emitter.getRotation().setTimeline(new float[] {0, 1});
        emitter.getRotation().setScaling(new float[] {0, 1});
    }

    private static Runnable ours(UnaryOperator<ModuleSet> change) {
        EffectWorld world = new EffectWorld();
        OrthographicCamera camera = new OrthographicCamera(40, 40);
        EffectRenderer renderer = new EffectRenderer();
        world.spawn(Fountain.asset(StepBenchmark.PARTICLES, change)).play();
        return filled(
                () -> {
                    renderer.update(world, camera, Fountain.FRAME);
                    renderer.draw(world, camera);
                },
                world::particleCount,
                renderer::drawCalls);
    }

    /** Updating while drawing visits each particle once, and is libGDX's quicker way. */
    private static Runnable theirs(Consumer<ParticleEmitter> change) {
        ParticleEffect effect = new ParticleEffect();
        SpriteBatch batch = new SpriteBatch();
        ParticleEmitter emitter = Fountain.gdx2d(StepBenchmark.PARTICLES);
        emitter.setSprites(Array.with(new Sprite(new Texture(1, 1, Pixmap.Format.RGBA8888))));
        change.accept(emitter);
        emitter.start();
        emitter.preAllocateParticles();
        effect.getEmitters().add(emitter);
        return filled(
                () -> {
                    batch.begin();
                    effect.draw(batch, (float) Fountain.FRAME);
                    batch.end();
                },
                emitter::getActiveCount,
                () -> batch.renderCalls);
    }

    private static Runnable filled(Runnable frame, IntSupplier particles, IntSupplier drawCalls) {
        IntStream.range(0, Fountain.FILLING).forEach(count -> frame.run());
        Race.requireFull(particles.getAsInt(), StepBenchmark.PARTICLES);
        if (drawCalls.getAsInt() == 0) {
            throw new IllegalStateException("nothing was drawn");
        }
        return frame;
    }
}
