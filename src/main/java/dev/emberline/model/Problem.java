package dev.emberline.model;

/**
 * Something wrong with an effect or its file.
 *
 * @param place a JSON Pointer, a line and column, or nothing for the file as a whole
 */
public record Problem(String place, String cause) {
    @Override
    public String toString() {
        return place.isEmpty() ? cause : place + ": " + cause;
    }
}
