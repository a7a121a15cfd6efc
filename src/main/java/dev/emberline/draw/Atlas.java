package dev.emberline.draw;

import dev.emberline.math.Numbers;
import dev.emberline.param.Names;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The built-in textures, painted by {@link Artwork} into the cells of one bitmap. */
final class Atlas {
    private static final int CELL = 256;
    private static final int COLUMNS = 4;
    private static final List<String> NAMES = List.copyOf(Artwork.ALL.keySet());
    private static final int ROWS = (NAMES.size() + COLUMNS - 1) / COLUMNS;
    private static final Bitmap BITMAP = new Bitmap(COLUMNS * CELL, ROWS * CELL, Atlas::paint);
    private static final Map<String, Texture> TEXTURES =
            NAMES.stream().collect(Collectors.toMap(name -> name, Atlas::cut));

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

    private static Texture cut(String name) {
        int column = NAMES.indexOf(name) % COLUMNS, row = NAMES.indexOf(name) / COLUMNS;
        Texture cell = new Texture(
                BITMAP,
                BITMAP,
                (float) column / COLUMNS,
                (float) row / ROWS,
                (column + 1f) / COLUMNS,
                (row + 1f) / ROWS);
        // Textures that are opaque up to an edge keep clear of it, where a graphics card would mix in the next cell.
        return switch (name) {
            case "square" -> cell.region(0.25f, 0.25f, 0.75f, 0.75f);
            case "trail" -> cell.region(0, 0.25f, 1, 0.75f);
            default -> cell;
        };
    }

    private static int[] paint() {
        int[] pixels = new int[COLUMNS * CELL * ROWS * CELL];
        List<Artwork.Picture> pictures = List.copyOf(Artwork.ALL.values());
        IntStream.range(0, pictures.size()).parallel().forEach(cell -> {
            Artwork.Picture picture = pictures.get(cell);
            int corner = cell / COLUMNS * CELL * COLUMNS * CELL + cell % COLUMNS * CELL;
            for (int row = 0; row < CELL; row++) {
                for (int column = 0; column < CELL; column++) {
                    double x = (2 * column + 1.0) / CELL - 1, y = 1 - (2 * row + 1.0) / CELL;
                    double alpha = Numbers.clamp(picture.alpha().applyAsDouble(x, y), 0, 1);
                    double light = alpha == 0
                            ? 0
                            : alpha * Numbers.clamp(picture.shade().applyAsDouble(x, y), 0, 1);
                    pixels[corner + row * COLUMNS * CELL + column] =
                            (int) Math.round(255 * alpha) << 24 | (int) Math.round(255 * light) * 0x010101;
                }
            }
        });
        return pixels;
    }
}
