package dev.emberline.value;

import java.util.List;

/**
 * The opaque pixels of an image, stored in the effect so that games decode nothing.
 *
 * @param rows from the top, all of one length, with {@code #} for an opaque pixel and {@code .} for a clear one
 */
public record Mask(List<String> rows) {
    public static final Mask EMPTY = new Mask(List.of());

    /** The most pixels on a side. */
    public static final int LARGEST = 512;

    public Mask {
        rows = List.copyOf(rows);
        for (String row : rows) {
            if (row.length() != rows.get(0).length() || !row.chars().allMatch(c -> c == '#' || c == '.')) {
                throw new IllegalArgumentException("a mask's rows must be of one length and hold only '#' and '.'");
            }
            if (Math.max(row.length(), rows.size()) > LARGEST) {
                throw new IllegalArgumentException("a mask has at most " + LARGEST + " pixels on a side");
            }
        }
    }

    public int width() {
        return rows.isEmpty() ? 0 : rows.get(0).length();
    }

    public int height() {
        return rows.size();
    }

    public boolean isOpaque(int column, int row) {
        return rows.get(row).charAt(column) == '#';
    }
}
