package dev.emberline.tools.ui.inspector;

import dev.emberline.backend.software.Rasterizer;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Texture;
import dev.emberline.images.codec.Images;
import dev.emberline.pool.ParticlePool;
import dev.emberline.tools.ui.kit.Palette;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/**
 * A small picture of a texture, in the texture's own shape.
 *
 * @param smooth whether the image is filtered as it is drawn at the width and height
 */
record TextureThumbnail(Image image, int width, int height, boolean smooth) {
    private static final int RENDERED = 96;
    private static final Map<String, Image> BUILTIN = new HashMap<>();

    /** The built-in textures are square. */
    static TextureThumbnail ofBuiltin(String name, int side) {
        return new TextureThumbnail(
                BUILTIN.computeIfAbsent(name, key -> render(Texture.builtin(key))), side, side, true);
    }

    /** Nothing if the file cannot be read. With {@code nearest}, or if it is tiny, no pixels are mixed, and they grow by a whole factor. */
    static Optional<TextureThumbnail> ofFile(Path file, int mostWidth, int mostHeight, boolean nearest) {
        try {
            Images.Pixels pixels = Images.read(file);
            double fit = fit(pixels.width, pixels.height, mostWidth, mostHeight);
            boolean sharp = nearest || fit >= 2;
            double scale = sharp && fit > 1 ? Math.floor(fit) : fit;
            int width = side(pixels.width, scale), height = side(pixels.height, scale);
            Image image = sharp
                    ? sample(pixels, width, height)
                    : render(Texture.of(pixels.width, pixels.height, pixels.argb));
            return Optional.of(new TextureThumbnail(image, width, height, !sharp));
        } catch (IOException unreadable) {
            // The preview reports the cause.
            return Optional.empty();
        }
    }

    /** The picture with a flipbook's grid over it. */
    Canvas canvas(EmitterBuilder.Tiles tiles) {
        Canvas canvas = new Canvas(width, height);
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.setFill(Palette.WELL);
        graphics.fillRect(0, 0, width, height);
        graphics.setImageSmoothing(smooth);
        graphics.drawImage(image, 0, 0, width, height);
        graphics.setStroke(Palette.faded(Palette.ACCENT, 0.8));
        IntStream.range(1, Math.min(32, tiles.columns()))
                .mapToDouble(i -> Palette.crisp((double) width * i / tiles.columns()))
                .forEach(x -> graphics.strokeLine(x, 0, x, height));
        IntStream.range(1, Math.min(32, tiles.rows()))
                .mapToDouble(i -> Palette.crisp((double) height * i / tiles.rows()))
                .forEach(y -> graphics.strokeLine(0, y, width, y));
        return canvas;
    }

    private static double fit(int width, int height, int mostWidth, int mostHeight) {
        return Math.min((double) mostWidth / width, (double) mostHeight / height);
    }

    private static int side(int pixels, double scale) {
        return (int) Math.max(1, Math.round(pixels * scale));
    }

    private static Image sample(Images.Pixels pixels, int width, int height) {
        WritableImage image = new WritableImage(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int row = (int) ((y + 0.5) * pixels.height / height), column = (int) ((x + 0.5) * pixels.width / width);
                image.getPixelWriter().setArgb(x, y, pixels.argb[row * pixels.width + column]);
            }
        }
        return image;
    }

    private static Image render(Texture texture) {
        ParticlePool one = new ParticlePool(1);
        one.spawn(0, 0, 0, 0, 0, 0, 2, 2, 0xFFFFFFFF);
        DrawList list = new DrawList();
        Camera camera = new Camera();
        list.add(one, camera, texture, false);
        return render(list, camera, Palette.rgba(Palette.WELL));
    }

    static Image render(DrawList list, Camera camera, Rgba background) {
        int[] argb = new int[RENDERED * RENDERED];
        new Rasterizer(false)
                .render(list, camera, RENDERED, RENDERED, background, Rasterizer.Alpha.PREMULTIPLIED, argb);
        WritableImage image = new WritableImage(RENDERED, RENDERED);
        image.getPixelWriter()
                .setPixels(0, 0, RENDERED, RENDERED, PixelFormat.getIntArgbPreInstance(), argb, 0, RENDERED);
        return image;
    }
}
