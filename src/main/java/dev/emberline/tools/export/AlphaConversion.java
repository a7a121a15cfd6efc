package dev.emberline.tools.export;

import java.util.Arrays;

/** Rounds a picture of premultiplied float RGBA to 8-bit ARGB. */
final class AlphaConversion {
    /** How many pixels colour is carried into clear ones: enough for filtering at full, half and quarter size. */
    private static final int BLEED = 4;

    private AlphaConversion() {}

    /** Added light keeps a colour above its alpha, so that source + destination × (1 − alpha) adds it. */
    static int[] premultiplied(float[] picture) {
        int[] argb = new int[picture.length / 4];
        Arrays.setAll(argb, i -> pack(picture[4 * i + 3], picture[4 * i], picture[4 * i + 1], picture[4 * i + 2]));
        return argb;
    }

    /**
     * Straight alpha shows colour × alpha + background × (1 − alpha), which cannot add more light than it has alpha.
     * Raising alpha to the brightest channel keeps the light whole, and hides the least of the background that must
     * be hidden. Dividing before rounding keeps the hue of faint pixels.
     */
    static int[] straight(float[] picture) {
        int[] argb = new int[picture.length / 4];
        for (int i = 0; i < argb.length; i++) {
            float red = Math.min(1, picture[4 * i]),
                    green = Math.min(1, picture[4 * i + 1]),
                    blue = Math.min(1, picture[4 * i + 2]);
            float alpha = Math.max(Math.max(picture[4 * i + 3], red), Math.max(green, blue));
            argb[i] = toByte(alpha) == 0 ? 0 : pack(alpha, red / alpha, green / alpha, blue / alpha);
        }
        return argb;
    }

    /** Gives clear pixels the colour of visible ones nearby. An engine's filter mixes the two, and black would make a dark fringe. */
    static void bleed(int[] argb, int width) {
        // The ring in which each pixel has got its colour: 1 if it is visible, 0 if it has none yet.
        byte[] rings = new byte[argb.length];
        for (int i = 0; i < argb.length; i++) {
            rings[i] = (byte) (argb[i] >>> 24 == 0 ? 0 : 1);
        }
        for (int ring = 1; ring <= BLEED; ring++) {
            for (int i = 0; i < argb.length; i++) {
                if (rings[i] == ring) {
                    spread(argb, rings, width, i);
                }
            }
        }
    }

    private static void spread(int[] argb, byte[] rings, int width, int from) {
        int column = from % width, row = from / width, rows = argb.length / width;
        for (int y = Math.max(0, row - 1); y <= row + 1 && y < rows; y++) {
            for (int x = Math.max(0, column - 1); x <= column + 1 && x < width; x++) {
                if (rings[y * width + x] == 0) {
                    rings[y * width + x] = (byte) (rings[from] + 1);
                    argb[y * width + x] = argb[from] & 0xFFFFFF;
                }
            }
        }
    }

    private static int pack(float alpha, float red, float green, float blue) {
        return toByte(alpha) << 24 | toByte(red) << 16 | toByte(green) << 8 | toByte(blue);
    }

    private static int toByte(float channel) {
        return channel >= 1 ? 255 : (int) (channel * 255 + 0.5f);
    }
}
