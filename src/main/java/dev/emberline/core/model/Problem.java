package dev.emberline.core.model;

import java.util.List;
import java.util.stream.Collectors;

/**
 * Something wrong with an effect or its file.
 *
 * @param place a JSON Pointer, a line and column, or nothing for the file as a whole
 */
public record Problem(String place, String cause) {
    /** How many are reported of one file. Nobody reads further, and finding them all would make a huge file slow. */
    public static final int MOST_LISTED = 1000;

    private static final int MOST_BRIEFED = 6;

    /** The first few of some problems, one to a line. */
    public static String brief(List<Problem> problems) {
        return problems.stream().limit(MOST_BRIEFED).map(Problem::toString).collect(Collectors.joining("\n"))
                + (problems.size() > MOST_BRIEFED ? "\n… and " + (problems.size() - MOST_BRIEFED) + " more" : "");
    }

    @Override
    public String toString() {
        return place.isEmpty() ? cause : place + ": " + cause;
    }
}
