package dev.emberline.core.birth;

import dev.emberline.core.math.Nanos;

/** A cursor over births in time order. The fields describe the birth that it stands on. */
public abstract class BirthCursor {
    /** {@link Nanos#NEVER} once there are no more. */
    public long instant = Nanos.NEVER;

    public int id;
    public int burstIndex;
    public int burstSize;

    /** When the cycles that bear it began. */
    public long epoch;

    /** The row of its sub-emitter event or of its follower's copy, or −1. */
    public int event = -1;

    /** The instant at which it dies at the latest. */
    public long cutoff = Nanos.NEVER;

    public abstract void next();

    /** Drops every birth before an instant that lies after the current one. */
    public abstract void skipTo(long target);
}
