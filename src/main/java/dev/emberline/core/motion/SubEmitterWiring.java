package dev.emberline.core.motion;

import dev.emberline.core.birth.SubEmitterEvents;
import dev.emberline.core.model.Effect;
import dev.emberline.modules.SubEmitters;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Connects linked emitters: a queue of events for each sub-emitter, routes to it from its parents, and each follower to its leader. */
public final class SubEmitterWiring {

    /** The estimate below can be many times too high, so a larger pool grows as it is filled. */
    private static final int MOST_RESERVED = 1 << 13;

    private SubEmitterWiring() {}

    public static void connect(Effect effect, RunningEmitter[] members, RunningEmitter[] all) {
        for (RunningEmitter child : members) {
            child.followers = new LeaderCarrier[0];
            if (child.compiled.leader != null) {
                RunningEmitter leader = all[effect.graph().leaderOf(child.index)];
                LeaderCarrier carrier = new LeaderCarrier(child, leader);
                if (child.carrier instanceof LeaderCarrier old) {
                    carrier.copies.takeOver(old.copies.snapshot());
                }
                child.carrier = carrier;
                leader.followers = Stream.concat(Stream.of(leader.followers), Stream.of(carrier))
                        .toArray(LeaderCarrier[]::new);
            } else if (child.compiled.isSubEmitter) {
                SubEmitterEvents old = child.eventQueue;
                child.eventQueue = new SubEmitterEvents(child.compiled);
                reserve(child, child.eventQueue, members);
                if (old != null) {
                    child.eventQueue.restore(old.snapshot());
                }
            }
        }
        for (RunningEmitter parent : members) {
            List<EventRouter.Route> routes = new ArrayList<>();
            List<SubEmitters.Link> links = parent.compiled.links;
            for (int number = 0; number < links.size(); number++) {
                int child = effect.indexOf(links.get(number).emitter());
                SubEmitterEvents eventQueue = child < 0 ? null : all[child].eventQueue;
                if (eventQueue != null && all[child].compiled.enabled) {
                    routes.add(new EventRouter.Route(links.get(number), number, all[child], eventQueue));
                }
            }
            parent.route(routes);
        }
    }

    /**
     * Makes room for one event from every particle that the parents have room for. That is a bound for most effects, and the
     * pools grow for those with more, such as particles that collide again and again.
     */
    private static void reserve(RunningEmitter child, SubEmitterEvents eventQueue, RunningEmitter[] members) {
        long events = 0;
        double births = 0;
        for (RunningEmitter parent : members) {
            for (SubEmitters.Link link : parent.compiled.links) {
                if (link.emitter().equals(child.compiled.source.name())) {
                    events += parent.room;
                    births += parent.room
                            * (child.compiled.births.expected + child.compiled.births.mostByDistance(topSpeed(parent)));
                }
            }
        }
        int particles = (int) Math.min(Math.min(child.compiled.births.capacity, MOST_RESERVED), births);
        child.reserve(particles);
        eventQueue.reserve((int) Math.min(Integer.MAX_VALUE, events), particles);
    }

    private static double topSpeed(RunningEmitter emitter) {
        emitter.bounds.possible(emitter.context.worldAxes, emitter.compiled.births.highest, 0, 1);
        return emitter.bounds.topSpeed() * emitter.compiled.clock.speed();
    }
}
