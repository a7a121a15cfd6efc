package dev.emberline.core.motion;

import java.util.Arrays;

/**
 * The collisions of the present tick that the game has heard of. Every step towards a tick starts from the one before, and
 * so meets the same collisions again, at instants that differ by rounding. A hit is therefore known by its particle, and by
 * its number among that particle's hits in the step.
 */
final class ReportedHits {
    /** An open-addressed set, at most half full. 0 marks a free place. */
    private long[] keys = {};

    private int count;
    private int lastId;
    private int hitsOfLast;

    void beginStep() {
        hitsOfLast = 0;
    }

    /** Notes a hit, and says whether it is new. One particle's hits come one after another. */
    boolean add(int id) {
        hitsOfLast = id == lastId ? hitsOfLast + 1 : 1;
        lastId = id;
        if (2 * count >= keys.length) {
            long[] old = keys;
            keys = new long[Math.max(256, 2 * old.length)];
            for (long key : old) {
                keys[placeOf(key)] = key;
            }
        }
        long key = (long) hitsOfLast << 32 | (id & 0xFFFFFFFFL);
        int place = placeOf(key);
        boolean added = keys[place] == 0;
        keys[place] = key;
        count += added ? 1 : 0;
        return added;
    }

    void clear() {
        if (count > 0) {
            Arrays.fill(keys, 0);
            count = 0;
        }
    }

    /** Ids are hashes already. */
    private int placeOf(long key) {
        int place = (int) key & (keys.length - 1);
        while (keys[place] != 0 && keys[place] != key) {
            place = (place + 1) & (keys.length - 1);
        }
        return place;
    }
}
