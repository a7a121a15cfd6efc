package dev.emberline.runtime;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.math.Vectors;
import dev.emberline.core.pool.EventSink;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds the events of an update until it is over, so that listeners can change the world freely. */
final class Callbacks {
    /** The most particle events in one update. More are dropped, which bounds the memory that a long step takes. */
    private static final int MOST_EVENTS = 1 << 16;

    final List<EffectListener> listeners = new ArrayList<>();
    private final List<EffectListener> audience = new ArrayList<>();
    private final List<ParticleEvent> events = new ArrayList<>();
    private final CallbackFailures failures = new CallbackFailures();
    private int count;
    private boolean running;
    private int delivering = -1;

    boolean isRunning() {
        return running;
    }

    void heard(WorldPlayer player, EventSink.Event event, int emitter, double[] state) {
        if (count >= MOST_EVENTS) {
            return;
        }
        ParticleEvent queued = queue(
                player,
                switch (event) {
                    case COLLISION -> ParticleEvent.Type.COLLISION;
                    case INSIDE, TRIGGER_KILL -> ParticleEvent.Type.INSIDE;
                    case OUTSIDE -> ParticleEvent.Type.OUTSIDE;
                    case ENTER -> ParticleEvent.Type.ENTER;
                    case EXIT -> ParticleEvent.Type.EXIT;
                });
        queued.emitter = emitter;
        for (int i = 0; i < state.length; i++) {
            queued.state[i] = i % 3 == 1 ? player.ySign() * state[i] : state[i];
        }
    }

    /** Queues the markers that a player's last update has passed. */
    void passedMarkers(WorldPlayer player) {

        if (listeners.isEmpty()) {
            return;
        }
        List<CompiledEffect.Moment> markers = player.simulation.compiled().markers;
        for (int i = 0; i < markers.size() && markers.get(i).time() <= player.passedUntil(); i++) {
            if (markers.get(i).time() > player.passedFrom) {
                ParticleEvent event = queue(player, null);
                event.marker = markers.get(i).name();
                Vectors.set(event.state, player.position(0), player.position(1), player.position(2));
            }
        }
    }

    void finished(WorldPlayer player) {
        if (!listeners.isEmpty()) {
            queue(player, null);
        }
    }

    private ParticleEvent queue(WorldPlayer player, ParticleEvent.@Nullable Type type) {
        if (count == events.size()) {
            events.add(new ParticleEvent());
        }
        ParticleEvent event = events.get(count++);
        event.type = type;
        event.marker = null;
        event.asset = player.asset();
        event.instance = player.handle;
        return event;
    }

    /** Drops the events that have not been delivered. The one that a listener is looking at stays whole. */
    void clear() {
        for (int e = delivering + 1; e < count; e++) {
            events.get(e).asset = null;
            events.get(e).instance = null;
        }
        count = 0;
    }

    void run() {
        // A copy, since a listener may add or remove listeners.
        for (int i = 0; i < listeners.size(); i++) {
            audience.add(listeners.get(i));
        }
        running = true;
        for (int e = 0; e < count; e++) {
            ParticleEvent event = events.get(e);
            delivering = e;
            for (int i = 0; i < audience.size() && e < count; i++) {
                try {
                    deliver(event, audience.get(i));
                } catch (Throwable failure) {
                    failures.add(failure);
                }
            }
            event.asset = null;
            event.instance = null;
        }
        running = false;
        delivering = -1;
        count = 0;
        audience.clear();
        failures.rethrow();
    }

    private static void deliver(ParticleEvent event, EffectListener listener) {
        if (event.marker != null) {
            listener.marker(
                    event.marker, event.asset(), event.instance, event.state[0], event.state[1], event.state[2]);
        } else if (event.type == null) {
            listener.finished(event.asset(), event.instance);
        } else if (event.type == ParticleEvent.Type.COLLISION) {
            listener.collided(event);
        } else {
            listener.triggered(event);
        }
    }
}
