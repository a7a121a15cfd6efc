package dev.emberline.core.play;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.geometry.DrawableEmitter;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Pose;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.EmitterLinks;
import dev.emberline.core.model.Input;
import dev.emberline.core.model.ModelLinks;
import dev.emberline.core.model.Problem;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.core.seek.Simulation;
import dev.emberline.modules.Follow;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the game has changed on one instance, and the procedural reasons that follow from it. */
public final class InstanceChanges {
    private static final String EMITTED = "emit was called";
    private static final DrawableEmitter[] NO_DRAWABLES = {};

    private final Player player;
    private final Pose frame = new Pose(), inverse = new Pose();

    /** For each emitter, the calls that have invalidated it since play began. */
    private final List<List<String>> reasons = new ArrayList<>();

    DrawableEmitter[] drawables = NO_DRAWABLES;

    private record Target(String emitter, String call) {}

    /** The last change that each call has made to each emitter. */
    private final Map<Target, UnaryOperator<ModuleSet>> overrides = new LinkedHashMap<>();

    private boolean emitted;

    /** Rises whenever the game changes what is simulated. */
    public int revision;

    /** The emitters that the editor hides. */
    public final BitSet muted = new BitSet();

    InstanceChanges(Player player) {
        this.player = player;
    }

    /** Goes back to the effect's own modules, and lets go of its textures. */
    void retire() {
        if (!overrides.isEmpty()) {
            player.simulation = player.newSimulation(player.effect().compiled);
        }
        overrides.clear();
        drawables = NO_DRAWABLES;
    }

    /** Starts a new use, with the effect's own values. */
    void reset() {
        drawables = player.effect().drawables;
        while (reasons.size() < player.simulation.size()) {
            reasons.add(new ArrayList<>(4));
        }
        System.arraycopy(player.effect().initialInputs, 0, player.context.inputs, 0, player.context.inputs.length);
    }

    /** Keeps the values, and validates procedural mode again. */
    void forget() {
        emitted = false;
        for (int i = 0; i < reasons.size(); i++) {
            reasons.get(i).clear();
        }
    }

    boolean hasEmitted() {
        return emitted;
    }

    boolean isMuted(int emitter) {
        return muted.get(emitter);
    }

    Effect effect() {
        return player.simulation.compiled().effect();
    }

    public List<String> reasons(int emitter) {
        dropRecovered();
        return reasons.get(emitter);
    }

    private void dropRecovered() {
        for (int emitter = 0; emitter < reasons.size() && !player.isFresh(); emitter++) {
            if (player.simulation.hasRecovered(emitter)) {
                reasons.get(emitter).clear();
            }
        }
    }

    /** Takes the inputs and the parameters that the game has set on a player of another version of the effect, where they still apply. */
    void takeOver(InstanceChanges old) {
        LoadedEffect before = old.player.effect();
        double[] values = old.player.context.inputs;
        for (int input = 0, at = 0; input < before.inputs.size(); input++, at += Input.NUMBERS) {
            InputValue.Type type = old.effect().inputs().get(input).get(Input.TYPE);
            boolean set = IntStream.range(at, at + Input.NUMBERS).anyMatch(i -> values[i] != before.initialInputs[i]);
            if (set && player.effect().hasInput(before.inputs.get(input), type)) {
                setInput(before.inputs.get(input), type, values[at], values[at + 1], values[at + 2], values[at + 3]);
            }
        }
        old.overrides.forEach((target, change) -> {
            int emitter = effect().indexOf(target.emitter());
            if (emitter >= 0
                    && firstProblem(effect().withModules(emitter, change)).isEmpty()) {
                set(emitter, change, target.call());
            }
        });
    }

    private static String firstProblem(Effect changed) {
        return Stream.concat(EmitterLinks.check(changed).stream(), ModelLinks.check(changed).stream())
                .map(Problem::cause)
                .findFirst()
                .orElse("");
    }

    /** After the simulation has begun: applies what was invalidated at the very start of play. */
    void invalidateNoted() {
        for (int emitter = 0; emitter < reasons.size(); emitter++) {
            if (!reasons.get(emitter).isEmpty()) {
                player.simulation.invalidate(
                        emitter, 0, !player.effect().inputReasons.containsAll(reasons.get(emitter)));
            }
        }
    }

    private void note(int emitter, String reason) {
        if (player.state != Player.State.IDLE && !reasons.get(emitter).contains(reason)) {
            reasons.get(emitter).add(reason);
        }
    }

    public void setInput(String name, InputValue value) {
        setInput(name, value.type(), value.get(0), value.get(1), value.get(2), value.get(3));
    }

    /** Sets the inputs that a name stands for, from their four numbers. */
    public void setInput(String name, InputValue.Type type, double first, double second, double third, double fourth) {
        for (int input : player.effect().inputsCalled(name, type)) {
            setInput(
                    input,
                    type == InputValue.Type.NUMBER
                            ? Input.clamp(effect().inputs().get(input), first)
                            : first,
                    second,
                    third,
                    fourth);
        }
    }

    /** Sets point inputs to where a place in the world is now. */
    public void aim(String name, double x, double y, double z) {
        for (int input : player.effect().inputsCalled(name, InputValue.Type.POINT)) {
            player.effect().inputFrames.get(input).poseAt(player.time, frame);
            frame.then(player.context.pose);
            inverse.setInverse(frame);
            double up = player.ySign() * y;
            setInput(input, inverse.point(0, x, up, z), inverse.point(1, x, up, z), inverse.point(2, x, up, z), 0);
        }
    }

    private void setInput(int input, double first, double second, double third, double fourth) {
        double[] values = player.context.inputs;
        int at = Input.NUMBERS * input;
        if (first == values[at] && second == values[at + 1] && third == values[at + 2] && fourth == values[at + 3]) {
            return;
        }
        for (int emitter : player.effect().inputTargets[input]) {
            revision++;
            if (!player.isFresh()) {
                player.prepareChange();
                dropRecovered();
                player.simulation.invalidate(emitter, player.time, false);
            }
            note(emitter, player.effect().inputReasons.get(input));
        }
        values[at] = first;
        values[at + 1] = second;
        values[at + 2] = third;
        values[at + 3] = fourth;
        player.rouse();
        if (player.isFresh()) {
            player.beginAgain();
        }
    }

    /** Changes an emitter's modules. {@code call} says what did it. */
    public void set(int emitter, UnaryOperator<ModuleSet> change, String call) {
        Effect changed = effect().withModules(emitter, change);
        if (changed.equals(effect())) {
            return;
        }

        String problem = firstProblem(changed);
        if (!problem.isEmpty()) {
            throw new IllegalArgumentException(problem);
        }
        Emitter before = effect().emitters().get(emitter),
                after = changed.emitters().get(emitter);
        boolean relinks = !before.leader().equals(after.leader())
                || (!after.leader().isEmpty()
                        && !Follow.traits(before.modules()).equals(Follow.traits(after.modules())));
        CompiledEffect compiled = relinks
                ? CompiledEffect.thinned(changed, player.simulation.compiled().quality)
                : player.simulation.compiled().changed(emitter, changed);
        if (relinks && !player.isFresh()) {
            // Living particles carry no copies of a new follower, so the effect is played again up to now.
            player.simulation = player.newSimulation(compiled);
            forget();
            player.beginAgain();
            player.seek(player.time, SeekMonitor.PATIENT);
        } else if (player.isFresh()) {
            player.simulation = player.newSimulation(compiled);
            player.beginAgain();
        } else {
            player.prepareChange();
            dropRecovered();
            player.simulation.change(compiled, player.time);
            revive();
        }
        revision++;
        overrides.put(new Target(before.name(), call), change);
        drawables = player.effect().drawablesOf(compiled);
        if (!relinks) {
            note(emitter, call + " was called during play");
        }
    }

    /** Emits particles, with the values in {@link Simulation#emitValues} if asked. */
    public void emit(int emitter, int count, boolean withValues) {

        if (effect().graph().leaderOf(emitter) >= 0) {
            throw new IllegalArgumentException("a follower plays only from its leader's particles; emit into \""
                    + effect().emitters().get(emitter).leader() + "\"");
        }
        if (player.state == Player.State.IDLE) { // It plays what the game emits, and none of its own births.
            player.play();
            player.stopAt(-Nanos.NEVER / 2);
        }
        player.prepareChange();
        dropRecovered();
        Simulation simulation = player.simulation;
        if (!simulation.emitter(emitter).compiled().takesEmits) {
            simulation.change(simulation.compiled().changed(emitter, effect()), player.time);
        }
        simulation.invalidate(emitter, player.time, true);
        simulation.emit(emitter, count, withValues);
        emitted = true;
        revive();
        note(emitter, EMITTED);
    }

    private void revive() {
        if (player.state == Player.State.FINISHED) {
            player.state = Player.State.PLAYING;
        }
    }
}
