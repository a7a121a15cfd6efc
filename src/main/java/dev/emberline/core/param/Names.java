package dev.emberline.core.param;

import dev.emberline.core.math.Texts;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** One name in its three spellings: {@code PING_PONG} in code, {@code pingPong} in files, "Ping pong" on screen. */
public final class Names {
    private Names() {}

    /** A constant whose name in files and on screen cannot be spelled as a Java identifier. */
    public interface Spelled {
        String key();

        String label();
    }

    public static String key(Enum<?> constant) {
        if (constant instanceof Spelled spelled) {
            return spelled.key();
        }
        StringBuilder key = new StringBuilder();
        for (String word : Texts.split(constant.name().toLowerCase(Locale.ROOT), '_')) {
            key.append(key.length() == 0 ? word : capitalized(word));
        }
        return key.toString();
    }

    public static String label(Enum<?> constant) {
        return constant instanceof Spelled spelled ? spelled.label() : label(key(constant));
    }

    public static String label(String key) {
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < key.length(); i++) {
            char letter = key.charAt(i);
            if (i > 0 && Character.isUpperCase(letter) && Character.isLowerCase(key.charAt(i - 1))) {
                words.append(' ');
            }
            boolean startsWord = i + 1 < key.length() && Character.isLowerCase(key.charAt(i + 1));
            words.append(startsWord ? Character.toLowerCase(letter) : letter);
        }
        return capitalized(words.toString()
                .replace("sub emitter", "sub-emitter")
                .replace("color", "colour")
                .replace("center", "centre"));
    }

    private static String capitalized(String words) {
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    /** Words to end an error with that name what a mistyped name most likely means, or nothing if nothing is close. */
    public static String hint(String name, Collection<String> candidates) {
        int most = Math.max(2, name.length() / 3);
        return candidates.stream()
                .filter(candidate -> name.length() < 100
                        && Math.abs(candidate.length() - name.length()) <= most
                        && distance(name, candidate) <= most)
                .min(Comparator.comparingInt(candidate -> distance(name, candidate)))
                .map(nearest -> "; did you mean \"" + nearest + "\"?")
                .orElse("");
    }

    private static int distance(String one, String other) {
        String a = one.toLowerCase(Locale.ROOT), b = other.toLowerCase(Locale.ROOT);
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < b.length(); j++) {
                int replace = diagonal + (a.charAt(i) == b.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replace, Math.min(row[j], row[j + 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
