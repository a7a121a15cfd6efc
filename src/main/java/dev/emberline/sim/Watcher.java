package dev.emberline.sim;

/** Follows a long replay, and can call it off. */
@FunctionalInterface
public interface Watcher {
    Watcher PATIENT = (time, target) -> true;

    /** Says whether to go on from a time that has been reached. */
    boolean proceed(long time, long target);
}
