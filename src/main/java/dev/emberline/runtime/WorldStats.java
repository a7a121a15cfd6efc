package dev.emberline.runtime;

import dev.emberline.core.math.Nanos;

/** A world's figures for a debug overlay. Keep one and have {@link EffectWorld#stats} fill it, which allocates nothing. */
public final class WorldStats {
    int instances, awake, heldBack, particles, stepped;
    long dropped, bytes, updateNanos;

    public WorldStats() {}

    /** The instances in use: held, or still playing out. */
    public int instances() {
        return instances;
    }

    /** Those with an emitter that is not asleep. */
    public int awake() {
        return awake;
    }

    /** The loops that a budget has paused and hidden. */
    public int heldBack() {
        return heldBack;
    }

    /** The living particles of the emitters that are awake. */
    public int particles() {
        return particles;
    }

    /** The emitters that are awake and have no closed form, which cost the most. */
    public int steppedEmitters() {
        return stepped;
    }

    /** How often a budget has dropped an instance, since the world was made or cleared. */
    public long dropped() {
        return dropped;
    }

    /** About what the instances in use and the spare ones take. */
    public long bytes() {
        return bytes;
    }

    /** How long the last update took, without its callbacks. */
    public double updateSeconds() {
        return Nanos.seconds(updateNanos);
    }

    void add(WorldPlayer player) {
        instances++;
        bytes += InstancePools.bytes(player);
        heldBack += player.heldBack ? 1 : 0;
        if (player.isAwake()) {
            awake++;
            particles += player.count();
            for (int i = 0; i < player.simulation.size(); i++) {
                stepped += !player.simulation.isHalted(i)
                                && player.simulation.emitter(i).isStepped()
                        ? 1
                        : 0;
            }
        }
    }

    @Override
    public String toString() {
        return instances + " instances, " + awake + " awake, " + heldBack + " held back, " + dropped + " dropped; "
                + particles + " particles; " + (bytes >> 10) + " kB; " + updateNanos / 1000 + " µs";
    }
}
