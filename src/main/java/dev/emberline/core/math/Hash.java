package dev.emberline.core.math;

/** Random numbers without a generator: each is a pure function of what it is for, so any can be drawn alone. */
public final class Hash {
    private Hash() {}

    /** Mixes one more fact into a seed, with the SplitMix64 finaliser. */
    public static long combine(long seed, long fact) {
        long h = seed * 0xD1342543DE82EF95L + (fact + 1) * 0x9E3779B97F4A7C15L;
        h = (h ^ (h >>> 30)) * 0xBF58476D1CE4E5B9L;
        h = (h ^ (h >>> 27)) * 0x94D049BB133111EBL;
        return h ^ (h >>> 31);
    }

    /** The channel that belongs to a name, such as a parameter's path. */
    public static int channel(String name) {
        return (int) combine(0, name.hashCode());
    }

    /** A number in [0, 1) that a particle draws on a channel. */
    public static float unit(int id, int channel) {
        long h = ((long) id << 32 | (channel & 0xFFFFFFFFL)) * 0x9E3779B97F4A7C15L;
        h = (h ^ (h >>> 32)) * 0xBF58476D1CE4E5B9L;
        return (int) (h >>> 40) * 0x1p-24f;
    }
}
