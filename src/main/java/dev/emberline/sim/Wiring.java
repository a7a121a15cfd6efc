package dev.emberline.sim;

import dev.emberline.math.Nanos;
import dev.emberline.model.Effect;
import dev.emberline.modules.SubEmitters;
import java.util.ArrayList;
import java.util.List;

/** Connects the members of a family: an inbox for each sub-emitter, and routes to it from its parents. */
final class Wiring {
    private static final int MOST_EVENTS = 1 << 20;

    private Wiring() {}

    static void connect(Effect effect, Run[] members, Run[] all) {
        for (Run child : members) {
            if (child.blueprint.isChild) {
                Inbox old = child.inbox;
                child.inbox = new Inbox(
                        child.blueprint,
                        Math.max(capacityFor(child, members), old == null ? 0 : old.events.capacity()));
                if (old != null) {
                    child.inbox.restore(old.snapshot());
                }
            }
        }
        for (Run parent : members) {
            List<Router.Route> routes = new ArrayList<>();
            List<SubEmitters.Link> links = parent.blueprint.program.links();
            for (int number = 0; number < links.size(); number++) {
                int child = effect.indexOf(links.get(number).emitter());
                Inbox inbox = child < 0 ? null : all[child].inbox;
                if (inbox != null && all[child].blueprint.emitter.enabled()) {
                    routes.add(new Router.Route(links.get(number), number, all[child], inbox));
                }
            }
            parent.route(routes);
        }
    }

    /** Room for two events from every parent particle in one step, and for those that wait on late bursts. */
    private static int capacityFor(Run child, Run[] members) {
        double wait = Nanos.seconds(child.blueprint.clock.lasting(child.blueprint.delay + child.blueprint.lastBurst));
        double events = 64;
        for (Run parent : members) {
            for (SubEmitters.Link link : parent.blueprint.program.links()) {
                if (link.emitter().equals(child.blueprint.emitter.name())) {
                    double life =
                            Math.max(0.1, Nanos.seconds(parent.blueprint.clock.lasting(parent.blueprint.longestLife)));
                    events += parent.blueprint.capacity * (2 + 4 * wait / life);
                }
            }
        }
        return (int) Math.min(MOST_EVENTS, events);
    }
}
