package dev.emberline.importer.designer;

import dev.emberline.importer.draft.Unreadable;

/**
 * Checks that a binary plist is one flat dictionary of no more data than the file holds. The library copies an object for
 * every reference to it, so nested or repeated references would let a small file fill any heap.
 */
final class FlatPlist {
    private static final int TRAILER = 32;
    private static final int MOST_OBJECTS = 2000;
    private static final int DICTIONARY = 0xD;
    private static final int FIRST_CONTAINER = 0xA;

    /** Room for the small numbers that many keys share. */
    private static final int SHARED_BYTES = 1 << 16;

    private final byte[] bytes;
    private int at;

    private FlatPlist(byte[] bytes) {
        this.bytes = bytes;
    }

    static void require(byte[] bytes) {
        new FlatPlist(bytes).check();
    }

    private void check() {
        at = bytes.length - TRAILER + 6;
        int offsetSize = next(1), referenceSize = next(1), objects = next(8), top = next(8), table = next(8);
        Unreadable notFlat = new Unreadable(
                "", "is not a particle effect, which is one flat list of settings; it may be a sprite sheet");
        if (objects > MOST_OBJECTS || seek(table, offsetSize, top) != DICTIONARY) {
            throw notFlat;
        }
        int references = 2 * Math.min(length(), MOST_OBJECTS), first = at;
        long total = 0;
        for (int i = 0; i < references; i++) {
            at = first + i * referenceSize;
            if (seek(table, offsetSize, next(referenceSize)) >= FIRST_CONTAINER || i == MOST_OBJECTS) {
                throw notFlat;
            }
            total += length();
        }
        if (total > bytes.length + SHARED_BYTES) {
            throw damaged();
        }
    }

    /** Goes to an object, and returns its type. */
    private int seek(int table, int offsetSize, int object) {
        at = (int) Math.min(bytes.length, table + (long) object * offsetSize);
        at = next(offsetSize);
        int marker = next(1);
        at--;
        return marker >> 4;
    }

    /** Reads an object's marker: a length of 15 means that an integer object with the real one follows. */
    private int length() {
        int marker = next(1);
        return (marker & 0xF) < 0xF || marker >> 4 < 4 ? marker & 0xF : next(1 << (next(1) & 0xF));
    }

    /** Reads a big-endian count or offset, none of which can pass the file's length. */
    private int next(int size) {
        if (at < 0 || size > 8 || at > bytes.length - size) {
            throw damaged();
        }
        long value = 0;
        for (int i = 0; i < size; i++) {
            value = value << 8 | (bytes[at++] & 0xFF);
        }
        if (value < 0 || (size > 1 && value > bytes.length)) {
            throw damaged();
        }
        return (int) value;
    }

    private static Unreadable damaged() {
        return new Unreadable("", "is a damaged binary property list");
    }
}
