package dev.emberline.core.seek;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.Effect;
import dev.emberline.core.motion.EmitterGroup;
import dev.emberline.core.motion.InstanceContext;
import dev.emberline.core.motion.PoseTrack;
import dev.emberline.core.motion.RunningEmitter;
import dev.emberline.core.param.Lists;
import dev.emberline.math.Bounds;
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

    private final InstanceContext context;

    private final Bounds scratch = new Bounds(), common = new Bounds();
    private int commonVersion = -1;
    private CompiledEffect effect;
    private RunningEmitter[] emitters;
    private LinkedEmitters[] linkedSets = new LinkedEmitters[0];
    private LinkedEmitters[] linkedSetOf = new LinkedEmitters[0];
    private long time;

    public Simulation(CompiledEffect effect, InstanceContext context) {
        this.effect = effect;
        this.context = context;
        emitters = new RunningEmitter[effect.emitters().size()];
        Arrays.setAll(emitters, i -> new RunningEmitter(i, effect.emitters().get(i), context));
        group(effect.linkedSets.stream()
                .map(members -> new LinkedEmitters(effect, members, emitters, context))
                .collect(Lists.immutable()));
    }

    /** One that has begun, with the effect's own seed and inputs, and that is carried along some poses. */
    public static Simulation scripted(CompiledEffect effect, PoseTrack poseTrack) {
        InstanceContext context = new InstanceContext(false);
        context.seed = effect.effect().settings().get(Effect.SEED);
        context.inputs = effect.effect().initialInputs();
        context.poseTrack = poseTrack;
        Simulation simulation = new Simulation(effect, context);
        simulation.begin();
        return simulation;
    }

    /** Lets each emitter play in its group, if it has one. */
    public void join(List<EmitterGroup> groups) {
        for (int i = 0; i < emitters.length; i++) {
            emitters[i].join(i < groups.size() ? groups.get(i) : null);
        }
    }

    private void group(List<LinkedEmitters> all) {
        linkedSets = all.toArray(new LinkedEmitters[0]);
        linkedSetOf = new LinkedEmitters[emitters.length];
        all.forEach(linked -> linked.members.forEach(member -> linkedSetOf[member] = linked));
    }

    /** What to say of a seek that ends {@link Outcome#TOO_FAR}. */
    public static String tooFar(double seconds) {
        return Numbers.text(seconds)
                + " s is too far to reach: this effect must be replayed to get there, and a seek replays at most "
                + LONGEST_REPLAY / Nanos.SECOND + " s, or 100 million births of a full procedural pool";
    }

    public CompiledEffect compiled() {
        return effect;
    }

    public InstanceContext context() {
        return context;
    }

    public int size() {
        return emitters.length;
    }

    public RunningEmitter emitter(int index) {
        return emitters[index];
    }

    /** Goes back to before time 0, with the context's present seed and inputs. The pose at 0 fixes the world's axes. */
    public void begin() {
        time = 0;
        context.poseTrack.poseAt(0, context.pose);
        context.worldAxes.setInverse(context.pose);
        context.version++;
        for (LinkedEmitters linked : linkedSets) {
            linked.begin();
        }
    }

    /** Remembers states on the way, within a budget in bytes, so that going back is quick. Call it after {@link #begin}. */
    public void keepCheckpoints(long budget) {
        List<LinkedEmitters> needy =
                Stream.of(linkedSets).filter(LinkedEmitters::replays).collect(Lists.immutable());
        needy.forEach(linked -> linked.keepCheckpoints(budget / needy.size()));
    }

    /**
     * Takes the checkpoints of all linked emitters that an edit has left alone. The caller vouches that the poses, the
     * inputs and the stop are the same.
     */
    public void adoptCheckpoints(Simulation old) {
        if (old.context.seed != context.seed
                || !old.effect.effect().inputs().equals(effect.effect().inputs())) {
            return;
        }
        Map<List<?>, Checkpoints> available = new HashMap<>();
        for (LinkedEmitters linked : old.linkedSets) {
            if (linked.checkpoints != null) {
                available.put(stateKey(linked), linked.checkpoints);
            }
        }
        for (LinkedEmitters linked : linkedSets) {
            Checkpoints kept = available.remove(stateKey(linked));
            if (kept != null && linked.checkpoints != null) {
                kept.setBudget(linked.checkpoints.budget());
                linked.checkpoints = kept;
            }
        }
    }

    private static List<?> stateKey(LinkedEmitters linked) {
        return Stream.of(linked.emitters)
                .map(emitter -> emitter.compiled.stateKey)
                .collect(Lists.immutable());
    }

    /** Whether a seek to a time would be quick. */
    public boolean isCached(long at) {
        return Stream.of(linkedSets).allMatch(linked -> linked.isCached(at));
    }

    /** The size of its emitters' arrays, without the checkpoints. */
    public long bytes() {
        long bytes = 0;
        for (RunningEmitter emitter : emitters) {
            bytes += emitter.bytes();
        }
        return bytes;
    }

    long checkpointBytes() {
        return Stream.of(linkedSets)
                .mapToLong(linked -> linked.checkpoints == null ? 0 : linked.checkpoints.bytes())
                .sum();
    }

    /** Shows exactly what playing would show at a time. Unless it is reached, what is shown is not to be used. */
    public Outcome seek(long target, SeekMonitor monitor) {
        time = target;
        for (LinkedEmitters linked : linkedSets) {
            linked.fallBehind(-linked.lag());
            Outcome outcome = linked.seek(target, monitor);
            if (outcome != Outcome.REACHED) {
                return outcome;
            }
        }
        return Outcome.REACHED;
    }

    /** Takes an emitter and those linked to it through every birth up to a time, so that its {@link RunningEmitter#drops} are all counted. Nothing is shown. */
    public boolean replay(int index, long target, SeekMonitor monitor) {
        return linkedSetOf[index].replay(target, monitor);
    }

    /**
     * Plays on from one time to a later one. Emitters out of sight do what their culling mode says.
     *
     * @param view says whether a box in the world is seen; without one, everything is
     * @param mayWait whether emitters may leave the work to their {@link EmitterGroup}, which the caller then plays
     */
    public void play(long from, long target, @Nullable Predicate<Bounds> view, boolean mayWait) {
        boolean moves = !context.poseTrack.isStill(), allSeen = view == null || (!moves && view.test(commonBounds()));
        for (LinkedEmitters linked : linkedSets) {
            if (moves) {
                linked.noteMove(target - linked.lag());
            }
            if (linked.isRecovering(target - linked.lag())) {
                linked.recover(target - linked.lag(), view != null && !view.test(haltingBounds(linked)));
                context.version++;
            }
            if (view == null
                    || (allSeen && linked.culling == Main.CullingMode.AUTOMATIC)
                    || !mayHalt(linked, from)
                    || view.test(haltingBounds(linked))) {
                long unheard = linked.halted ? Math.max(from, target - LONGEST_HEARD) : target - LONGEST_HEARD;
                linked.play(unheard - linked.lag(), target - linked.lag(), mayWait);
            } else if (stopsClock(linked)) {
                linked.halted = true;
                linked.fallBehind(target - from);
            } else {
                linked.sleepUntil(target - linked.lag());
            }
        }
        time = target;
    }

    /** What the bounds of all emitters that can sleep share. A view that sees it sees them all, which saves a test of each. */
    private Bounds commonBounds() {
        if (commonVersion != context.version) {
            commonVersion = context.version;
            common.clear();
            common.include(0, 0, 0, Double.MAX_VALUE);
            for (RunningEmitter emitter : emitters) {
                if (emitter.compiled.enabled && emitter.isProcedural()) {
                    scratch.clear();
                    emitter.includeBounds(scratch);
                    common.intersect(scratch);
                }
            }
            for (LinkedEmitters linked : linkedSets) {
                if (linked.sleepsWhenStill() && linked.emitters[0].compiled.enabled) {
                    scratch.clear();
                    linked.reach.include(scratch);
                    common.intersect(scratch);
                }
            }
        }
        return common;
    }

    /** Brings an emitter that has been halted up to a time that the instance has reached meanwhile. */
    public void wake(int index, long now) {
        LinkedEmitters linked = linkedSetOf[index];
        if (linked.halted) {
            time = now;
            linked.play(now - linked.lag(), now - linked.lag(), false);
        }
    }

    private boolean mayHalt(LinkedEmitters linked, long now) {
        return switch (linked.culling) {
            case ALWAYS_SIMULATE -> false;
            case AUTOMATIC -> linked.isProcedural() || (linked.sleepsWhenStill() && linked.isSteady(now));
            case PAUSE, PAUSE_AND_CATCH_UP ->
                linked.isProcedural() || stopsClock(linked) || linked.isSteady(now - linked.lag());
        };
    }

    /** An effect that has been stopped, fired or released must be able to finish unseen, so its clock runs on. */
    private boolean stopsClock(LinkedEmitters linked) {
        return linked.culling == Main.CullingMode.PAUSE && !linked.isStopped() && !context.forgotten;
    }

    private Bounds haltingBounds(LinkedEmitters linked) {
        scratch.clear();
        includeHalting(linked, scratch);
        return scratch;
    }

    /** What must be out of sight for linked emitters to halt: their particles, and everywhere that they could reach. */
    private static void includeHalting(LinkedEmitters linked, Bounds out) {
        for (RunningEmitter emitter : linked.emitters) {
            emitter.includeBounds(out);
        }
        if (!linked.isProcedural()) {
            linked.reach.include(out);
        }
    }

    /** Grows a box to hold all that an emitter could show now, even if it is halted. */
    public void includeVisible(int index, Bounds out) {
        if (isHalted(index)) {
            includeHalting(linkedSetOf[index], out);
        } else {
            emitters[index].includeBounds(out);
        }
    }

    public boolean isHalted(int index) {
        return linkedSetOf[index].halted;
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
        for (LinkedEmitters linked : linkedSets) {
            if (!linked.halted || stopsClock(linked)) {
                return -1;
            }
            includeHalting(linked, box);
            end = Math.max(end, linked.endsBy());
            due = Math.min(due, linked.dueAsleep() + linked.lag());
        }
        return Math.min(end, due);
    }

    public boolean isFinished() {
        for (LinkedEmitters linked : linkedSets) {
            if (!(linked.halted ? time >= linked.endsBy() : linked.isFinished())) {
                return false;
            }
        }
        return true;
    }

    /** Stops births after a time, or lets them go on for {@link Nanos#NEVER}. Living particles play out. */
    public void stopEmitting(long at) {
        for (LinkedEmitters linked : linkedSets) {
            linked.stopEmitting(at == Nanos.NEVER ? at : at - linked.lag());
        }
    }

    /** Drops whatever has been worked out for after a time. */
    public void forgetAfter(long at) {
        for (LinkedEmitters linked : linkedSets) {
            linked.forgetAfter(at);
        }
    }

    /** Keeps the state of the stepping emitters at the present, so that no step spans a jump of the effect. */
    public void beforeJump(long now) {
        time = now;
        for (LinkedEmitters linked : linkedSets) {
            if (!linked.isProcedural()) {
                boolean halted = linked.halted;
                linked.settle(now - linked.lag());
                linked.noteMove(now - linked.lag());
                linked.halted = halted;
            }
        }
        for (RunningEmitter emitter : emitters) {
            emitter.step.jumps++;
        }
    }

    /**
     * Takes an emitter out of procedural mode at the present. Its particles carry on from where they are.
     *
     * @param forGood whether that lasts until the next play, or only until its inputs have been steady for a lifetime
     */
    public void invalidate(int index, long now, boolean forGood) {
        time = now;
        LinkedEmitters linked = linkedSetOf[index];
        linked.settle(now - linked.lag());
        linked.invalidate(forGood);
    }

    /** Whether the inputs that invalidated an emitter have since been steady for a lifetime. */
    public boolean hasRecovered(int index) {
        return linkedSetOf[index].recovered;
    }

    /** Keeps the state at the present, before births are switched on or off. That leaves no closed form. */
    public void beforeSwitch(long now) {
        time = now;
        for (LinkedEmitters linked : linkedSets) {
            boolean halted = linked.halted;
            linked.settle(now - linked.lag());
            linked.touch();
            linked.halted = halted;
        }
    }

    /** Shows again the emitters that have been changed at the present. */
    public void refresh() {
        for (LinkedEmitters linked : linkedSets) {
            linked.refresh();
        }
    }

    /** Where {@link #emit} takes given values from. */
    public double[] emitValues() {
        return context.manualBirths.values;
    }

    /** Adds particles to an emitter that has been invalidated at the present. */
    public void emit(int index, int count, boolean withValues) {
        emitters[index].emit(time - linkedSetOf[index].lag(), count, withValues);
    }

    /** Carries on from the present with changed settings. */
    public void change(CompiledEffect changed, long now) {
        RunningEmitter[] before = emitters.clone();
        LinkedEmitters[] formerly = linkedSetOf;
        List<List<Integer>> affected = changed.linkedSets.stream()
                .filter(members -> !formerly[members.get(0)].members.equals(members)
                        || members.stream()
                                .anyMatch(member -> !before[member].compiled.equals(
                                        changed.emitters().get(member))))
                .collect(Lists.immutable());
        affected.stream().flatMap(List::stream).forEach(member -> invalidate(member, now, true));
        List<LinkedEmitters> regrouped = new ArrayList<>();
        for (List<Integer> members : changed.linkedSets) {
            regrouped.add(affected.contains(members) ? rebuild(changed, members, now) : formerly[members.get(0)]);
        }
        effect = changed;
        group(regrouped);
    }

    private LinkedEmitters rebuild(CompiledEffect changed, List<Integer> members, long now) {
        long own = now - emitters[members.get(0)].lag;
        for (int member : members) {
            RunningEmitter old = emitters[member];
            if (!old.compiled.equals(changed.emitters().get(member))) {
                emitters[member] = new RunningEmitter(member, changed.emitters().get(member), context);
                emitters[member].takeOver(old, own);
            }
        }
        LinkedEmitters linked = new LinkedEmitters(changed, members, emitters, context);
        linked.resume(own);
        return linked;
    }
}
