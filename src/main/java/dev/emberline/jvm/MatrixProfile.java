package dev.emberline.jvm;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Converts colours to sRGB by the usual kind of ICC profile: a tone curve for each channel, then a matrix to XYZ. It is
 * for games, since Android and iOS lack the JDK's colour management.
 */
public final class MatrixProfile {
    /** From XYZ under D50 to linear sRGB, by rows. */
    private static final double[] TO_SRGB = {
        3.1339236, -1.6169229, -0.4907338, -0.9784211, 1.9158427, 0.0333991, 0.0720355, -0.2290321, 1.4057162
    };

    /** The steps of linear light. Near black, one of them is a twentieth of an sRGB level. */
    private static final int STEPS = 65_535;

    private static final byte[] ENCODED = encoded();

    /** By channel and level, the linear red, green and blue that it adds. */
    private final float[][] light = new float[3][3 * 256];

    private MatrixProfile(ByteBuffer in) {
        Map<String, Integer> tags = new HashMap<>();
        for (int i = 0; i < in.getInt(128); i++) {
            tags.put(word(in, 132 + 12 * i), in.getInt(136 + 12 * i));
        }
        if (tags.containsKey("A2B0")) {
            throw new IllegalArgumentException("a lookup table takes the place of the curves and the matrix");
        }
        boolean grey = word(in, 16).equals("GRAY");
        for (int channel = 0; channel < 3; channel++) {
            char letter = grey ? 'k' : "rgb".charAt(channel);
            int curve = Objects.requireNonNull(tags.get(letter + "TRC"));
            for (int out = 0; out < 3; out++) {
                double weight = grey && out == channel ? 1 : 0;
                for (int axis = 0; !grey && axis < 3; axis++) {
                    weight += TO_SRGB[3 * out + axis]
                            * fixed(in, Objects.requireNonNull(tags.get(letter + "XYZ")) + 8 + 4 * axis);
                }
                for (int level = 0; level < 256; level++) {
                    light[channel][3 * level + out] = (float) (weight * linear(in, curve, level / 255.0));
                }
            }
        }
    }

    /** Empty for a profile of another kind, or a damaged one. */
    public static Optional<MatrixProfile> of(byte[] profile) {
        try {
            return Optional.of(new MatrixProfile(ByteBuffer.wrap(profile)));
        } catch (RuntimeException otherKind) {
            return Optional.empty();
        }
    }

    /** Whether it moves no colour by more than two levels, as the many profiles that describe sRGB do not. */
    public boolean isSrgb() {
        return IntStream.range(0, 256)
                .flatMap(level ->
                        IntStream.of(0x010101, 0x010000, 0x000100, 0x000001).map(channels -> channels * level))
                .allMatch(rgb -> IntStream.of(0, 8, 16)
                        .allMatch(shift -> Math.abs((toSrgb(rgb) >> shift & 0xFF) - (rgb >> shift & 0xFF)) <= 2));
    }

    /** Converts an ARGB pixel, and keeps its alpha. */
    public int toSrgb(int argb) {
        int red = 3 * (argb >> 16 & 0xFF), green = 3 * (argb >> 8 & 0xFF), blue = 3 * (argb & 0xFF);
        int converted = argb >>> 24;
        for (int out = 0; out < 3; out++) {
            float sum = light[0][red + out] + light[1][green + out] + light[2][blue + out];
            converted = converted << 8 | (ENCODED[Math.max(0, Math.min(STEPS, Math.round(sum * STEPS)))] & 0xFF);
        }
        return converted;
    }

    /** A tone curve is the identity, a power, a table, or one of ICC's five formulas. */
    private static double linear(ByteBuffer in, int curve, double x) {
        int data = curve + 12;
        if (word(in, curve).equals("curv")) {
            int count = in.getInt(curve + 8);
            if (count < 2) {
                return count == 0 ? x : StrictMath.pow(x, in.getChar(data) / 256.0);
            }
            int below = Math.min(count - 2, (int) (x * (count - 1)));
            double share = x * (count - 1) - below;
            return ((1 - share) * in.getChar(data + 2 * below) + share * in.getChar(data + 2 * below + 2)) / 0xFFFF;
        }
        int formula = in.getChar(curve + 8), given = new int[] {1, 3, 4, 5, 7}[formula];
        // The parameters that ICC calls g, a, b, c, d, e and f.
        double[] p = {1, 1, 0, 0, 0, 0, 0};
        Arrays.setAll(p, i -> i < given ? fixed(in, data + 4 * i) : p[i]);
        double power = StrictMath.pow(Math.max(0, p[1] * x + p[2]), p[0]);
        if (formula < 3) {
            return power + p[3];
        }
        return x >= p[4] ? power + p[5] : p[3] * x + p[6];
    }

    private static byte[] encoded() {
        byte[] levels = new byte[STEPS + 1];
        for (int i = 0; i <= STEPS; i++) {
            double x = (double) i / STEPS;
            levels[i] =
                    (byte) Math.round(255 * (x <= 0.0031308 ? 12.92 * x : 1.055 * StrictMath.pow(x, 1 / 2.4) - 0.055));
        }
        return levels;
    }

    private static double fixed(ByteBuffer in, int at) {
        return in.getInt(at) / 65536.0;
    }

    private static String word(ByteBuffer in, int at) {
        return new String(ByteBuffer.allocate(4).putInt(in.getInt(at)).array(), StandardCharsets.ISO_8859_1);
    }
}
