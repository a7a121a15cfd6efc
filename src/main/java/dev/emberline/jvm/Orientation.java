package dev.emberline.jvm;

/**
 * How an image's stored pixels are turned and mirrored to show it.
 *
 * @param exif the EXIF number, 1 to 8. Any other leaves the image as it is.
 */
public record Orientation(int exif) {
    public boolean isUpright() {
        return exif < 2 || exif > 8;
    }

    /** Whether the stored rows are shown as columns. */
    public boolean swapsSides() {
        return exif >= 5 && exif <= 8;
    }

    /** Where a pixel of a stored image of some size lies among those that are shown, in rows from the top. */
    public int index(int x, int y, int width, int height) {
        int along = exif == 2 || exif == 3 || exif == 7 || exif == 8 ? width - 1 - x : x;
        int row = exif == 3 || exif == 4 || exif == 6 || exif == 7 ? height - 1 - y : y;
        return swapsSides() ? along * height + row : row * width + along;
    }
}
