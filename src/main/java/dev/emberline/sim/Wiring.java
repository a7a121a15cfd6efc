package dev.emberline.sim;

import dev.emberline.model.Effect;
import dev.emberline.modules.SubEmitters;
import java.util.ArrayList;
import java.util.List;

/** Connects the members of a family: an inbox for each sub-emitter, and routes to it from its parents. */
final class Wiring {

    /** The estimate below can be many times too high, so a larger pool grows as it is filled. */
    private static final int MOST_RESERVED = 1 << 13;

    private Wiring() {}

    static void connect(Effect effect, Run[] members, Run[] all) {
        for (Run child : members) {
            if (child.blueprint.isChild) {
                Inbox old = child.inbox;
                child.inbox = new Inbox(child.blueprint);
                reserve(child, child.inbox, members);
                if (old != null) {
                    child.inbox.restore(old.snapshot());
                }
            }
        }
        for (Run parent : members) {
            List<Router.Route> routes = new ArrayList<>();
            List<SubEmitters.Link> links = parent.blueprint.links;
            for (int number = 0; number < links.size(); number++) {
                int child = effect.indexOf(links.get(number).emitter());
                Inbox inbox = child < 0 ? null : all[child].inbox;
                if (inbox != null && all[child].blueprint.source.enabled()) {
                    routes.add(new Router.Route(links.get(number), number, all[child], inbox));
                }
            }
            parent.route(routes);
        }
    }

    /**
     * Makes room for one event from every particle that the parents have room for. That is a bound for most effects, and the
     * pools grow for those with more, such as particles that collide again and again.
     */
    private static void reserve(Run child, Inbox inbox, Run[] members) {
        long events = 0;
        for (Run parent : members) {
            for (SubEmitters.Link link : parent.blueprint.links) {
                if (link.emitter().equals(child.blueprint.source.name())) {
                    events += parent.shown().capacity();
                }
            }
        }
        int particles = (int) Math.min(
                Math.min(child.blueprint.births.capacity, MOST_RESERVED), events * child.blueprint.births.expected);
        child.reserve(particles);
        inbox.reserve((int) Math.min(Integer.MAX_VALUE, events), particles);
    }
}
