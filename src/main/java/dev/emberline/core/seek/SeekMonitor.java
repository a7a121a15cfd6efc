package dev.emberline.core.seek;

/** Follows a long replay, and can call it off. */
@FunctionalInterface
public interface SeekMonitor {
    SeekMonitor PATIENT = (time, target) -> true;

    /** Says whether to go on from a time that has been reached. */
    boolean proceed(long time, long target);
}
