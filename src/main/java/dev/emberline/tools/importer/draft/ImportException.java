package dev.emberline.tools.importer.draft;

import dev.emberline.core.model.Problem;

/** Ends an import. The importer adds the file's name, and turns it into a checked exception. */
public final class ImportException extends RuntimeException {
    private final String place;

    /**
     * Gives the cause in plain words.
     *
     * @param place a line, a key, or nothing for the file as a whole
     */
    public ImportException(String place, String cause) {
        super(cause);
        this.place = place;
    }

    public Problem problem() {
        return new Problem(place, String.valueOf(getMessage()));
    }
}
