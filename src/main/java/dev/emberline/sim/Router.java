package dev.emberline.sim;

import dev.emberline.math.Hash;
import dev.emberline.math.Numbers;
import dev.emberline.math.Pose;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.Batch;
import dev.emberline.pool.Columns;
import dev.emberline.pool.EventSink;
import dev.emberline.pool.ParticlePool;
import java.util.List;
import java.util.Set;
import org.snakeyaml.engine.v2.events.Event;

/** Takes one emitter's events to its sub-emitters and to the game. */
final class Router implements EventSink {
    /** A link whose child has been found. */
    record Route(SubEmitters.Link link, int number, Run child, Inbox inbox) {}

    private static final int CHANCE = Hash.channel("subEmitters/list/probability");

    private final Run parent;
    private final ReportedHits reportedHits = new ReportedHits();
    private final List<Route> routes;
    private final boolean carries;
    private final Pose pose = new Pose();
    private final Pose conversion = new Pose();
    private final double[] state = new double[9];

    /** The time at which the present step ends. */
    private long stepEnd;

    Router(Run parent, List<Route> routes) {
        this.parent = parent;
        this.routes = routes;
        carries = parent.blueprint.carriesChildren();
    }

    void beginStep(long end) {
        stepEnd = end;
        reportedHits.beginStep();
    }

    void endTick() {
        reportedHits.clear();
    }

    /** Sends the events that the end of a step reveals: where carried emitters went, and who died. */
    void afterStep(Batch batch) {
        if (routes.isEmpty()) {
            return;
        }
        long horizon = Clock.deadBy(batch.step.to);
        for (int i = 0; i < batch.n; i++) {
            if (carries) {
                carry(batch, i);
            }
            if (batch.death[i] <= horizon) {
                send(SubEmitter.Event.DEATH, batch, i, batch.spanEnd(i));
            }
        }
    }

    @Override
    public void report(Event event, Batch batch, int i, long instant, double[] normal) {
        send(event == Event.COLLISION ? SubEmitter.Event.COLLISION : SubEmitter.Event.TRIGGER, batch, i, instant);
        Listener listener = parent.context.listener;
        if (listener != null
                && event != Event.TRIGGER_KILL
                && instant >= parent.blueprint.clock.offset()
                && (event != Event.COLLISION || reportedHits.add(batch.id[i]))) {
            convert(true, instant);
            for (int c = 0; c < 3; c++) {
                state[c] = place(c, batch.position, i);
                state[3 + c] = speed(c, batch.velocity, batch, i);
                state[6 + c] = conversion.direction(c, normal[0], normal[1], normal[2]);
            }
            listener.hear(event, parent.index, state);
        }
    }

    private void send(SubEmitter.Event event, Batch batch, int i, long instant) {
        for (int r = 0; r < routes.size(); r++) {
            Route route = routes.get(r);
            if (route.link().event() == event) {
                // The age tells one particle's events apart, and repeats with the cycle as the instant would not.
                long salt = event == SubEmitter.Event.DEATH ? 0 : (instant - batch.born[i]) / 1_000_000;
                int row = post(route, batch, i, salt, instant, Inbox.FIRST);
                if (row >= 0) {
                    describe(route, row, batch, i, instant, instant, batch.position, batch.velocity);
                }
            }
        }
    }

    private void carry(Batch batch, int i) {
        float[] odometer = batch.column(Blueprint.ODOMETER);
        boolean first = odometer[i] == 0;
        float covered = first ? 0 : odometer[i] - 1;
        for (int r = 0; r < routes.size(); r++) {
            Route route = routes.get(r);
            int row = route.link().event() == SubEmitter.Event.BIRTH
                    ? post(route, batch, i, 0, batch.born[i], Inbox.CARRIED | (first ? Inbox.FIRST : 0))
                    : -1;
            if (row >= 0) {
                describe(
                        route,
                        row,
                        batch,
                        i,
                        batch.spanStart(i),
                        batch.spanEnd(i),
                        batch.positionBefore,
                        batch.velocityBefore);
                route.inbox().events.column(Blueprint.ODOMETER)[row] = (float) (covered * conversion.scale());
            }
        }
        float[][] p = batch.position, before = batch.positionBefore;
        odometer[i] = 1
                + covered
                + (float) Numbers.length(p[0][i] - before[0][i], p[1][i] - before[1][i], p[2][i] - before[2][i]);
    }

    private int post(Route route, Batch batch, int i, long salt, long start, int flags) {
        int seed = (int) Hash.combine(Hash.combine(batch.id[i], route.number()), salt);
        if (Hash.unit(seed, CHANCE) >= route.link().probability()) {
            return -1;
        }
        boolean givesVelocity = route.link().inherit().contains(SubEmitter.Trait.VELOCITY);
        int traits = (givesVelocity ? Inbox.GIVES_VELOCITY : 0) | (parent.blueprint.inWorld ? Inbox.FROM_WORLD : 0);
        return route.inbox().add(seed, onChildClock(route, start), flags | traits);
    }

    private void describe(
            Route route, int row, Batch batch, int i, long since, long until, float[][] position, float[][] velocity) {
        ParticlePool events = route.inbox().events;
        Blueprint child = route.child().blueprint;
        events.column(Inbox.SINCE)[row] = onChildClock(route, since);
        events.column(Inbox.UNTIL)[row] =
                until == batch.step.to ? child.clock.instant(stepEnd) : onChildClock(route, until);
        double pace = child.clock.speed() > 0 ? parent.blueprint.clock.speed() / child.clock.speed() : 1;
        convert(child.inWorld, since);
        for (int c = 0; c < 3; c++) {
            events.column(Columns.POSITION.get(c))[row] = (float) place(c, position, i);
            events.column(Columns.VELOCITY.get(c))[row] = (float) (pace * speed(c, velocity, batch, i));
        }
        convert(child.inWorld, until);
        for (int c = 0; c < 3; c++) {
            events.column(Inbox.END_POSITION.get(c))[row] = (float) place(c, batch.position, i);
            events.column(Inbox.END_VELOCITY.get(c))[row] = (float) (pace * speed(c, batch.velocity, batch, i));
        }
        Set<SubEmitter.Trait> traits = route.link().inherit();
        // A world-space parent's size holds the instance's scale, which the child gets by itself.
        double perSize = parent.blueprint.inWorld && batch.scale[i] > 0
                ? parent.blueprint.placement.scale() / batch.scale[i]
                : 1;
        boolean sized = traits.contains(SubEmitter.Trait.SIZE), tinted = traits.contains(SubEmitter.Trait.COLOR);
        boolean turned =
                traits.contains(SubEmitter.Trait.ROTATION) && parent.blueprint.stored.contains(Attribute.ROTATION);
        events.column(Attribute.WIDTH)[row] = sized ? (float) (batch.width[i] * perSize) : 1;
        events.column(Attribute.HEIGHT)[row] = sized ? (float) (batch.height[i] * perSize) : 1;
        events.column(Attribute.ROTATION)[row] = turned ? batch.rotation[i] : 0;
        for (int c = 0; c < 4; c++) {
            events.column(Columns.COLOR.get(c))[row] = tinted ? batch.color[c][i] : 1;
        }
    }

    private long onChildClock(Route route, long instant) {
        return route.child().blueprint.clock.instant(parent.blueprint.clock.time(instant));
    }

    /** Sets {@link #conversion} to lead from the parent's simulation space to the world, or to the effect's space. */
    private void convert(boolean toWorld, long instant) {
        if (toWorld == parent.blueprint.inWorld) {
            conversion.reset();
        } else if (toWorld) {
            parent.poseAt(instant, conversion);
        } else {
            parent.poseAt(instant, pose);
            conversion.setInverse(pose);
        }
    }

    private double place(int c, float[][] position, int i) {
        return conversion.point(c, position[0][i], position[1][i], position[2][i]);
    }

    private double speed(int c, float[][] own, Batch batch, int i) {
        return conversion.vector(
                c, own[0][i] + batch.drift[0][i], own[1][i] + batch.drift[1][i], own[2][i] + batch.drift[2][i]);
    }
}
