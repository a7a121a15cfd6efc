package dev.emberline.draw;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The built-in textures, painted into one bitmap. Its sides are powers of two, as OpenGL ES 2.0 needs for mipmaps, and
 * each texture lies on a multiple of its own side, so no mipmap level mixes two of them before they shrink to a texel.
 */
final class Atlas {
    private static final int WIDTH = 2048;
    private static final int HEIGHT = 1024;

    private record Cell(Artwork artwork, int left, int top) {}

    private static final List<String> NAMES =
            Artwork.ALL.stream().map(Artwork::name).collect(Lists.immutable());
    private static final List<Cell> CELLS = pack();
    private static final Bitmap BITMAP = new Bitmap(WIDTH, HEIGHT, Atlas::paint);
    private static final Map<String, Texture> TEXTURES =
            CELLS.stream().collect(Collectors.toMap(cell -> cell.artwork().name(), Atlas::cut));

    private Atlas() {}

    static List<String> names() {
        return NAMES;
    }

    static Texture texture(String name) {
        Texture texture = TEXTURES.get(name);
        if (texture == null) {
            throw new IllegalArgumentException(
                    "there is no built-in texture called \"" + name + "\"" + Names.hint(name, NAMES));
        }
        return texture;
    }

    /** Squares of power-of-two sides, largest first, fill a Z-order curve without gaps. */
    private static List<Cell> pack() {
        List<Cell> cells = new ArrayList<>();
        int used = 0;
        for (Artwork artwork : Artwork.ALL.stream()
                .sorted(Comparator.comparingInt(Artwork::side).reversed())
                .collect(Lists.immutable())) {
            cells.add(new Cell(artwork, evenBits(used), evenBits(used >> 1)));
            used += artwork.side() * artwork.side();
        }
        return List.copyOf(cells);
    }

    private static int evenBits(int bits) {
        return bits == 0 ? 0 : (bits & 1) | evenBits(bits >> 2) << 1;
    }

    private static Texture cut(Cell cell) {
        String name = cell.artwork().name();
        float side = cell.artwork().side();
        // Textures that are opaque to their edge are cut from the middle of a larger patch with a clear margin, so
        // that a graphics card neither softens that edge nor mixes it into the next cell.
        float marginX = name.equals("square") ? side / 4 : 0, marginY = name.equals("trail") ? side / 4 : marginX;
        return new Texture(
                BITMAP,
                (cell.left() + marginX) / WIDTH,
                (cell.top() + marginY) / HEIGHT,
                (cell.left() + side - marginX) / WIDTH,
                (cell.top() + side - marginY) / HEIGHT);
    }

    private static int[] paint() {
        int[] pixels = new int[WIDTH * HEIGHT];
        CELLS.stream().parallel().forEach(cell -> {
            int tiles = cell.artwork().tiles(), side = cell.artwork().side() / tiles;
            for (int frame = 0; frame < tiles * tiles; frame++) {
                Picture picture = cell.artwork().frames().apply(frame);
                int corner = (cell.top() + frame / tiles * side) * WIDTH + cell.left() + frame % tiles * side;
                for (int row = 0; row < side; row++) {
                    paintRow(picture, side, 1 - (2 * row + 1.0) / side, pixels, corner + row * WIDTH);
                }
            }
        });
        return pixels;
    }

    private static void paintRow(Picture picture, int side, double y, int[] pixels, int start) {
        for (int column = 0; column < side; column++) {
            double x = (2 * column + 1.0) / side - 1;
            double alpha = 255 * Numbers.clamp(picture.alpha().applyAsDouble(x, y), 0, 1);
            if (alpha >= 0.5) {
                double light = alpha * Numbers.clamp(picture.shade().applyAsDouble(x, y), 0, 1);
                pixels[start + column] = (int) (alpha + 0.5) << 24 | 0x010101 * (int) (light + 0.5);
            }
        }
    }
}
