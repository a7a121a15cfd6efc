package dev.emberline.tools.importer.draft;

import dev.emberline.core.param.Names;

/**
 * A setting that did not come through as it was.
 *
 * @param setting its name in the other tool
 * @param detail what happened instead, in plain words
 */
public record Note(Outcome outcome, String setting, String detail) {
    /** What became of a setting. */
    public enum Outcome {
        APPROXIMATED,
        DROPPED
    }

    @Override
    public String toString() {
        return Names.key(outcome) + ": " + setting + ": " + detail;
    }
}
