package dev.emberline.bench;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.ParticleEffect;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.Array;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;

/** The libGDX side of a {@link GameScene} that restarts: the original files, played and drawn by libGDX. */
final class GdxScene implements Runnable, IntSupplier {
    private final List<ParticleEffect> effects = new ArrayList<>();
    private final SpriteBatch batch;
    private int frame;

    /** Takes each sprite's vertices, as filling a draw list does, and sends nothing. */
    static final class CopyingBatch extends SpriteBatch {
        private final float[] copies = new float[1 << 21];
        private int used;

        @Override
        public void begin() {
            used = 0;
        }

        @Override
        public void draw(Texture texture, float[] vertices, int offset, int count) {
            System.arraycopy(vertices, offset, copies, used, count);
            used += count;
        }

        @Override
        public void end() {}
    }

    GdxScene(List<Path> files, SpriteBatch batch) {
        this.batch = batch;
        for (Path file : files) {
            ParticleEffect original = new ParticleEffect();
            original.loadEmitters(new FileHandle(file.toFile()));
            Texture texture = new Texture(32, 32, Pixmap.Format.RGBA8888);
            for (ParticleEmitter emitter : original.getEmitters()) {
                emitter.setSprites(Array.with(new Sprite(texture)));
            }
            for (int copy = 0; copy < GameScene.COPIES; copy++) {
                ParticleEffect effect = new ParticleEffect(original);
                effect.preAllocateParticles();
                effect.setPosition(100 * copy, 0);
                effect.start();
                effects.add(effect);
            }
        }
        IntStream.range(0, 2 * GameScene.PERIOD).forEach(count -> run());
    }

    /** Updating while drawing visits each particle once, and is libGDX's quicker way. */
    @Override
    public void run() {
        batch.begin();
        for (int i = 0; i < effects.size(); i++) {
            if (GameScene.isDue(i, effects.size(), frame)) {
                effects.get(i).reset(false);
            }
            effects.get(i).draw(batch, (float) GameScene.FRAME);
        }
        batch.end();
        frame++;
    }

    @Override
    public int getAsInt() {
        return effects.stream()
                .flatMap(effect -> StreamSupport.stream(effect.getEmitters().spliterator(), false))
                .mapToInt(ParticleEmitter::getActiveCount)
                .sum();
    }
}
