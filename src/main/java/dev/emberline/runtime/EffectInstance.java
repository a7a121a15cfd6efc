package dev.emberline.runtime;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.compile.Verdict;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Vectors;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Input;
import dev.emberline.core.motion.ParallelFor;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.core.play.Player;
import dev.emberline.core.play.PlayerHandle;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.core.seek.Simulation;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Bounds;
import dev.emberline.modules.Modules;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One playing of an effect. Get it from {@link EffectWorld#spawn}, or make one that stands alone.
 *
 * <p>This is a handle on pooled state. After {@link #release} it is stale: its setters do nothing, it reads as
 * finished and empty, and it cannot touch whoever uses that state next.
 *
 * <p>Moving, turning, scaling, flipping and tinting leave an emitter procedural. {@link #set}, {@link #setInput} and
 * {@link #emit(int)} during play <em>invalidate</em> the emitters that they touch: particles carry on from where they
 * are, but those emitters step, and no longer sleep off screen, until the next {@link #play} after a {@link #stop}, or until an input has been steady for a lifetime.
 */
public final class EffectInstance extends PlayerHandle {
    private final EffectAsset asset;
    private final @Nullable EffectWorld world;
    private final Bounds scratch = new Bounds();

    private long seed;

    /** An instance outside any world, which you {@link #update} and {@link #draw} yourself. It is not playing yet. */
    public EffectInstance(EffectAsset asset) {
        this(asset, new Player(asset.loaded, false), null);
    }

    EffectInstance(EffectAsset asset, Player player, @Nullable EffectWorld world) {
        this.player = player;
        this.world = world;
        this.asset = asset;
        seed = player.context.seed;
    }

    @Nullable
    Player player() {
        return player;
    }

    void moveTo(Player successor) {
        player = successor;
    }

    public EffectAsset asset() {
        return asset;
    }

    /** Resumes after a pause. After a stop, or once finished, it starts again from nothing. While playing it does nothing. */
    public EffectInstance play() {
        if (player != null) {
            player.play();
        }
        return this;
    }

    /** Freezes it, still drawn. */
    public EffectInstance pause() {
        if (player != null) {
            player.pause();
        }
        return this;
    }

    /** Stops births, and lets the living particles finish. */
    public EffectInstance stop() {
        if (player != null) {
            player.stop();
        }
        return this;
    }

    /**
     * Switches births off or on, as for a thruster. The living particles carry on, and so does the effect's clock. It leaves emitters
     * procedural, and holds for later plays too.
     */
    public EffectInstance setEmitting(boolean on) {
        if (player != null) {
            player.setEmitting(on);
        }
        return this;
    }

    public boolean isEmitting() {
        return player != null && !player.context.withholdsBirths;
    }

    /** Its world's budget drops instances of lower importance first; the default is 0. */
    public EffectInstance setImportance(double importance) {
        Require.finite(importance, "an importance");
        if (player instanceof WorldPlayer own) {
            own.importance = importance;
        }
        return this;
    }

    /** Stops, and removes every particle at once. */
    public EffectInstance clear() {
        if (player != null) {
            player.clear();
            player.cleared = true;
        }
        return this;
    }

    /**
     * Shows what playing would show at a time, had the instance always stood where it stands now. A procedural emitter
     * jumps there. Any other replays, and going back loses what the game emitted. An instance that was not playing is
     * left paused.
     *
     * @throws IllegalArgumentException if that needs more than an hour of replay; the instance then stays at its time
     */
    public EffectInstance seek(double seconds) {
        long target = Math.min(Nanos.NEVER / 2, Nanos.of(Require.notNegative(seconds, "the time")));
        if (player != null) {
            long before = player.time;
            if (player.seek(target, SeekMonitor.PATIENT) == Simulation.Outcome.TOO_FAR) {
                player.seek(before, SeekMonitor.PATIENT);
                throw new IllegalArgumentException(Simulation.tooFar(seconds));
            }
        }
        return this;
    }

    /** Runs ahead by some seconds of the effect's time, without callbacks. An instance that was not playing is left paused. */
    public EffectInstance simulate(double seconds) {
        if (player != null) {
            player.simulate(seconds);
        }
        return this;
    }

    /**
     * Plays on, for an instance that stands alone. Odd steps are treated as by {@link EffectWorld#update}.
     *
     * @throws IllegalStateException if it belongs to a world, which updates it
     */
    public EffectInstance update(double seconds) {
        if (world != null) {
            throw new IllegalStateException("this instance is updated by its world");
        }
        if (player != null) {
            player.update(seconds, null, null);
        }
        return this;
    }

    /** Appends the emitters that the camera sees. */
    public void draw(DrawList list, Camera camera) {
        if (player != null) {
            player.draw(list, camera);
        }
    }

    /**
     * Gives the instance up. A looping one stops emitting and a one-shot plays on; either goes back to the pool after
     * its last particle and trail. To remove it at once, {@link #clear} it first.
     */
    public void release() {
        if (player != null) {
            player.release();
            player = null;
        }
    }

    public boolean isReleased() {
        return player == null;
    }

    public boolean isPlaying() {
        return player != null && player.isRunning();
    }

    /** Whether no particle or trail is left and none will be born. A looping effect finishes only after a stop. */
    public boolean isFinished() {
        return player == null || player.isFinished();
    }

    /** Whether any emitter was updated, and did not sleep or pause off screen. */
    public boolean isAwake() {
        return player != null && player.isAwake();
    }

    /** The seconds of the effect's time since play began. */
    public double time() {
        return player == null ? 0 : Nanos.seconds(player.time);
    }

    /** The living particles of the emitters that are awake. */
    public int particleCount() {
        return player == null ? 0 : player.count();
    }

    /** Fills a box with the bounds in the world: fixed ones for procedural emitters, and the present ones for others. */
    public Bounds bounds(Bounds out) {
        out.clear();
        if (player != null) {
            player.prepare();
            scratch.clear();
            for (int emitter = 0; emitter < player.simulation.size(); emitter++) {
                player.simulation.emitter(emitter).includeBounds(scratch);
            }
            if (player.isOnScreen() && !scratch.isEmpty()) {
                out.include(
                        scratch.min(0),
                        -scratch.max(1),
                        scratch.min(2),
                        scratch.max(0),
                        -scratch.min(1),
                        scratch.max(2));
            } else {
                out.include(scratch);
            }
        }
        return out;
    }

    /** Whether every emitter that is on is procedural. */
    public boolean isProcedural() {
        Effect effect = effect();
        return effect.emitters().stream()
                .filter(Emitter::enabled)
                .allMatch(emitter -> reasons(emitter.name()).isEmpty());
    }

    /** Why an emitter is not procedural, in plain words: its settings, then the calls that invalidated it. */
    public List<String> reasons(String emitter) {
        int index = indexOf(emitter);
        if (index < 0) {
            return List.of();
        }
        Stream<String> settings = compiled().verdict(index).findings().stream().map(Verdict.Finding::message);
        return Stream.concat(settings, player == null ? Stream.empty() : player.changes.reasons(index).stream())
                .collect(Lists.immutable());
    }

    /**
     * Moves it. The next update spreads births along the way, unless it is not playing, or this is its first placement and
     * it has had no update yet. Turning and scaling follow the same rule, each by itself.
     */
    public EffectInstance setPosition(double x, double y, double z) {
        Require.finite(x, y, z, "a position");
        if (player != null) {
            player.setPosition(x, y, z);
        }
        return this;
    }

    /** Moves it at once, with no births, trail or velocity along the jump. A turn or a scale since the last update, or before the next, jumps with it. */
    public EffectInstance teleport(double x, double y, double z) {
        Require.finite(x, y, z, "a position");
        if (player != null) {
            player.teleport(x, y, z);
        }
        return this;
    }

    public EffectInstance setPosition(double x, double y) {
        return setPosition(x, y, 0);
    }

    public EffectInstance teleport(double x, double y) {
        return teleport(x, y, 0);
    }

    /** Turns it counter-clockwise, in a 2D game. */
    public EffectInstance setRotation(double degrees) {
        return setRotation(0, 0, degrees);
    }

    /** One coordinate of the position: 0 is X, 1 is Y, 2 is Z. */
    public double position(int axis) {
        return player == null ? 0 : player.position(axis);
    }

    /** Turns it about X, then Y, then Z, in degrees. In 2D only Z is needed. */
    public EffectInstance setRotation(double x, double y, double z) {
        Require.finite(x, y, z, "an angle");
        if (player != null) {
            player.movement.target.setAngles(x, y, z);
            player.turned();
        }
        return this;
    }

    /** Turns it by a quaternion. */
    public EffectInstance setQuaternion(double x, double y, double z, double w) {
        Require.direction(Numbers.length(x, y, 0), z, w, "a quaternion");
        if (player != null) {
            player.movement.target.setRotation(x, y, z, w);
            player.turned();
        }
        return this;
    }

    /** Scales every length, speed and force alike, so that the motion keeps its shape. */
    public EffectInstance setScale(double scale) {
        Require.notNegative(scale, "the scale");
        if (player != null) {
            player.setScale(scale);
        }
        return this;
    }

    /** Mirrors motion, spin and textures, for a character that faces left. */
    public EffectInstance setFlipX(boolean flipped) {
        if (player != null) {
            player.setMirrored(flipped);
        }
        return this;
    }

    /** Multiplies every colour by 0xRRGGBBAA. */
    public EffectInstance setTint(int rgba) {
        if (player != null) {
            Launch.unpack(rgba, player.tint);
        }
        return this;
    }

    /** Turns the hue of every emitter that takes it, by some degrees. That invalidates nothing. */
    public EffectInstance setHue(double degrees) {
        Require.finite(degrees, "a hue");
        if (player != null) {
            player.hue = degrees;
        }
        return this;
    }

    /** How fast it plays: 1 is normal, 0 stands still. */
    public EffectInstance setSpeed(double speed) {
        Require.notNegative(speed, "the speed");
        if (player != null) {
            player.speed = speed;
        }
        return this;
    }

    /**
     * Lets its large emitters use some threads, the caller's included; the default is 1, or its world's number. The particles
     * are the same for any number.
     */
    public EffectInstance setThreads(int threads) {
        ParallelFor parallel = Require.parallel(threads);
        if (player != null) {
            player.context.parallel = parallel;
        }
        return this;
    }

    /** Replaces the automatic seed. Once play has moved on from its start, this applies from the next start. */
    public EffectInstance setSeed(long newSeed) {
        if (player != null) {
            seed = newSeed;
            player.setSeed(seed);
        }
        return this;
    }

    /** The seed, which plays the same particles again. */
    public long seed() {
        return seed;
    }

    /** Puts it on one of its world's layers, 0 to 31. */
    public EffectInstance setLayer(int layer) {
        Require.layer(layer);
        if (player instanceof WorldPlayer own && world != null) {
            world.assign(own, layer);
        }
        return this;
    }

    /** Hides or shows it, without pausing it. */
    public EffectInstance setVisible(boolean visible) {
        if (player != null) {
            player.hidden = !visible;
        }
        return this;
    }

    /**
     * Sets one of the effect's number inputs, held within its range. It allocates nothing. Before play it invalidates nothing. An
     * input of a nested effect is called {@code group/input}, or by its own name if the outer effect has no such input.
     */
    public EffectInstance setInput(String name, double value) {
        return setInput(name, InputValue.Type.NUMBER, Require.finite(value, "an input"), 0, 0, 0);
    }

    /** Sets a colour input to 0xRRGGBBAA. That invalidates nothing. */
    public EffectInstance setColorInput(String name, int rgba) {
        return setInput(
                name,
                InputValue.Type.COLOR,
                Launch.channel(rgba, 0),
                Launch.channel(rgba, 1),
                Launch.channel(rgba, 2),
                Launch.channel(rgba, 3));
    }

    /** Sets a point input, in the effect's own coordinates. Moving a beam's target invalidates nothing. */
    public EffectInstance setInput(String name, double x, double y, double z) {
        Require.finite(x, y, z, "a point");
        return setInput(name, InputValue.Type.POINT, x, y, z, 0);
    }

    /** Sets a point input to a place in the world. The point then moves with the instance, so call this again after moving that. */
    public EffectInstance aim(String name, double x, double y, double z) {
        Require.finite(x, y, z, "a point");
        if (takes(name, InputValue.Type.POINT) && player != null) {
            player.changes.aim(name, x, y, z);
        }
        return this;
    }

    public EffectInstance aim(String name, double x, double y) {
        return aim(name, x, y, 0);
    }

    /** An input that a reload has removed is passed over, so that a designer cannot crash the game. */
    private boolean takes(String name, InputValue.Type type) {
        if (player != null && player.effect().hasInput(name, type)) {
            return true;
        }
        if (world == null || !world.poolOf(asset).hasHad(name, type)) {
            asset.loaded.inputsCalled(name, type);
        }
        return false;
    }

    private EffectInstance setInput(
            String name, InputValue.Type type, double first, double second, double third, double fourth) {
        if (takes(name, type) && player != null) {
            player.changes.setInput(name, type, first, second, third, fourth);
        }
        return this;
    }

    /** The value of a number input. */
    public double input(String name) {
        return takes(name, InputValue.Type.NUMBER) && player != null
                ? player.context.inputs[Input.NUMBERS * player.effect().inputsCalled(name, InputValue.Type.NUMBER)[0]]
                : 0;
    }

    /**
     * Sets a parameter on this instance alone, adding its module if need be. It compiles that emitter anew, so for a
     * value that changes on every frame use an input.
     *
     * <pre>{@code fire.set("smoke", Emission.RATE_OVER_TIME, Scalar.of(50));}</pre>
     *
     * @throws IllegalArgumentException if there is no such emitter, or the value is out of range
     */
    public <M, T> EffectInstance set(String emitter, Param<M, T> param, T value) {
        int index = indexOf(emitter);
        if (player != null && index >= 0) {
            player.changes.set(
                    index,
                    modules -> modules.with(param, value),
                    "set(" + Modules.owner(param).key() + "/" + param.key() + ")");
        }
        return this;
    }

    /** Sets a parameter of one item in a list, such as the {@code Burst.COUNT} of the first of {@code Emission.BURSTS}. */
    public <M, I, T> EffectInstance set(
            String emitter, Param<M, List<Settings<I>>> list, int item, Param<I, T> param, T value) {
        List<Settings<I>> items = get(emitter, list);
        return set(emitter, list, Lists.replaced(items, item, items.get(item).with(param, value)));
    }

    /** A parameter's value on this instance. */
    public <M, T> T get(String emitter, Param<M, T> param) {
        int index = indexOf(emitter);
        return (index >= 0 ? effect().emitters().get(index) : removed(emitter))
                .modules()
                .get(param);
    }

    /** Adds some particles now, to every emitter that is no sub-emitter or follower. It need not be playing. */
    public EffectInstance emit(int count) {
        if (player != null && count > 0) {
            for (int emitter = 0; emitter < player.simulation.size(); emitter++) {
                if (!player.simulation.emitter(emitter).compiled().isChild) {
                    player.changes.emit(emitter, count, false);
                }
            }
        }
        return this;
    }

    /** Adds some particles to one emitter now, with its own shape and start values. */
    public EffectInstance emit(String emitter, int count) {
        int index = indexToEmitInto(emitter);
        if (player != null && count > 0 && index >= 0) {
            player.changes.emit(index, count, false);
        }
        return this;
    }

    /** Adds one particle with a position, velocity and size in the world, and a colour 0xRRGGBBAA. The emitter's modules then act on it. */
    public EffectInstance emit(
            String emitter, double x, double y, double z, double vx, double vy, double vz, double size, int rgba) {
        int index = indexToEmitInto(emitter);
        Require.finite(x, y, z, "a position");
        Require.finite(vx, vy, vz, "a velocity");
        Require.notNegative(size, "a size");
        if (player != null && index >= 0) {
            double[] values = player.simulation.emitValues();
            Vectors.set(values, x, player.ySign() * y, z);
            values[3] = vx;
            values[4] = player.ySign() * vy;
            values[5] = vz;
            values[6] = values[7] = size;
            for (int c = 0; c < 4; c++) {
                values[8 + c] = Launch.channel(rgba, c);
            }
            player.changes.emit(index, 1, true);
        }
        return this;
    }

    private Effect effect() {
        return compiled().effect();
    }

    private CompiledEffect compiled() {
        return player == null ? asset.loaded.compiled : player.simulation.compiled();
    }

    /** −1 for an emitter that a reload has removed. */
    private int indexOf(String emitter) {
        int index = effect().indexOf(emitter);
        if (index < 0) {
            removed(emitter);
        }
        return index;
    }

    /** Throws for an emitter that no version has had. */
    private Emitter removed(String emitter) {
        Emitter later = world == null ? null : world.poolOf(asset).laterEmitters.get(emitter);
        if (later != null) {
            return later;
        }
        Effect original = asset.loaded.compiled.effect();
        Require.found(original.indexOf(emitter), "emitter", emitter, asset.emitters());
        return original.emitters().get(original.indexOf(emitter));
    }

    /** −1 also for an emitter that a reload has made a follower. */
    private int indexToEmitInto(String emitter) {
        int index = indexOf(emitter);
        return player != null && follows(player.effect(), emitter) && !follows(asset.loaded, emitter) ? -1 : index;
    }

    private static boolean follows(LoadedEffect version, String emitter) {
        Effect effect = version.compiled.effect();
        int index = effect.indexOf(emitter);
        return index >= 0 && effect.graph().leaderOf(index) >= 0;
    }
}
