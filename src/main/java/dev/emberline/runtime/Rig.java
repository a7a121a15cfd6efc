package dev.emberline.runtime;

import dev.emberline.draw.TextureSource;
import dev.emberline.math.Nanos;
import dev.emberline.math.Numbers;
import dev.emberline.model.Effect;
import dev.emberline.modules.ModuleSet;
import dev.emberline.sim.CompiledEffect;
import dev.emberline.sim.Course;
import dev.emberline.sim.Simulation;
import dev.emberline.sim.Watcher;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * <b>Not API.</b> The handles by which the editor and the commands drive an ordinary {@link EffectInstance}: a scripted
 * path, checkpoints, a seek that can be called off, and a view of the particles. It may change in any release.
 */
public final class Rig {
    private final EffectInstance instance;
    private final Player player;

    /**
     * Rigs a new instance, with the effect's own seed, paused at time 0.
     *
     * @param inspected whether the particles' age, lifetime and velocity are wanted
     */
    public Rig(EffectAsset asset, boolean inspected) {
        player = new Player(asset, inspected);
        instance = new EffectInstance(player, null)
                .setSeed(asset.compiled.effect().settings().get(Effect.SEED));
    }

    /** An asset for an effect that is not in a file. */
    public static EffectAsset asset(Effect effect, TextureSource textures) {
        return asset(new CompiledEffect(effect), textures);
    }

    /** An asset for an effect that has been compiled already. */
    public static EffectAsset asset(CompiledEffect compiled, TextureSource textures) {
        return new EffectAsset(compiled, List.of(), textures);
    }

    /** Changes an emitter's modules as {@link EffectInstance#set} changes one parameter. */
    public static void edit(EffectInstance instance, int emitter, ModuleSet modules, String call) {
        Objects.requireNonNull(instance.player()).changes.set(emitter, old -> modules, call);
    }

    /** The calls that have invalidated an emitter of an instance. */
    public static List<String> invalidations(EffectInstance instance, int emitter) {
        return List.copyOf(Objects.requireNonNull(instance.player()).changes.reasons(emitter));
    }

    /** The size of an instance's arrays.  */
    public static long bytes(EffectInstance instance) {
        return Objects.requireNonNull(instance.player()).simulation.bytes();
    }

    /** The simulation behind any instance that has not been released, with what it shows made current. */
    public static Simulation simulationOf(EffectInstance instance) {
        Player player = Objects.requireNonNull(instance.player());
        player.prepare();
        return player.simulation;
    }

    /** What to say of a seek that ends {@link Simulation.Outcome#TOO_FAR}. */
    public static String tooFar(double seconds) {
        return Numbers.text(seconds)
                + " s is too far to reach: this effect must be replayed to get there, and a seek replays at most "
                + Simulation.LONGEST_REPLAY / Nanos.SECOND + " s, or 100 million births of a full procedural pool";
    }

    public EffectInstance instance() {
        return instance;
    }

    public Simulation simulation() {
        return player.simulation;
    }

    /** Carries the effect along a path that is a function of time, so that it scrubs. */
    public Rig follow(Course course) {
        player.context.course = course;
        player.beginAgain();
        return this;
    }

    /** Makes even procedural emitters use the integrator. */
    public Rig alwaysStep() {
        player.context.alwaysStep = true;
        player.beginAgain();
        return this;
    }

    /** Keeps checkpoints within a budget in bytes. Call it after everything that is set before play. */
    public Rig keepCheckpoints(long budget) {
        player.prepare();
        player.simulation.keepCheckpoints(budget);
        return this;
    }

    /** Stops births after a time, wherever the instance is now; or lets them go on for {@link Nanos#NEVER}. */
    public void stopEmittingAt(long time) {
        player.prepare();
        player.simulation.stopEmitting(time);
    }

    /** Leaves emitters out of the picture, by index. */
    public void hide(Set<Integer> emitters) {
        player.changes.muted.clear();
        emitters.forEach(player.changes.muted::set);
    }

    public Simulation.Outcome seek(long time, Watcher watcher) {
        return player.seek(time, watcher);
    }
}
