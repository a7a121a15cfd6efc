package dev.emberline.core.play;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.geometry.DrawableEmitter;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.EmitterLinks;
import dev.emberline.core.model.Input;
import dev.emberline.core.model.ModelLinks;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Settings;
import dev.emberline.core.seek.Simulation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What the game has changed on one instance, and the procedural reasons that follow from it. */
public final class InstanceChanges {
    private static final String EMITTED = "emit was called";
    private static final DrawableEmitter[] NO_DRAWABLES = {};

    private final Player player;

    /** For each emitter, the calls that have invalidated it since play began. */
    private final List<List<String>> reasons = new ArrayList<>();

    DrawableEmitter[] drawables = NO_DRAWABLES;

    private boolean overridden;
    private boolean emitted;

    /** The emitters that the editor hides. */
    public final BitSet muted = new BitSet();

    InstanceChanges(Player player) {
        this.player = player;
    }

    /** Goes back to the effect's own modules, and lets go of its textures. */
    void retire() {
        if (overridden) {
            player.simulation = player.newSimulation(player.effect().compiled);
        }
        overridden = false;
        drawables = NO_DRAWABLES;
    }

    /** Starts a new use, with the effect's own values. */
    void reset() {
        drawables = player.effect().drawables;
        while (reasons.size() < player.simulation.size()) {
            reasons.add(new ArrayList<>(4));
        }
        List<Settings<Input>> inputs = effect().inputs();
        for (int i = 0; i < inputs.size(); i++) {
            player.context.inputs[i] = Input.initial(inputs.get(i));
        }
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
        return reasons.get(emitter);
    }

    /** After the simulation has begun: applies what was invalidated at the very start of play. */
    void invalidateNoted() {
        for (int emitter = 0; emitter < reasons.size(); emitter++) {
            if (!reasons.get(emitter).isEmpty()) {
                player.simulation.invalidate(emitter, 0);
            }
        }
    }

    private void note(int emitter, String reason) {
        if (player.state != Player.State.IDLE && !reasons.get(emitter).contains(reason)) {
            reasons.get(emitter).add(reason);
        }
    }

    public void setInput(int input, double wanted) {
        double value = Input.clamp(effect().inputs().get(input), wanted);
        if (value == player.context.inputs[input]) {
            return;
        }
        for (int emitter : player.effect().inputTargets[input]) {
            if (!player.isFresh()) {
                player.prepareChange();
                player.simulation.invalidate(emitter, player.time);
            }
            note(emitter, player.effect().inputReasons.get(input));
        }
        player.context.inputs[input] = value;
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
        Stream.concat(EmitterLinks.check(changed).stream(), ModelLinks.check(changed).stream())
                .findFirst()
                .ifPresent(problem -> {
                    throw new IllegalArgumentException(problem.cause());
                });
        CompiledEffect compiled = player.simulation.compiled().changed(emitter, changed);
        if (player.isFresh()) {
            player.simulation = player.newSimulation(compiled);
            player.beginAgain();
        } else {
            player.prepareChange();
            player.simulation.change(compiled, player.time);
            revive();
        }
        overridden = true;
        drawables = player.effect().drawablesOf(compiled);
        note(emitter, call + " was called during play");
    }

    /** Emits particles, with the values in {@link Simulation#emitValues} if asked. */
    public void emit(int emitter, int count, boolean withValues) {
        if (player.state == Player.State.IDLE) {
            // It plays what the game emits, and none of its own births.
            player.play();
            player.stopAt(-Nanos.NEVER / 2);
        }
        player.prepareChange();
        Simulation simulation = player.simulation;
        if (!simulation.emitter(emitter).compiled().takesEmits) {
            simulation.change(simulation.compiled().changed(emitter, effect()), player.time);
        }
        simulation.invalidate(emitter, player.time);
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
