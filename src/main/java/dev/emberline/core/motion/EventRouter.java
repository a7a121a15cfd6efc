package dev.emberline.core.motion;

import dev.emberline.core.birth.SubEmitterEvents;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.compile.EmitterClock;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Pose;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.EventSink;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import java.util.List;
import java.util.Set;
import org.snakeyaml.engine.v2.events.Event;

/** Takes one emitter's events to its sub-emitters and to the game. */
final class EventRouter implements EventSink {
    /** A link whose child has been found. */
    record Route(SubEmitters.Link link, int number, RunningEmitter child, SubEmitterEvents eventQueue) {}

    private static final int CHANCE = Hash.channel("subEmitters/list/probability");

    private final RunningEmitter parent;
    private final ReportedHits reportedHits = new ReportedHits();
    private final List<Route> routes;
    private final boolean carries;
    private final Pose pose = new Pose();
    private final Pose conversion = new Pose();
    private final double[] state = new double[9];

    /** The time at which the present step ends. */
    private long stepEnd;

    EventRouter(RunningEmitter parent, List<Route> routes) {
        this.parent = parent;
        this.routes = routes;
        carries = parent.compiled.carriesChildren();
    }

    void beginStep(long end) {
        stepEnd = end;
        reportedHits.beginStep();
    }

    void endTick() {
        reportedHits.clear();
    }

    /** Sends the events that the end of a step reveals: where carried emitters went, and who died. */
    void afterStep(ParticleBatch batch) {
        if (routes.isEmpty()) {
            return;
        }
        long horizon = EmitterClock.deadBy(batch.step.to);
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
    public void report(Event event, ParticleBatch batch, int i, long instant, double[] normal) {
        send(event == Event.COLLISION ? SubEmitter.Event.COLLISION : SubEmitter.Event.TRIGGER, batch, i, instant);
        ParticleListener listener = parent.context.listener;
        if (listener != null
                && event != Event.TRIGGER_KILL
                && instant >= parent.compiled.clock.offset()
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

    private void send(SubEmitter.Event event, ParticleBatch batch, int i, long instant) {
        for (int r = 0; r < routes.size(); r++) {
            Route route = routes.get(r);
            if (route.link().event() == event) {
                // The age tells one particle's events apart, and repeats with the cycle as the instant would not.
                long salt = event == SubEmitter.Event.DEATH ? 0 : (instant - batch.born[i]) / 1_000_000;
                int row = post(route, batch, i, salt, instant, SubEmitterEvents.FIRST);
                if (row >= 0) {
                    describe(route, row, batch, i, instant, instant, batch.position, batch.velocity);
                }
            }
        }
    }

    private void carry(ParticleBatch batch, int i) {
        float[] odometer = batch.column(CompiledEmitter.ODOMETER);
        boolean first = odometer[i] == 0;
        float covered = first ? 0 : odometer[i] - 1;
        for (int r = 0; r < routes.size(); r++) {
            Route route = routes.get(r);
            int row = route.link().event() == SubEmitter.Event.BIRTH
                    ? post(
                            route,
                            batch,
                            i,
                            0,
                            batch.born[i],
                            SubEmitterEvents.CARRIED | (first ? SubEmitterEvents.FIRST : 0))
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
                route.eventQueue().events.column(CompiledEmitter.ODOMETER)[row] =
                        (float) (covered * conversion.scale());
            }
        }
        float[][] p = batch.position, before = batch.positionBefore;
        odometer[i] = 1
                + covered
                + (float) Numbers.length(p[0][i] - before[0][i], p[1][i] - before[1][i], p[2][i] - before[2][i]);
    }

    private int post(Route route, ParticleBatch batch, int i, long salt, long start, int flags) {
        int seed = (int) Hash.combine(Hash.combine(batch.id[i], route.number()), salt);
        if (Hash.unit(seed, CHANCE) >= route.link().probability()) {
            return -1;
        }
        boolean givesVelocity = route.link().inherit().contains(SubEmitter.Trait.VELOCITY);
        int traits = (givesVelocity ? SubEmitterEvents.GIVES_VELOCITY : 0)
                | (parent.compiled.inWorld ? SubEmitterEvents.FROM_WORLD : 0);
        return route.eventQueue().add(seed, onChildClock(route, start), flags | traits);
    }

    private void describe(
            Route route,
            int row,
            ParticleBatch batch,
            int i,
            long since,
            long until,
            float[][] position,
            float[][] velocity) {
        ParticleArrays events = route.eventQueue().events;
        CompiledEmitter child = route.child().compiled;
        events.column(SubEmitterEvents.SINCE)[row] = onChildClock(route, since);
        events.column(SubEmitterEvents.UNTIL)[row] =
                until == batch.step.to ? child.clock.instant(stepEnd) : onChildClock(route, until);
        double pace = child.clock.speed() > 0 ? parent.compiled.clock.speed() / child.clock.speed() : 1;
        convert(child.inWorld, since);
        for (int c = 0; c < 3; c++) {
            events.column(Columns.POSITION.get(c))[row] = (float) place(c, position, i);
            events.column(Columns.VELOCITY.get(c))[row] = (float) (pace * speed(c, velocity, batch, i));
        }
        convert(child.inWorld, until);
        for (int c = 0; c < 3; c++) {
            events.column(SubEmitterEvents.END_POSITION.get(c))[row] = (float) place(c, batch.position, i);
            events.column(SubEmitterEvents.END_VELOCITY.get(c))[row] =
                    (float) (pace * speed(c, batch.velocity, batch, i));
        }
        Set<SubEmitter.Trait> traits = route.link().inherit();
        // A parent's size can hold the scale of its group and of the instance, which the child gets by itself.
        double own = parent.compiled.transform.scale();
        double perSize = batch.scale[i] > 0 && (parent.compiled.inWorld || batch.scale[i] != (float) own)
                ? own / batch.scale[i]
                : 1;
        boolean sized = traits.contains(SubEmitter.Trait.SIZE), tinted = traits.contains(SubEmitter.Trait.COLOR);
        boolean turned = traits.contains(SubEmitter.Trait.ROTATION) && parent.compiled.stored.has(Columns.ROTATION);
        events.column(Columns.WIDTH)[row] = sized ? (float) (batch.width[i] * perSize) : 1;
        events.column(Columns.HEIGHT)[row] = sized ? (float) (batch.height[i] * perSize) : 1;
        events.column(Columns.ROTATION)[row] = turned ? batch.rotation[i] : 0;
        for (int c = 0; c < 4; c++) {
            events.column(Columns.COLOR.get(c))[row] = tinted ? batch.color[c][i] : 1;
        }
    }

    private long onChildClock(Route route, long instant) {
        return route.child().compiled.clock.instant(parent.compiled.clock.time(instant));
    }

    /** Sets {@link #conversion} to lead from the parent's simulation space to the world, or to the effect's space. */
    private void convert(boolean toWorld, long instant) {
        if (toWorld == parent.compiled.inWorld) {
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

    private double speed(int c, float[][] own, ParticleBatch batch, int i) {
        return conversion.vector(
                c, own[0][i] + batch.drift[0][i], own[1][i] + batch.drift[1][i], own[2][i] + batch.drift[2][i]);
    }
}
