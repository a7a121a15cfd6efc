package dev.emberline.bench;

import dev.emberline.backend.software.Rasterizer;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Texture;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.ParticlePool;
import dev.emberline.value.Rgba;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Random;

/**
 * Soft sprites on a 1280×720 picture, alpha blended and filtered, on one thread: 10,000 of 8 to 32 px, or 200 puffs of
 * smoke of 400 px. Only ours are tinted.
 */
final class SpriteBenchmark {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int SPRITES = 10_000;
    private static final int PUFFS = 200;

    static final List<Race> RACES = List.of(
            race("Upright sprites, 8 to 32 px", 6, false, false),
            race("Rotated sprites, 8 to 32 px", 3, false, true),
            race("200 puffs of smoke of 400 px", 4, true, false),
            race("The same, rotated", 4, true, true),
            new Race(
                    "Rotated sprites on all cores",
                    "one thread",
                    0,
                    () -> List.of(
                            new SpriteBenchmark(false, true, true)::emberline,
                            new SpriteBenchmark(false, true, false)::emberline)));

    private final Rasterizer rasterizer;
    private final Texture texture;
    private final BufferedImage sprite;
    private final ParticlePool pool = new ParticlePool(SPRITES, Attribute.ROTATION);
    private final Camera camera = new Camera().setScreen(WIDTH, HEIGHT);
    private final DrawList list = new DrawList();

    private final int[] pixels = new int[WIDTH * HEIGHT];
    private final BufferedImage picture = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_ARGB_PRE);

    private static Race race(String work, double goal, boolean smoke, boolean rotated) {
        return new Race(work, "Java2D", goal, () -> {
            SpriteBenchmark scene = new SpriteBenchmark(smoke, rotated, false);
            return List.of(scene::emberline, scene::java2d);
        });
    }

    private SpriteBenchmark(boolean smoke, boolean rotated, boolean parallel) {
        rasterizer = new Rasterizer(parallel);
        texture = Texture.builtin(smoke ? "smoke" : "soft");
        sprite = imageOf(texture, smoke ? 128 : 32);
        Random random = new Random(1);
        for (int i = 0; i < (smoke ? PUFFS : SPRITES); i++) {
            float side = smoke ? 400 : random.nextFloat(8, 32), margin = side / 2;
            pool.spawn(
                    random.nextFloat(margin, WIDTH - margin),
                    random.nextFloat(margin, HEIGHT - margin),
                    0,
                    0,
                    0,
                    0,
                    side,
                    side,
                    random.nextInt() << 8 | (smoke ? random.nextInt(50, 130) : random.nextInt(128, 256)));
            pool.column(Attribute.ROTATION)[i] = rotated ? random.nextFloat() * 360 : 0;
        }
    }

    /** Java2D has no mipmaps, so it gets the texture at about the size that it will draw. */
    private BufferedImage imageOf(Texture source, int side) {
        ParticlePool one = new ParticlePool(1);
        one.spawn(0, 0, 0, 0, 0, 0, 2, 2, 0xFFFFFFFF);
        list.add(one, new Camera(), source, false);
        rasterizer.render(list, new Camera(), side, side, new Rgba(0), Rasterizer.Alpha.STRAIGHT, pixels);
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
        image.setRGB(0, 0, side, side, pixels, 0, side);
        return image;
    }

    private void emberline() {
        list.clear();
        list.add(pool, camera, texture, false);
        rasterizer.render(list, camera, WIDTH, HEIGHT, new Rgba(0xFF), Rasterizer.Alpha.PREMULTIPLIED, pixels);
    }

    private void java2d() {
        Graphics2D graphics = picture.createGraphics();
        graphics.clearRect(0, 0, WIDTH, HEIGHT);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        AffineTransform place = new AffineTransform();
        for (int i = 0; i < pool.count(); i++) {
            double scale = pool.column(Attribute.WIDTH)[i] / sprite.getWidth();
            place.setToTranslation(pool.column(Attribute.X)[i], pool.column(Attribute.Y)[i]);
            place.rotate(Math.toRadians(pool.column(Attribute.ROTATION)[i]));
            place.scale(scale, scale);
            place.translate(-sprite.getWidth() / 2.0, -sprite.getHeight() / 2.0);
            graphics.drawImage(sprite, place, null);
        }
        graphics.dispose();
    }
}
