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
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One frame of a fountain of 100,000: the update, and all that it takes to hand the particles to an {@link IdleGl}. */
public class SubmitBenchmark {
    @State(Scope.Thread)
    public static class Ours {
        @Param({"ignored", "copied"})
        public String uploads;

        private final EffectWorld world = new EffectWorld();
        private OrthographicCamera camera;
        private EffectRenderer renderer;

        @Setup
        public void fill() {
            IdleGl.install(uploads);
            camera = new OrthographicCamera(40, 40);
            renderer = new EffectRenderer();
            world.spawn(Fountain.asset(StepBenchmark.PARTICLES)).play();
            for (int frame = 0; frame < Fountain.FILLING; frame++) {
                frame();
            }
            requireFull(world.particleCount(), renderer.drawCalls());
        }

        int frame() {
            renderer.update(world, camera, Fountain.FRAME);
            renderer.draw(world, camera);
            return renderer.drawCalls();
        }
    }

    @State(Scope.Thread)
    public static class Theirs {
        @Param({"ignored", "copied"})
        public String uploads;

        private final ParticleEffect effect = new ParticleEffect();
        private SpriteBatch batch;

        @Setup
        public void fill() {
            IdleGl.install(uploads);
            batch = new SpriteBatch();
            Sprite sprite = new Sprite(new Texture(1, 1, Pixmap.Format.RGBA8888));
            ParticleEmitter emitter = Fountain.gdx2d(StepBenchmark.PARTICLES);
            emitter.setSprites(Array.with(sprite));
            emitter.preAllocateParticles();
            effect.getEmitters().add(emitter);
            for (int frame = 0; frame < Fountain.FILLING; frame++) {
                frame();
            }
            requireFull(emitter.getActiveCount(), batch.renderCalls);
        }

        /** Updating while drawing visits each particle once, and is libGDX's quicker way. */
        int frame() {
            batch.begin();
            effect.draw(batch, (float) Fountain.FRAME);
            batch.end();
            return batch.renderCalls;
        }
    }

    @Benchmark
    public int emberline(Ours ours) {
        return ours.frame();
    }

    @Benchmark
    public int gdx2d(Theirs theirs) {
        return theirs.frame();
    }

    private static void requireFull(int particles, int drawCalls) {
        StepBenchmark.requireFull(particles, StepBenchmark.PARTICLES);
        if (drawCalls == 0) {
            throw new IllegalStateException("nothing was drawn");
        }
    }
}
