package dev.emberline.draw;

import java.util.stream.Stream;

/**
 * The large pools of plain {@link Billboards} that a draw list has left unwritten, for a back end that reads their
 * columns itself. That saves writing 68 bytes for each particle, and halves what is sent. Only a list made by {@link
 * #newList} has any. It points into the pools, so it must be drawn before they are next updated.
 */
public final class Crowds {
    /** Each takes nine of the 128 uniform vectors that every vertex shader has. Further pools are written out. */
    public static final int MOST = 8;

    /** A smaller pool saves too little to be worth one of the places. */
    static final int LEAST_PARTICLES = 2048;

    private final Billboards[] crowds;
    private int size;

    Crowds(int places) {
        crowds = Stream.generate(Billboards::new).limit(places).toArray(Billboards[]::new);
    }

    public static DrawList newList() {
        return new DrawList(new Crowds(MOST));
    }

    public static Crowds of(DrawList list) {
        return list.crowds;
    }

    public int size() {
        return size;
    }

    /** They are in the list's order. */
    public Billboards get(int index) {
        return crowds[index];
    }

    /** Fills in their items after all, which leaves an ordinary list. */
    public static void write(DrawList list) {
        for (int i = 0; i < list.crowds.size; i++) {
            list.crowds.get(i).write(list);
        }
        list.crowds.clear();
    }

    boolean hasPlaceFor(int particles) {
        return particles >= LEAST_PARTICLES && size < crowds.length;
    }

    Billboards add() {
        return crowds[size++];
    }

    void clear() {
        while (size > 0) {
            crowds[--size].release();
        }
    }
}
