package dev.emberline.tools.importer;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Array;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;

/** libGDX's own emitter, with no graphics, as the reference for the import. */
final class RealGdx extends ParticleEmitter {
    private final List<Sprite> drawn = new ArrayList<>();

    private RealGdx(String text) throws IOException {
        super(new BufferedReader(new StringReader(text)));
    }

    /** The particles of a file's first emitter after some steps. */
    static List<Sprite> after(String text, double seconds, int hertz, int seed) {
        RealGdx emitter;
        try {
            emitter = new RealGdx(text);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        Sprite sprite = new Sprite();
        sprite.setSize(32, 32);
        sprite.setOriginCenter();
        emitter.setSprites(Array.with(sprite));
        emitter.setSpriteMode(SpriteMode.single);
        emitter.setPremultipliedAlpha(false);
        MathUtils.random.setSeed(seed);
        emitter.start();
        for (int step = 0; step < Math.round(seconds * hertz); step++) {
            emitter.update(1f / hertz);
        }
        return emitter.alive();
    }

    static Statistics statistics(String text, double seconds, int hertz, int runs) {
        return Statistics.of(
                runs,
                seed -> after(text, seconds, hertz, seed).stream()
                        .map(sprite -> new Statistics.Dot(
                                sprite.getX() + 16, sprite.getY() + 16, 32 * sprite.getScaleX(), sprite.getColor().a))
                        .toList());
    }

    /** The emitter tells which particles live only by drawing them. */
    private List<Sprite> alive() {
        draw((Batch) Proxy.newProxyInstance(
                Batch.class.getClassLoader(), new Class<?>[] {Batch.class}, (batch, method, arguments) -> null));
        return drawn;
    }

    @Override
    protected ParticleEmitter.Particle newParticle(Sprite sprite) {
        return new ParticleEmitter.Particle(sprite) {
            @Override
            public void draw(Batch batch) {
                drawn.add(this);
            }
        };
    }
}
