package dev.emberline.tools.importer.draft;

import dev.emberline.core.param.Names;

/**
 * A setting that did not come through as it was.
 *
 * @param setting its name in the other tool
 * @param detail what happened instead, in plain words
 * @param gap what a check of the file must warn of
 * @param visible whether it may change how the effect looks
 */
public record Note(Outcome outcome, String setting, String detail, Gap gap, boolean visible) {
    /** What is missing from the import, apart from a setting that has no counterpart. */
    public enum Gap {
        NONE,
        TEXTURE,
        /** A part that may hold or change particle systems was not read. */
        UNREAD
    }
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
