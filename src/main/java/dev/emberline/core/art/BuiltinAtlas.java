package dev.emberline.core.art;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Lays out the built-in textures in one image, and paints each when it is first read. The image's sides are powers of two, as
 * OpenGL ES 2.0 needs for mipmaps, and each texture lies on a multiple of its own side, so no mipmap level mixes two of them
 * before they shrink to a texel.
 */
public final class BuiltinAtlas {
    public static final int WIDTH = 2048;
    public static final int HEIGHT = 1024;

    /** The square of texels that holds one texture. */
    public record Cell(BuiltinTexture texture, int left, int top) {}

    public static final List<Cell> CELLS = pack();

    private BuiltinAtlas() {}

    /** Squares of power-of-two sides, largest first, fill a Z-order curve without gaps. */
    private static List<Cell> pack() {
        List<Cell> cells = new ArrayList<>();
        int used = 0;
        for (BuiltinTexture texture : BuiltinTexture.SPRITES.stream()
                .sorted(Comparator.comparingInt(BuiltinTexture::side).reversed())
                .collect(Lists.immutable())) {
            cells.add(new Cell(texture, evenBits(used), evenBits(used >> 1)));
            used += texture.side() * texture.side();
        }
        return List.copyOf(cells);
    }

    private static int evenBits(int bits) {
        return bits == 0 ? 0 : (bits & 1) | evenBits(bits >> 2) << 1;
    }

    /** Paints a rectangle of an image that holds some cells, as premultiplied ARGB in rows from the top. */
    public static int[] paint(List<Cell> cells, int left, int top, int width, int height) {
        int[] pixels = new int[width * height];
        for (Cell cell : cells) {
            int tiles = cell.texture().tiles(), side = cell.texture().side() / tiles;
            for (int frame = 0; frame < tiles * tiles; frame++) {
                int x = cell.left() + frame % tiles * side - left, y = cell.top() + frame / tiles * side - top;
                if (x < width && y < height && x + side > 0 && y + side > 0) {
                    TextureFrame image = cell.texture().frames().apply(frame);
                    for (int row = Math.max(0, -y); row < Math.min(side, height - y); row++) {
                        for (int column = Math.max(0, -x); column < Math.min(side, width - x); column++) {
                            pixels[(y + row) * width + x + column] =
                                    texel(image, (2 * column + 1.0) / side - 1, 1 - (2 * row + 1.0) / side);
                        }
                    }
                }
            }
        }
        return pixels;
    }

    private static int texel(TextureFrame image, double x, double y) {
        double alpha = 255 * Numbers.clamp(image.alpha().applyAsDouble(x, y), 0, 1);
        int argb = (int) (alpha + 0.5) << 24,
                count = alpha < 0.5 ? 0 : image.shades().size();
        for (int c = 0; c < count; c++) {
            argb |= (count == 1 ? 0x010101 : 0x010000 >> (8 * c))
                    * (int) (alpha * Numbers.clamp(image.shades().get(c).applyAsDouble(x, y), 0, 1) + 0.5);
        }
        return argb;
    }
}
