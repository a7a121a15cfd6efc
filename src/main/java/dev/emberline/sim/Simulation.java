package dev.emberline.sim;

import dev.emberline.model.Effect;
import dev.emberline.math.Numbers;
import dev.emberline.math.Bounds;
import dev.emberline.math.Nanos;
import dev.emberline.modules.Main;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The particles of one instance of an effect, and the means to bring them to any time. */
public final class Simulation {
    /** The most time that a seek steps through. */
    public static final long LONGEST_REPLAY = 3600 * Nanos.SECOND;

    /** A longer step reports only the events of its last stretch of this length. */
    private static final long LONGEST_HEARD = 60 * Nanos.SECOND;

    /** How a seek ended. */
    public enum Outcome {
        REACHED,
        CALLED_OFF,
        TOO_FAR
    }

    private final Context context;
    private final Manual manual = new Manual();
    private final Bounds scratch = new Bounds();
    private CompiledEffect compiled;
    private Run[] runs;
    private Family[] families = new Family[0];
    private Family[] familyOf = new Family[0];
    private long time;

    public Simulation(CompiledEffect compiled, Context context) {
        this.compiled = compiled;
        this.context = context;
        runs = new Run[compiled.blueprints().size()];
        Arrays.setAll(runs, i -> new Run(i, compiled.blueprints().get(i), context));
        group(compiled.families.stream()
                .map(members -> new Family(compiled, members, runs, context))
                .toList());
    }

    /** One that has begun, with the effect's own seed and inputs, and that is carried along a course. */
public static Simulation scripted(CompiledEffect effect, Course course) {
    Context context = new Context(false);
    context.seed = effect.effect().settings().get(Effect.SEED);
    context.inputs = effect.effect().initialInputs();
    context.course = course;
    Simulation simulation = new Simulation(effect, context);
    simulation.begin();
    return simulation;
}

private void group(List<Family> all) {
        families = all.toArray(Family[]::new);
        familyOf = new Family[runs.length];
        all.forEach(family -> family.members.forEach(member -> familyOf[member] = family));
    }

    /** What to say of a seek that ends {@link Outcome#TOO_FAR}. */
    public static String tooFar(double seconds) {
        return Numbers.text(seconds)
                + " s is too far to reach: this effect must be replayed to get there, and a seek replays at most "
                + LONGEST_REPLAY / Nanos.SECOND + " s, or 100 million births of a full procedural pool";
    }

public CompiledEffect compiled() {
        return compiled;
    }

    public Context context() {
        return context;
    }

    public int size() {
        return runs.length;
    }

    public Run run(int emitter) {
        return runs[emitter];
    }

    /** Goes back to before time 0, with the context's present seed and inputs. The pose at 0 fixes the world's axes. */
    public void begin() {
        time = 0;
        context.course.poseAt(0, context.pose);
        context.worldAxes.setInverse(context.pose);
        for (Family family : families) {
            family.begin();
        }
    }

    /** Remembers states on the way, within a budget in bytes, so that going back is quick. Call it after {@link #begin}. */
    public void keepCheckpoints(long budget) {
        List<Family> needy = Stream.of(families).filter(Family::replays).toList();
        needy.forEach(family -> family.keepCheckpoints(budget / needy.size()));
    }

    /**
     * Takes the checkpoints of every family that an edit has left alone. The caller vouches that the course, the
     * inputs and the stop are the same.
     */
    public void adoptCheckpoints(Simulation old) {
        if (old.context.seed != context.seed
                || !old.compiled.effect().inputs().equals(compiled.effect().inputs())) {
            return;
        }
        Map<List<?>, Checkpoints> available = new HashMap<>();
        for (Family family : old.families) {
            if (family.checkpoints != null) {
                available.put(stateKey(family), family.checkpoints);
            }
        }
        for (Family family : families) {
            Checkpoints kept = available.remove(stateKey(family));
            if (kept != null && family.checkpoints != null) {
                kept.setBudget(family.checkpoints.budget());
                family.checkpoints = kept;
            }
        }
    }

    private static List<?> stateKey(Family family) {
        return Stream.of(family.runs).map(run -> run.blueprint.stateKey).toList();
    }

    /** Whether a seek to a time would be quick. */
    public boolean isCached(long at) {
        return Stream.of(families).allMatch(family -> family.isCached(at));
    }

    /** The size of its emitters' arrays, without the checkpoints. */
    public long bytes() {
        long bytes = 0;
        for (Run run : runs) {
            bytes += run.bytes();
        }
        return bytes;
    }

    public long checkpointBytes() {
        return Stream.of(families)
                .mapToLong(family -> family.checkpoints == null ? 0 : family.checkpoints.bytes())
                .sum();
    }

    /** Shows exactly what playing would show at a time. Unless it is reached, what is shown is not to be used. */
    public Outcome seek(long target, Watcher watcher) {
        time = target;
        for (Family family : families) {
            family.fallBehind(-family.lag());
            Outcome outcome = family.seek(target, watcher);
            if (outcome != Outcome.REACHED) {
                return outcome;
            }
        }
        return Outcome.REACHED;
    }

    /** Takes one emitter's family through every birth up to a time, so that its {@link Run#drops} are all counted. Nothing is shown. */
    public boolean replay(int emitter, long target, Watcher watcher) {
        return familyOf[emitter].replay(target, watcher);
    }

    /**
     * Plays on from one time to a later one. Emitters out of sight do what their culling mode says.
     *
     * @param view says whether a box in the world is seen; without one, everything is
     */
    public void play(long from, long target, @Nullable Predicate<Bounds> view) {
        for (Family family : families) {
            if (!context.course.isStill()) {
                family.noteMove(target - family.lag());
            }
            if (view == null || !mayHalt(family, from) || view.test(haltingBounds(family))) {
                long unheard = family.halted ? Math.max(from, target - LONGEST_HEARD) : target - LONGEST_HEARD;
                family.play(unheard - family.lag(), target - family.lag());
            } else if (stopsClock(family)) {
                family.halted = true;
                family.fallBehind(target - from);
            } else {
                family.sleepUntil(target - family.lag());
            }
        }
        time = target;
    }

    /** Brings an emitter that has been halted up to a time that the instance has reached meanwhile. */
    public void wake(int emitter, long now) {
        Family family = familyOf[emitter];
        if (family.halted) {
            time = now;
            family.play(now - family.lag(), now - family.lag());
        }
    }

    private boolean mayHalt(Family family, long now) {
        return switch (family.culling) {
            case ALWAYS_SIMULATE -> false;
            case AUTOMATIC -> family.isProcedural();
            case PAUSE, PAUSE_AND_CATCH_UP ->
                family.isProcedural() || stopsClock(family) || family.isSteady(now - family.lag());
        };
    }

    /** An effect that has been stopped, fired or released must be able to finish unseen, so its clock runs on. */
    private boolean stopsClock(Family family) {
        return family.culling == Main.CullingMode.PAUSE && !family.isStopped() && !context.forgotten;
    }

    private Bounds haltingBounds(Family family) {
        scratch.clear();
        includeHalting(family, scratch);
        return scratch;
    }

    /** What must be out of sight for a family to halt: its particles, and everywhere that they could reach. */
    private static void includeHalting(Family family, Bounds out) {
        for (Run run : family.runs) {
            run.includeBounds(out);
        }
        if (!family.isProcedural()) {
            family.reach.include(out);
        }
    }

    /** Grows a box to hold all that an emitter could show now, even if it is halted. */
    public void includeVisible(int emitter, Bounds out) {
        if (isHalted(emitter)) {
            includeHalting(familyOf[emitter], out);
        } else {
            runs[emitter].includeBounds(out);
        }
    }

    public boolean isHalted(int emitter) {
        return familyOf[emitter].halted;
    }

    /**
     * If every emitter is halted with its clock running, nothing needs doing until a box is seen or a time comes.
     *
     * @param box receives that box
     * @return that time, or −1 if some emitter needs every update
     */
    public long dormantUntil(Bounds box) {
        box.clear();
        long end = 0, due = Nanos.NEVER;
        for (Family family : families) {
            if (!family.halted || stopsClock(family)) {
                return -1;
            }
            includeHalting(family, box);
            end = Math.max(end, family.endsBy());
            due = Math.min(due, family.dueAsleep() + family.lag());
        }
        return Math.min(end, due);
    }

    public boolean isFinished() {
        for (Family family : families) {
            if (!(family.halted ? time >= family.endsBy() : family.isFinished())) {
                return false;
            }
        }
        return true;
    }

    /** Stops births after a time, or lets them go on for {@link Nanos#NEVER}. Living particles play out. */
    public void stopEmitting(long at) {
        for (Family family : families) {
            family.stopEmitting(at == Nanos.NEVER ? at : at - family.lag());
        }
    }

    /** Drops whatever has been worked out for after a time. */
    public void forgetAfter(long at) {
        for (Family family : families) {
            family.forgetAfter(at);
        }
    }

    /** Keeps the state of the stepping emitters at the present, so that no step spans a jump of the effect. */
    public void beforeJump(long now) {
        time = now;
        for (Family family : families) {
            if (!family.isProcedural()) {
                boolean halted = family.halted;
                family.settle(now - family.lag());
                family.noteMove(now - family.lag());
                family.halted = halted;
            }
        }
        for (Run run : runs) {
            run.step.jumps++;
        }
    }

    /** Takes an emitter out of procedural mode at the present. Its particles carry on from where they are. */
    public void invalidate(int emitter, long now) {
        time = now;
        Family family = familyOf[emitter];
        family.settle(now - family.lag());
        family.touch();
    }

    /** Shows again the emitters that have been changed at the present. */
    public void refresh() {
        for (Family family : families) {
            family.refresh();
        }
    }

    /** Where {@link #emit} takes given values from. */
    public double[] emitValues() {
        return manual.values;
    }

    /** Adds particles to an emitter that has been invalidated at the present. */
    public void emit(int emitter, int count, boolean withValues) {
        runs[emitter].emit(manual, time - familyOf[emitter].lag(), count, withValues);
    }

    /** Carries on from the present with changed settings. */
    public void change(CompiledEffect changed, long now) {
        Run[] before = runs.clone();
        Family[] formerly = familyOf;
        List<List<Integer>> affected = changed.families.stream()
                .filter(members -> !formerly[members.get(0)].members.equals(members)
                        || members.stream()
                                .anyMatch(member -> !before[member].blueprint.equals(
                                        changed.blueprints().get(member))))
                .toList();
        affected.stream().flatMap(List::stream).forEach(member -> invalidate(member, now));
        List<Family> regrouped = new ArrayList<>();
        for (List<Integer> members : changed.families) {
            regrouped.add(affected.contains(members) ? rebuild(changed, members, now) : formerly[members.get(0)]);
        }
        compiled = changed;
        group(regrouped);
    }

    private Family rebuild(CompiledEffect changed, List<Integer> members, long now) {
        long own = now - runs[members.get(0)].lag;
        for (int member : members) {
            Run old = runs[member];
            if (!old.blueprint.equals(changed.blueprints().get(member))) {
                runs[member] = new Run(member, changed.blueprints().get(member), context);
                runs[member].takeOver(old, own);
                runs[member].inbox = runs[member].blueprint.isChild ? old.inbox : null;
            }
        }
        Family family = new Family(changed, members, runs, context);
        family.resume(own);
        return family;
    }
}
