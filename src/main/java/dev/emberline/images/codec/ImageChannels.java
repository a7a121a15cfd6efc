package dev.emberline.images.codec;

import dev.emberline.jvm.ImageHeader;
import dev.emberline.jvm.MatrixProfile;
import dev.emberline.jvm.Orientation;
import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * An image's channels as its file stores them, from 0 to 1. {@code BufferedImage.getRGB} is no use for this: it takes
 * grey and CMYK for linear light, and brightens them.
 *
 * @param colors 1 for grey, 3 for RGB or 4 for CMYK
 * @param alpha straight, not premultiplied
 */
record ImageChannels(int width, int height, int colors, Color color, Alpha alpha) {
    private static final int FULL = 0xFFFF;

    interface Color {
        double at(int x, int y, int channel);
    }

    interface Alpha {
        double at(int x, int y);
    }

    static ImageChannels of(BufferedImage image) throws IOException {
        ColorModel model = image.getColorModel();
        int width = image.getWidth(), height = image.getHeight(), colors = model.getNumColorComponents();
        Raster raster = image.getRaster();
        if (model instanceof IndexColorModel palette && raster.getNumBands() == 1) {
            return new ImageChannels(
                    width,
                    height,
                    3,
                    (x, y, channel) -> (palette.getRGB(raster.getSample(x, y, 0)) >> (16 - 8 * channel) & 0xFF) / 255.0,
                    (x, y) -> palette.getAlpha(raster.getSample(x, y, 0)) / 255.0);
        }
        int space = model.getColorSpace().getType();
        if (space != ColorSpace.TYPE_GRAY && space != ColorSpace.TYPE_RGB && space != ColorSpace.TYPE_CMYK) {
            throw new ImageDecoder.UnreadableImageException(ImageHeader.NOT_RGB);
        }
        double[] ranges = IntStream.of(model.getComponentSize())
                .mapToDouble(bits -> Math.pow(2, bits) - 1)
                .toArray();
        Color band = raster.getTransferType() >= DataBuffer.TYPE_FLOAT
                ? raster::getSampleDouble
                : (x, y, channel) -> Integer.toUnsignedLong(raster.getSample(x, y, channel)) / ranges[channel];
        Alpha alpha = model.hasAlpha() ? (x, y) -> band.at(x, y, colors) : (x, y) -> 1;
        Color straight = (x, y, channel) -> band.at(x, y, channel) / Math.max(1e-9, alpha.at(x, y));
        return new ImageChannels(width, height, colors, model.isAlphaPremultiplied() ? straight : band, alpha);
    }

    /** Four channels are CMYK, which JPEG files store as 1 − ink. YCCK's first three decode to the ink itself. */
    static ImageChannels ofJpeg(Raster raster, boolean lumaAndChroma) throws IOException {
        int colors = raster.getNumBands();
        if (colors == 2 || colors > 4 || raster.getTransferType() != DataBuffer.TYPE_BYTE) {
            throw new ImageDecoder.UnreadableImageException("it is not a grey, RGB or CMYK JPEG of 8 bits");
        }
        Color color = (x, y, channel) -> {
            if (!lumaAndChroma || channel == 3) {
                double stored = raster.getSample(x, y, channel) / 255.0;
                return colors == 4 ? 1 - stored : stored;
            }
            int blue = raster.getSample(x, y, 1) - 128, red = raster.getSample(x, y, 2) - 128;
            double chroma = switch (channel) {
                case 0 -> 1.402 * red;
                case 1 -> -0.344136 * blue - 0.714136 * red;
                default -> 1.772 * blue;
            };
            return Math.rint(raster.getSample(x, y, 0) + chroma) / 255;
        };
        return new ImageChannels(raster.getWidth(), raster.getHeight(), colors, color, (x, y) -> 1);
    }

    ImageChannels withAlpha(Alpha other) {
        return new ImageChannels(width, height, colors, color, other);
    }

    boolean isCmyk() {
        return colors == 4;
    }

    /** Converts at 16 bits a channel, so that a deep image with a linear profile keeps its shadows. */
    Images.Pixels toSrgb(byte[] profile, Orientation orientation) {
        Optional<UnaryOperator<int[]>> conversion = conversion(profile);
        int[] argb = new int[width * height], row = new int[width * colors];
        for (int y = 0; y < height; y++) {
            for (int x = 0, i = 0; x < width; x++) {
                for (int channel = 0; channel < colors; channel++) {
                    row[i++] = level(color.at(x, y, channel), FULL);
                }
            }
            int[] rgb = conversion.orElse(this::withoutProfile).apply(row);
            for (int x = 0; x < width; x++) {
                int pixel = level(alpha.at(x, y), 255);
                for (int channel = 0; channel < 3; channel++) {
                    pixel = pixel << 8 | (rgb[3 * x + channel] + 128) / 257;
                }
                argb[orientation.index(x, y, width, height)] = pixel;
            }
        }
        return orientation.swapsSides()
                ? new Images.Pixels(height, width, argb)
                : new Images.Pixels(width, height, argb);
    }

    private static int level(double share, int full) {
        return Math.max(0, (int) (Math.min(1, share) * full + 0.5));
    }

    /** Grey and RGB are sRGB already, and each ink takes away its share of the light. */
    private int[] withoutProfile(int[] row) {
        if (colors == 3) {
            return row;
        }
        int[] rgb = new int[3 * width];
        for (int i = 0; i < rgb.length; i++) {
            int x = i / 3;
            rgb[i] = colors == 1 ? row[x] : (int) ((long) (FULL - row[4 * x + i % 3]) * (FULL - row[4 * x + 3]) / FULL);
        }
        return rgb;
    }

    /** From a row of samples to one of sRGB. As in a viewer, a profile that is broken or does not fit is ignored. */
    private Optional<UnaryOperator<int[]>> conversion(byte[] profile) {
        if (profile.length == 0
                || MatrixProfile.of(profile).filter(MatrixProfile::isSrgb).isPresent()) {
            return Optional.empty();
        }
        try {
            ICC_Profile source = ICC_Profile.getInstance(profile);
            int inputs = source.getNumComponents();
            // A grey image reaches here as RGB if it has a palette, and may have an RGB profile.
            if (inputs != colors && inputs * colors != 3) {
                return Optional.empty();
            }
            ColorConvertOp convert =
                    new ColorConvertOp(new ICC_Profile[] {source, ICC_Profile.getInstance(ColorSpace.CS_sRGB)}, null);
            WritableRaster from = Raster.createInterleavedRaster(DataBuffer.TYPE_USHORT, width, 1, inputs, null);
            WritableRaster to = Raster.createInterleavedRaster(DataBuffer.TYPE_USHORT, width, 1, 3, null);
            // A profile that cannot be used fails only when it is first applied.
            convert.filter(from, to);
            int[] rgb = new int[3 * width];
            return Optional.of(row -> {
                for (int i = 0; i < width * inputs; i++) {
                    from.getDataBuffer().setElem(i, row[i / inputs * colors + i % inputs % colors]);
                }
                return convert.filter(from, to).getPixels(0, 0, width, 1, rgb);
            });
        } catch (IllegalArgumentException | CMMException broken) {
            return Optional.empty();
        }
    }
}
