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

/** 10,000 soft sprites of 16 px on a 1280×720 picture, alpha blended and filtered, on one thread. Only ours are tinted. */
@State(Scope.Thread)
public class SpriteBenchmark {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int SPRITES = 10_000;
    private static final int SIDE = 16;
    private static final int SOURCE = 32;

    @Param({"upright", "rotated"})
    public String sprites;

    private final ParticlePool pool = new ParticlePool(SPRITES, Attribute.ROTATION);
    private final Camera camera = new Camera().setScreen(WIDTH, HEIGHT);
    private final DrawList list = new DrawList();
    private final Rasterizer rasterizer = new Rasterizer(false);
    private final int[] pixels = new int[WIDTH * HEIGHT];
    private final BufferedImage picture = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_ARGB_PRE);
    private final BufferedImage sprite = new BufferedImage(SOURCE, SOURCE, BufferedImage.TYPE_INT_ARGB_PRE);

    @Setup
    public void scatter() {
        ParticlePool one = new ParticlePool(1);
        one.spawn(0, 0, 0, 0, 0, 0, 2, 2, 0xFFFFFFFF);
        list.add(one, new Camera(), Texture.builtin("soft"), false);
        rasterizer.render(list, new Camera(), SOURCE, SOURCE, new Rgba(0), Rasterizer.Alpha.STRAIGHT, pixels);
        sprite.setRGB(0, 0, SOURCE, SOURCE, pixels, 0, SOURCE);
        Random random = new Random(1);
        for (int i = 0; i < SPRITES; i++) {
            pool.spawn(
                    random.nextFloat() * WIDTH,
                    random.nextFloat() * HEIGHT,
                    0,
                    0,
                    0,
                    0,
                    SIDE,
                    SIDE,
                    random.nextInt() | 0xC0);
            pool.column(Attribute.ROTATION)[i] = sprites.equals("rotated") ? random.nextFloat() * 360 : 0;
        }
    }

    @Benchmark
    public int[] emberline() {
        list.clear();
        list.add(pool, camera, Texture.builtin("soft"), false);
        rasterizer.render(list, camera, WIDTH, HEIGHT, new Rgba(0xFF), Rasterizer.Alpha.PREMULTIPLIED, pixels);
        return pixels;
    }

    @Benchmark
    public BufferedImage java2d() {
        Graphics2D graphics = picture.createGraphics();
        graphics.clearRect(0, 0, WIDTH, HEIGHT);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        AffineTransform place = new AffineTransform();
        for (int i = 0; i < SPRITES; i++) {
            place.setToTranslation(pool.column(Attribute.X)[i], pool.column(Attribute.Y)[i]);
            place.rotate(Math.toRadians(pool.column(Attribute.ROTATION)[i]));
            place.scale((double) SIDE / SOURCE, (double) SIDE / SOURCE);
            place.translate(-SOURCE / 2.0, -SOURCE / 2.0);
            graphics.drawImage(sprite, place, null);
        }
        graphics.dispose();
        return picture;
    }
}
