package dev.emberline.sim;

import dev.emberline.math.Nanos;

/** A cursor over births in time order. The fields describe the birth that it stands on. */
abstract class Births {
    /** {@link Nanos#NEVER} once there are no more. */
    long instant = Nanos.NEVER;

    int id;
    int burstIndex;
    int burstSize;

    /** When the cycles that bear it began. */
    long epoch;

    /** Its sub-emitter event's row in the inbox, or −1. */
    int event = -1;

    abstract void next();

    /** Drops every birth before an instant that lies after the current one. */
    abstract void skipTo(long target);
}
