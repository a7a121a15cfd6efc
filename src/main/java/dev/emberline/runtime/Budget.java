package dev.emberline.runtime;

import dev.emberline.core.play.Player;
import dev.emberline.draw.Camera;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Holds a world to its limits. Instances are ranked by importance, then by nearness, then by youth, and those that no longer fit are
 * dropped. One that would have ended by itself is ended. One that loops is held back, paused and hidden, until there is room.
 */
final class Budget {
    /** So that it does not flicker, one that is held back returns only with this share of the limit to spare, or after these seconds of room. */
    private static final double MARGIN = 0.1, PATIENCE = 1;

    int particleLimit = Integer.MAX_VALUE;

    /** Whether any effect has a limit on its instances. */
    boolean limitsInstances;

    long dropped;

    private final PriorityQueue<WorldPlayer> ranked = new PriorityQueue<>(Budget::compare);
    private final Callbacks callbacks;
    private boolean holdsBack;

    Budget(Callbacks callbacks) {
        this.callbacks = callbacks;
    }

    private static int compare(WorldPlayer one, WorldPlayer other) {
        if (one.importance != other.importance) {
            return Double.compare(other.importance, one.importance);
        }
        if (one.distance != other.distance) {
            return Double.compare(one.distance, other.distance);
        }
        // Of equal loops the older stays, or each would push out the other.
        return one.isEndless() != other.isEndless()
                ? (one.isEndless() ? -1 : 1)
                : one.isEndless() ? one.place - other.place : other.place - one.place;
    }

    /** Call it after the instances have been updated by some seconds. False if all of them fit. */
    boolean apply(List<WorldPlayer> players, List<Camera> cameras, double seconds) {
        if (!holdsBack && ((!limitsInstances && particleLimit == Integer.MAX_VALUE) || fits(players))) {
            return false;
        }
        for (int i = 0; i < players.size(); i++) {
            WorldPlayer player = players.get(i);
            player.pool.counted = 0;
            if (player.isShown()) {
                player.place = i;
                player.distance = distance(player, cameras);
                ranked.add(player);
            }
        }
        holdsBack = false;
        int room = particleLimit;
        while (!ranked.isEmpty()) {
            WorldPlayer player = ranked.remove();
            boolean mayPlay =
                    player.pool.counted < player.pool.limit && (!player.heldBack || mayReturn(player, room, seconds));
            int count = mayPlay ? count(player) : 0;
            if (mayPlay && count <= room) {
                player.heldBack = false;
                player.pool.counted++;
                room -= count;
            } else {
                drop(player);
            }
        }
        return true;
    }

    private static int count(WorldPlayer player) {
        return player.suspended ? 0 : player.count();
    }

    /** A loop that the game has changed while it was held back may need less than its paused particles do, so it starts afresh. */
    private boolean mayReturn(WorldPlayer player, int room, double seconds) {
        if (!player.isEndless()) {
            return false;
        }
        int count = count(player);
        double margin = MARGIN * particleLimit;
        boolean promising = count <= room || (player.changes.revision != player.heldRevision && room >= margin);
        player.waited = promising ? player.waited + (seconds > 0 ? seconds : 0) : 0;
        if (player.waited < PATIENCE) {
            return count + Math.min(count, margin) <= room;
        }
        if (count > room) {
            Player.State state = player.state;
            player.clear();
            player.state = state;
        }
        return true;
    }

    private boolean fits(List<WorldPlayer> players) {
        for (int i = 0; i < players.size(); i++) {
            players.get(i).pool.counted = 0;
        }
        long particles = 0;
        boolean fits = true;
        for (int i = 0; i < players.size(); i++) {
            WorldPlayer player = players.get(i);
            if (player.isShown()) {
                particles += count(player);
                fits &= ++player.pool.counted <= player.pool.limit;
            }
        }
        return fits && particles <= particleLimit;
    }

    private void drop(WorldPlayer player) {
        if (!player.heldBack) {
            dropped++;
            player.waited = 0;
            player.heldRevision = player.changes.revision;
        }
        if (player.isEndless()) {
            player.heldBack = holdsBack = true;
        } else {
            player.clear();
            player.cleared = true;
            callbacks.finished(player);
        }
    }

    private static double distance(WorldPlayer player, List<Camera> cameras) {
        double nearest = cameras.isEmpty() || player.isOnScreen() ? 0 : Double.MAX_VALUE;
        for (int i = 0; i < cameras.size(); i++) {
            nearest = Math.min(
                    nearest, cameras.get(i).distance(player.position(0), player.position(1), player.position(2)));
        }
        return nearest;
    }
}
