package dev.emberline.software;

import dev.emberline.backend.software.Bloom;
import dev.emberline.backend.software.Rasterizer;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.SceneLight;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.value.Rgba;

/**
 * Draws effects into an array of pixels, as the editor does. It needs no display, graphics card or AWT.
 *
 * <pre>{@code
 * BufferedImage image = new BufferedImage(640, 360, BufferedImage.TYPE_INT_ARGB_PRE);
 * renderer.draw(world, camera, 640, 360, ((DataBufferInt) image.getRaster().getDataBuffer()).getData());
 * }</pre>
 *
 * <p>Pixels are premultiplied ARGB, in rows from the top. JavaFX and Java2D drop light that has no alpha, so on a clear background additive light is as opaque as it is bright. A renderer
 * belongs to one thread.
 */
public final class SoftwareRenderer {
    private final DrawList list = new DrawList();
    private final Rasterizer rasterizer;
    private Rgba background = new Rgba(0);

    /** One that shares a picture out among the threads of the common pool. */
    public SoftwareRenderer() {
        this(true);
    }

    /** The picture is the same either way. */
    public SoftwareRenderer(boolean parallel) {
        rasterizer = new Rasterizer(parallel);
    }

    /** 0xRRGGBBAA; the default is clear. Refraction needs an opaque one. */
    public SoftwareRenderer setBackground(int rgba) {
        background = new Rgba(rgba);
        return this;
    }

    /** Adds a glow with the strength that the editor's Bloom setting has; 0, the default, is none. */
    public SoftwareRenderer setBloom(double strength) {
        if (!(strength >= 0 && Double.isFinite(strength))) {
            throw new IllegalArgumentException("the bloom must be at least 0, but is " + strength);
        }
        rasterizer.setBloom(new Bloom(strength, Bloom.NONE.radius(), Bloom.NONE.threshold()));
        return this;
    }

    /** The light that shades emitters with a Lighting module. A list that you fill yourself has its own. */
    public SceneLight light() {
        return list.light();
    }

    /** Replaces the pixels by a picture of every layer of a world that is not screen-space. */
    public void draw(EffectWorld world, Camera camera, int width, int height, int[] argb) {
        world.draw(list, camera);
        drawOwnList(camera, width, height, argb);
    }

    /** Replaces the pixels by a picture of one instance. */
    public void draw(EffectInstance instance, Camera camera, int width, int height, int[] argb) {
        instance.draw(list, camera);
        drawOwnList(camera, width, height, argb);
    }

    private void drawOwnList(Camera camera, int width, int height, int[] argb) {
        try {
            draw(list, camera, width, height, argb);
        } finally {
            list.clear();
        }
    }

    /** Replaces the pixels by a picture of a list that you have filled with the same camera. */
    public void draw(DrawList items, Camera camera, int width, int height, int[] argb) {
        if (width < 1 || height < 1 || argb.length < (long) width * height) {
            throw new IllegalArgumentException(
                    argb.length + " pixels cannot hold a picture of " + width + " × " + height);
        }
        rasterizer.render(items, camera, width, height, background, Rasterizer.Alpha.PREMULTIPLIED, argb);
        if (background.get(3) < 1) {
            for (int i = 0; i < width * height; i++) {
                int pixel = argb[i],
                        brightest = Math.max(pixel >> 16 & 0xFF, Math.max(pixel >> 8 & 0xFF, pixel & 0xFF));
                argb[i] = Math.max(pixel >>> 24, brightest) << 24 | (pixel & 0xFFFFFF);
            }
        }
    }
}
