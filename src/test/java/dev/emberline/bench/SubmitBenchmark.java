package dev.emberline.bench;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.ParticleEffect;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.Array;
import dev.emberline.gdx.EffectRenderer;
import dev.emberline.runtime.EffectWorld;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** One frame of a fountain of 100,000: the update, and all that it takes to hand the particles to an {@link IdleGl}. */
final class SubmitBenchmark {
    static final List<Race> RACES = List.of(
            race("Step and submit 100,000, uploads ignored", "ignored"),
            race("The same, uploads copied once", "copied"));

    private SubmitBenchmark() {}

    private static Race race(String work, String uploads) {
        return new Race(work, "libGDX", 0, () -> {
            IdleGl.install(uploads);
            return List.of(ours(), theirs());
        });
    }

    private static Runnable ours() {
        EffectWorld world = new EffectWorld();
        OrthographicCamera camera = new OrthographicCamera(40, 40);
        EffectRenderer renderer = new EffectRenderer();
        world.spawn(Fountain.asset(StepBenchmark.PARTICLES)).play();
        return filled(
                () -> {
                    renderer.update(world, camera, Fountain.FRAME);
                    renderer.draw(world, camera);
                },
                world::particleCount,
                renderer::drawCalls);
    }

    /** Updating while drawing visits each particle once, and is libGDX's quicker way. */
    private static Runnable theirs() {
        ParticleEffect effect = new ParticleEffect();
        SpriteBatch batch = new SpriteBatch();
        ParticleEmitter emitter = Fountain.gdx2d(StepBenchmark.PARTICLES);
        emitter.setSprites(Array.with(new Sprite(new Texture(1, 1, Pixmap.Format.RGBA8888))));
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
