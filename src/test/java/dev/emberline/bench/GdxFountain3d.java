package dev.emberline.bench;

import com.badlogic.gdx.graphics.g3d.particles.ParallelArray;
import com.badlogic.gdx.graphics.g3d.particles.ParticleChannels;
import com.badlogic.gdx.graphics.g3d.particles.ParticleController;
import com.badlogic.gdx.graphics.g3d.particles.ParticleControllerComponent;
import com.badlogic.gdx.graphics.g3d.particles.batches.ParticleBatch;
import com.badlogic.gdx.graphics.g3d.particles.emitters.RegularEmitter;
import com.badlogic.gdx.graphics.g3d.particles.influencers.ColorInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.DynamicsInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.DynamicsModifier;
import com.badlogic.gdx.graphics.g3d.particles.influencers.Influencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.ScaleInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.SpawnInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.renderers.BillboardControllerRenderData;
import com.badlogic.gdx.graphics.g3d.particles.renderers.ParticleControllerRenderer;
import com.badlogic.gdx.math.MathUtils;

/** The fountain as libGDX's 3D particle controller, which lacks a start velocity and a lifetime for each particle. */
final class GdxFountain3d {
    private GdxFountain3d() {}

    static ParticleController create(int particles) {
        RegularEmitter emitter = new OwnLifetimes();
        emitter.setMaxParticleCount(Fountain.capacity(particles));
        emitter.getDuration().setLow(1e9f);
        // Its emission counts a frame as a whole 16 ms, which would leave it a twentieth short.
        emitter.getEmission().setHigh(particles / 2f * 1.06f);
        emitter.getLife().setHigh(2000);
        ScaleInfluencer size = new ScaleInfluencer();
        size.value.setHigh(0.1f);
        size.value.setTimeline(Fountain.SIZE_TIMES);
        size.value.setScaling(Fountain.SIZES);
        ColorInfluencer.Single color = new ColorInfluencer.Single();
        color.colorValue.setTimeline(Fountain.COLOR_TIMES);
        color.colorValue.setColors(Fountain.COLORS);
        color.alphaValue.setHigh(1);
        color.alphaValue.setTimeline(Fountain.ALPHA_TIMES);
        color.alphaValue.setScaling(Fountain.ALPHAS);
        DynamicsModifier.PolarAcceleration gravity = new DynamicsModifier.PolarAcceleration();
        gravity.isGlobal = true;
        gravity.strengthValue.setHigh(9.81f);
        gravity.phiValue.setHigh(180);
        ParticleController controller = new ParticleController(
                "fountain",
                emitter,
                new NoRenderer(),
                new SpawnInfluencer(),
                new DynamicsInfluencer(gravity),
                new StartVelocity(),
                size,
                color);
        controller.init();
        controller.start();
        return controller;
    }

    private static final class OwnLifetimes extends RegularEmitter {
        @Override
        public void activateParticles(int start, int count) {
            super.activateParticles(start, count);
            ParallelArray.FloatChannel life = controller.particles.getChannel(ParticleChannels.Life);
            for (int at = start * life.strideSize; at < (start + count) * life.strideSize; at += life.strideSize) {
                life.data[at + ParticleChannels.CurrentLifeOffset] =
                        life.data[at + ParticleChannels.TotalLifeOffset] = MathUtils.random(1500, 2500);
            }
        }
    }

    /** Its integrator is Verlet's, so a start velocity is a step back in the previous position. */
    private static final class StartVelocity extends Influencer {
        @Override
        public void activateParticles(int start, int count) {
            ParallelArray.FloatChannel previous = controller.particles.getChannel(ParticleChannels.PreviousPosition);
            for (int at = 3 * start; at < 3 * (start + count); at += 3) {
                float step = MathUtils.random(8f, 12f) * (float) Fountain.FRAME,
                        up = MathUtils.random(MathUtils.cosDeg(20), 1);
                float out = (float) Math.sqrt(1 - up * up), angle = MathUtils.random(MathUtils.PI2);
                previous.data[at] -= step * out * MathUtils.cos(angle);
                previous.data[at + 1] -= step * up;
                previous.data[at + 2] -= step * out * MathUtils.sin(angle);
            }
        }

        @Override
        public ParticleControllerComponent copy() {
            return new StartVelocity();
        }
    }

    private static final class NoRenderer
            extends ParticleControllerRenderer<
                    BillboardControllerRenderData, ParticleBatch<BillboardControllerRenderData>> {
        @Override
        public void update() {
            // Drawing is not part of a step.
        }

        @Override
        public boolean isCompatible(ParticleBatch<?> batch) {
            return false;
        }

        @Override
        public ParticleControllerComponent copy() {
            return new NoRenderer();
        }
    }
}
