package dev.emberline.tools.importer.draft;

import dev.emberline.core.math.Numbers;
import dev.emberline.images.codec.Images;
import dev.emberline.jvm.ImageHeader;
import dev.emberline.value.Rgba;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The changes that an image needs before it draws here as it did in the other tool. */
public final class ImageEdits {
    /**
     * Frames in one image, in rows from the top left.
     *
     * @param cellWidth in the units of the frames' own sizes
     */
    public record Sheet(SourceImage image, int columns, int rows, double cellWidth, double cellHeight) {}

    /**
     * A part of an image, in its pixels from the top left.
     *
     * @param scale how much larger it is to be on a sheet
     */
    public record Frame(SourceImage image, double x, double y, double width, double height, double scale) {
        public static Frame whole(SourceImage image, double scale) {
            return new Frame(image, 0, 0, image.width(), image.height(), scale);
        }
    }

    /** The most frames on a sheet. */
    public static final int MOST_FRAMES = 256;

    private ImageEdits() {}

    /** Centres each frame in a cell of a grid that has no cell to spare. */
    public static Sheet sheet(List<Frame> frames) throws IOException {
        int count = frames.size();
        int rows = IntStream.rangeClosed(1, (int) Math.sqrt(count))
                .filter(divisor -> count % divisor == 0)
                .max()
                .orElse(1);
        int columns = count / rows;
        double wide =
                frames.stream().mapToDouble(each -> each.width * each.scale).reduce(1, Math::max);
        double tall =
                frames.stream().mapToDouble(each -> each.height * each.scale).reduce(1, Math::max);
        int widestCell = ImageHeader.LARGEST / columns, tallestCell = ImageHeader.LARGEST / rows;
        double shrink = Math.min(1, Math.min(widestCell / wide, tallestCell / tall));
        int width = (int) Math.ceil(wide * shrink - 1e-6), height = (int) Math.ceil(tall * shrink - 1e-6);
        BufferedImage sheet = new BufferedImage(width * columns, height * rows, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = sheet.createGraphics();
        // Blending would lose the colour of clear pixels, which is light in a premultiplied image.
        pen.setComposite(AlphaComposite.Src);
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        BufferedImage source = sheet;
        for (int i = 0; i < count; i++) {
            Frame frame = frames.get(i);
            if (i == 0 || !frame.image.isSameAs(frames.get(i - 1).image)) {
                source = buffered(frame.image.pixels());
            }
            int across = (int) Math.round(frame.width * frame.scale * shrink);
            int down = (int) Math.round(frame.height * frame.scale * shrink);
            int left = i % columns * width + (width - across) / 2, top = i / columns * height + (height - down) / 2;
            pen.drawImage(
                    source,
                    left,
                    top,
                    left + across,
                    top + down,
                    (int) frame.x,
                    (int) frame.y,
                    (int) (frame.x + frame.width),
                    (int) (frame.y + frame.height),
                    null);
        }
        pen.dispose();
        return new Sheet(paint(sheet.getWidth(), sheet.getHeight(), sheet::getRGB), columns, rows, wide, tall);
    }

    /** Turns each cell of a grid clockwise by a right angle, so that its left side is its top. */
    public static SourceImage leftToTop(SourceImage image, int columns, int rows) throws IOException {
        Images.Pixels old = image.pixels();
        int wide = Math.max(1, old.width / columns), tall = Math.max(1, old.height / rows);
        int shrink = 1 + (Math.max(tall * columns, wide * rows) - 1) / ImageHeader.LARGEST;
        int width = Math.max(1, tall / shrink), height = Math.max(1, wide / shrink);
        return paint(width * columns, height * rows, (x, y) -> {
            int column = x / width, row = y / height;
            double across = (column + (y % height + 0.5) / height) / columns;
            double down = (row + 1 - (x % width + 0.5) / width) / rows;
            return old.argb[((int) (down * old.height)) * old.width + (int) (across * old.width)];
        });
    }

    /** Gives each pixel its brightness as its alpha. */
    public static SourceImage alphaFromGrey(SourceImage image) throws IOException {
        return recolor(image, pixel -> {
            int grey = ((pixel >> 16 & 0xFF) + (pixel >> 8 & 0xFF) + (pixel & 0xFF)) / 3;
            return grey << 24 | (pixel & 0xFFFFFF);
        });
    }

    /** Discards the alpha channel. */
    public static SourceImage opaque(SourceImage image) throws IOException {
        return recolor(image, pixel -> pixel | 0xFF000000);
    }

    /** Divides the colours of a premultiplied image by their alpha, which is first raised to cover them. */
    public static SourceImage unpremultiplied(SourceImage image) throws IOException {
        return recolor(image, pixel -> {
            int red = pixel >> 16 & 0xFF, green = pixel >> 8 & 0xFF, blue = pixel & 0xFF;
            int alpha = Math.max(Math.max(pixel >>> 24, red), Math.max(green, blue)), full = Math.max(1, alpha);
            return alpha << 24 | (255 * red / full) << 16 | (255 * green / full) << 8 | (255 * blue / full);
        });
    }

    /** A grid of soft dots, to stand in for a sheet that is missing. */
    public static SourceImage dots(int columns, int rows) throws IOException {
        int side = Math.max(1, Math.min(64, 1024 / Math.max(columns, rows)));
        return paint(side * columns, side * rows, (x, y) -> {
            double radius = Numbers.length((x % side + 0.5) / side - 0.5, (y % side + 0.5) / side - 0.5, 0);
            return (int) (255 * Numbers.smoothstep(0.5, 0, radius)) << 24 | 0xFFFFFF;
        });
    }

    public static SourceImage white() throws IOException {
        return paint(4, 4, (x, y) -> -1);
    }

    /** Makes each ARGB pixel from those of two images that are laid over each other, at the size of the wider. */
    public static SourceImage combine(SourceImage one, SourceImage other, IntBinaryOperator pixel) throws IOException {
        Images.Pixels first = one.pixels(),
                second = other.pixels(),
                wider = first.width >= second.width ? first : second;
        return paint(
                wider.width,
                wider.height,
                (x, y) -> pixel.applyAsInt(
                        at(first, (x + 0.5) / wider.width, (y + 0.5) / wider.height),
                        at(second, (x + 0.5) / wider.width, (y + 0.5) / wider.height)));
    }

    private static int at(Images.Pixels pixels, double u, double v) {
        int x = (int) (u * pixels.width), y = (int) (v * pixels.height);
        return pixels.argb[y * pixels.width + x];
    }

    /** Some ARGB pixels at even steps along the middle row, from end to end. */
    public static int[] across(SourceImage image, int count) throws IOException {
        Images.Pixels pixels = image.pixels();
        return IntStream.range(0, count)
                .map(i -> at(pixels, 0.9999 * i / (count - 1), 0.5))
                .toArray();
    }

    /** The mean red, green, blue and alpha. */
    public static List<Double> mean(SourceImage image) throws IOException {
        int[] argb = image.pixels().argb;
        return IntStream.range(0, 4)
                .mapToObj(channel -> Arrays.stream(argb)
                        .mapToDouble(pixel -> channel(pixel, channel))
                        .average()
                        .orElse(1))
                .toList();
    }

    /** The red, green, blue or alpha of an ARGB pixel, for 0 to 3, from 0 to 1. */
    public static double channel(int pixel, int channel) {
        return (pixel >> (channel == 3 ? 24 : 16 - 8 * channel) & 0xFF) / 255.0;
    }

    /** The ARGB pixel whose {@linkplain #channel channels} a function gives. */
    public static int pixel(IntToDoubleFunction channel) {
        return Integer.rotateRight(
                Rgba.of(
                                channel.applyAsDouble(0),
                                channel.applyAsDouble(1),
                                channel.applyAsDouble(2),
                                channel.applyAsDouble(3))
                        .packed(),
                8);
    }

    /** Changes each ARGB pixel. */
    public static SourceImage recolor(SourceImage image, IntUnaryOperator change) throws IOException {
        Images.Pixels pixels = image.pixels();
        Arrays.setAll(pixels.argb, i -> change.applyAsInt(pixels.argb[i]));
        return SourceImage.of(pixels);
    }

    private static SourceImage paint(int width, int height, IntBinaryOperator color) throws IOException {
        int[] argb = new int[width * height];
        Arrays.setAll(argb, i -> color.applyAsInt(i % width, i / width));
        return SourceImage.of(new Images.Pixels(width, height, argb));
    }

    private static BufferedImage buffered(Images.Pixels pixels) {
        BufferedImage image = new BufferedImage(pixels.width, pixels.height, BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, pixels.width, pixels.height, pixels.argb);
        return image;
    }
}
