package dev.emberline.backend.software;

import dev.emberline.core.math.Numbers;

/** A rectangle of the picture as it stood before a refracting batch. */
final class PictureCopy {
    private long[] pixels = {};
    private int left, top, width, height;

    /** Copies the left, bottom, right and top, with Y up, out of a picture's bands. False if that is no pixel. */
    boolean take(int[] rectangle, PixelBand[] bands, int pictureWidth, int pictureHeight) {
        left = rectangle[0];
        top = pictureHeight - rectangle[3];
        width = rectangle[2] - left;
        height = rectangle[3] - rectangle[1];
        if (width <= 0 || height <= 0) {
            return false;
        }
        pixels = pixels.length < width * height ? new long[width * height] : pixels;
        for (int y = top; y < top + height; y++) {
            System.arraycopy(
                    bands[y / PixelBand.ROWS].pixels,
                    y % PixelBand.ROWS * pictureWidth + left,
                    pixels,
                    (y - top) * width,
                    width);
        }
        return true;
    }

    /** The filtered pixel at a place, where the centres of pixels are whole numbers. */
    long at(double x, double y) {
        double across = Numbers.clamp(x - left, 0, width - 1), down = Numbers.clamp(y - top, 0, height - 1);
        int column = (int) across,
                row = (int) down,
                right = column + 1 < width ? 1 : 0,
                below = row + 1 < height ? width : 0,
                at = row * width + column;
        int share = TexelSampler.share(across - column);
        return mix(
                mix(pixels[at], pixels[at + right], share),
                mix(pixels[at + below], pixels[at + below + right], share),
                TexelSampler.share(down - row));
    }

    private static long mix(long from, long to, int share) {
        return TexelSampler.scaled(from, TexelSampler.ONE - share) + TexelSampler.scaled(to, share);
    }
}
