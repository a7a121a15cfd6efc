package dev.emberline.bench;

import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Texture;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.ParticlePool;
import dev.emberline.raster.Rasterizer;
import dev.emberline.value.Rgba;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Soft sprites on a 1280×720 picture, alpha blended and filtered, on one thread: 10,000 of 8 to 32 px, or 200 puffs of
 * smoke of 400 px. Only ours are tinted.
 */
@State(Scope.Thread)
public class SpriteBenchmark {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int SPRITES = 10_000;
    private static final int PUFFS = 200;

    @Param({"upright", "rotated", "smoke", "smoke-rotated"})
    public String sprites;

    Rasterizer rasterizer = new Rasterizer(false);

    private Texture texture;
    private BufferedImage sprite;
    private final ParticlePool pool = new ParticlePool(SPRITES, Attribute.ROTATION);
    private final Camera camera = new Camera().setScreen(WIDTH, HEIGHT);
    private final DrawList list = new DrawList();

    private final int[] pixels = new int[WIDTH * HEIGHT];
    private final BufferedImage picture = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_ARGB_PRE);

    @Setup
    public void scatter() {
        boolean smoke = sprites.startsWith("smoke");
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
            pool.column(Attribute.ROTATION)[i] = sprites.endsWith("rotated") ? random.nextFloat() * 360 : 0;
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

    @Benchmark
    public int[] emberline() {
        list.clear();
        list.add(pool, camera, texture, false);
        rasterizer.render(list, camera, WIDTH, HEIGHT, new Rgba(0xFF), Rasterizer.Alpha.PREMULTIPLIED, pixels);
        return pixels;
    }

    @Benchmark
    public BufferedImage java2d() {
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
        return picture;
    }
}
