package dev.emberline.tools.file;

/**
 * Something in a file that means nothing to the effect, and that saving keeps.
 *
 * @param place a JSON Pointer to the value that it belongs to
 */
record Annotation(Role role, String place, String text) {
    /** What it is. The first four are comments. */
    enum Role {
        /** Before a key or an item. */
        BEFORE,
        /** After a value, on its line. */
        AFTER,
        /** After an opening bracket, on its line. */
        OPENING,
        /** On lines of their own before a closing bracket. */
        CLOSING,
        /** An unknown key inside a value, as JSON. */
        KEY,
        /** A curve's keys or a gradient's stops as they were read, by which each is found again after edits. */
        POINTS
    }

    /** The inverse of {@link #key}, below some place. */
    static Annotation of(String base, String key, String text) {
        String[] parts = key.split(" ", 2);
        return new Annotation(Role.valueOf(parts[0]), base + parts[1], text);
    }

    /** Its name among the annotations of the settings at some place. */
    String key(String base) {
        return role + " " + place.substring(base.length());
    }

    static String parent(String place) {
        return place.substring(0, place.lastIndexOf('/'));
    }

    /** JSON that has no place any more, as a comment. */
    static Annotation comment(String place, String json) {
        return new Annotation(Role.BEFORE, place, "// " + json);
    }
}
