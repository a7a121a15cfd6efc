package dev.emberline.draw;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.EmitterBuilder;

/**
 * The mipmaps of a rectangle of a bitmap that is a grid of tiles. Each tile is shrunk by itself to a whole number of
 * texels, so no level mixes two tiles, and a level need not be exactly half the one before. Level 0 is the rectangle
 * as it is. Levels are worked out on first use, from any thread.
 */
public final class Mipmaps {
    /** An edge this near to a texel's edge is on it, since texture coordinates are floats. */
    private static final double SLACK = 1 / 256.0;

    private final Bitmap bitmap;
    private final EmitterBuilder.Tiles tiles;
    private final float left;
    private final float top;
    private final float right;
    private final float bottom;
    private final int width;
    private final int height;
    private final int[][] levels;

    private final boolean cell;

    /** The rectangle is in shares of the bitmap, with left ≤ right and top ≤ bottom. */
    Mipmaps(Bitmap bitmap, EmitterBuilder.Tiles tiles, float left, float top, float right, float bottom, boolean cell) {
        this.cell = cell;
        this.bitmap = bitmap;
        this.tiles = tiles;
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
        width = count(left, right, bitmap.width(0));
        height = count(top, bottom, bitmap.height(0));
        int longerSide = Math.max(1, Math.max(width / tiles.columns(), height / tiles.rows()));
        levels = new int[Integer.SIZE - Integer.numberOfLeadingZeros(longerSide)][];
    }

    /**
     * The first texel of a row that lies wholly between two shares of it, in either order. One that straddles an edge may
     * be the neighbour's. If none lies between them, it is the one in the middle.
     */
    public static int first(double from, double to, int size) {
        double first = Math.ceil(Math.min(from, to) * size - SLACK);
        return (int) Numbers.clamp(Math.min(first, Math.floor((from + to) / 2 * size + SLACK)), 0, size - 1);
    }

    /** How many texels to take from {@link #first} on. */
    public static int count(double from, double to, int size) {
        return Math.max(1, (int) Math.min(size, Math.max(from, to) * size + SLACK) - first(from, to, size));
    }

    public Bitmap bitmap() {
        return bitmap;
    }

    /** Whether it is a cell of the built-in atlas, each of whose levels is a rectangle of the same level of the whole bitmap. */
    public boolean isCell() {
        return cell;
    }

    /** A texture coordinate of the bitmap, as a share of a level's width. */
    public double x(double u) {
        return (u - left) / Math.max(right - left, Float.MIN_NORMAL);
    }

    /** A texture coordinate of the bitmap, as a share of a level's height. */
    public double y(double v) {
        return (v - top) / Math.max(bottom - top, Float.MIN_NORMAL);
    }

    /** The number of levels, down to one texel for each tile. */
    public int levels() {
        return levels.length;
    }

    public int width(int level) {
        return level == 0 ? width : tiles.columns() * Math.max(1, (width / tiles.columns()) >> level);
    }

    public int height(int level) {
        return level == 0 ? height : tiles.rows() * Math.max(1, (height / tiles.rows()) >> level);
    }

    /** The premultiplied ARGB pixels of a level, in rows from the top. Do not change them. */
    public synchronized int[] pixels(int level) {
        if (levels[level] == null) {
            levels[level] = level == 0 ? cropped() : shrunk(level);
        }
        return levels[level];
    }

    boolean isOf(EmitterBuilder.Tiles grid, float fromX, float fromY, float toX, float toY) {
        return left == fromX && top == fromY && right == toX && bottom == toY && tiles.equals(grid);
    }

    private int[] cropped() {
        return bitmap.source.read(
                first(left, right, bitmap.width(0)), first(top, bottom, bitmap.height(0)), width, height);
    }

    private int[] shrunk(int level) {
        int[] larger = pixels(level - 1), out = new int[width(level) * height(level)];
        int stride = width(level - 1), i = 0;
        Box[] columns = boxes(stride, width(level), tiles.columns());
        for (Box row : boxes(height(level - 1), height(level), tiles.rows())) {
            for (Box column : columns) {
                out[i++] = mean(larger, stride, column, row);
            }
        }
        return out;
    }

    /** The stretch of the larger level that one texel covers on one axis, in texels. */
    private record Box(double from, double to) {
        double share(int texel) {
            return (Math.min(to, texel + 1) - Math.max(from, texel)) / (to - from);
        }
    }

    private static Box[] boxes(int larger, int smaller, int tiles) {
        Box[] boxes = new Box[smaller];
        for (int i = 0, each = smaller / tiles; i < smaller; i++) {
            int tile = i / each, texel = i % each;
            double from = (double) tile / tiles, to = (tile + 1.0) / tiles;
            double first = first(from, to, larger), count = count(from, to, larger);
            boxes[i] = new Box(first + count * texel / each, first + count * (texel + 1) / each);
        }
        return boxes;
    }

    private static int mean(int[] pixels, int stride, Box column, Box row) {
        double alpha = 0.5, red = 0.5, green = 0.5, blue = 0.5;
        for (int y = (int) row.from(); y < row.to(); y++) {
            double rowShare = row.share(y);
            for (int x = (int) column.from(); x < column.to(); x++) {
                int argb = pixels[y * stride + x];
                double share = rowShare * column.share(x);
                alpha += share * (argb >>> 24);
                red += share * (argb >> 16 & 0xFF);
                green += share * (argb >> 8 & 0xFF);
                blue += share * (argb & 0xFF);
            }
        }
        return (int) alpha << 24 | (int) red << 16 | (int) green << 8 | (int) blue;
    }
}
