package dev.emberline.runtime;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.math.DepthOrder;
import dev.emberline.core.motion.ParallelFor;
import dev.emberline.core.pool.Surroundings;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Plays effects: it pools their instances, updates them against its cameras, and draws them.
 *
 * <pre>{@code
 * world.fire(sparks, x, y, 0);      // from any game system
 * world.update(seconds);            // once a frame
 * list.clear();
 * world.draw(list, camera);
 * }</pre>
 *
 * <p>A world and its instances belong to one thread. After warm-up, updating, drawing and firing allocate nothing.
 */
public final class EffectWorld {
    /** Layers are numbered from 0 up to this, and drawn in that order. */
    public static final int LAYERS = 32;

    /** Instances differ in cost, so each thread takes several small shares as it becomes free. */
    private static final int PARTS_A_THREAD = 8;

    private final List<WorldPlayer> players = new ArrayList<>();

    /** Those that an update must come back to. Most of a large world sleeps, and each pass over all of it misses the cache. */
    private final ArrayList<WorldPlayer> toFinish = new ArrayList<>();

    private final List<Camera> cameras = new ArrayList<>();
    private final Predicate<Bounds> view = this::sees;
    private final Surroundings surroundings = new Surroundings(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    private final Callbacks callbacks = new Callbacks();
    private final InstancePools pools = new InstancePools(callbacks);
    private final Budget budget = new Budget(callbacks);

    /** Above 0 for a screen-space layer. */
    private final double[] screenPixels = new double[LAYERS];

    private final Launch plain = new Launch();

    private final DepthOrder farToNear = new DepthOrder();
    private final ParallelFor.Job sharedUpdate = this::updateShare;
    private int usedLayers = 1;
    private double pixelsPerUnit = 1;
    private @Nullable HotReload hotReload;
    private long updateNanos;
    private ParallelFor parallel = ParallelFor.ALONE;

    /** The seconds of the update that is being shared out. */
    private double step;

    /** Culls against a camera too. With none, nothing is culled. The world reads the camera anew on each update. */
    public void addCamera(Camera camera) {
        if (!cameras.contains(camera)) {
            cameras.add(camera);
        }
    }

    public void removeCamera(Camera camera) {
        cameras.remove(camera);
    }

    /**
     * Lets {@link #update} use some threads, the caller's included; the default is 1. Particles and callbacks are the same
     * for any number, and callbacks still run on the caller's thread.
     */
    public void setThreads(int threads) {
        parallel = Require.parallel(threads);
        players.forEach(player -> player.context.parallel = parallel);
    }

    /** Makes a layer screen-space, for interface effects: positions are pixels with Y down, and nothing is culled. */
    public void setScreenLayer(int layer, double pixelsPerMetre) {
        screenPixels[Require.layer(layer)] = Require.positive(pixelsPerMetre, "the pixels in a metre");
        players.stream().filter(player -> player.layer == layer).forEach(player -> assign(player, layer));
    }

    /**
     * Says how many of the game's units make one of an effect's, for a game that counts in pixels; the default is 1. Every effect is
     * scaled by it. Positions, colliders and forces stay in the game's units.
     */
    public void setPixelsPerUnit(double pixels) {
        pixelsPerUnit = Require.positive(pixels, "the pixels in a unit");
        players.forEach(player -> assign(player, player.layer));
    }

    /** Lets at most some instances of an effect play at once. An update drops the least important, and of those the farthest. */
    public void setInstanceLimit(EffectAsset asset, int instances) {
        Require.notNegative(instances, "a limit");
        pools.of(asset).limit = instances;
        budget.limitsInstances = true;
    }

    /** Lets at most some particles be awake after an update, by dropping instances as {@link #setInstanceLimit} does. */
    public void setParticleLimit(int particles) {
        Require.notNegative(particles, "a limit");
        budget.particleLimit = particles;
    }

    /**
     * Keeps about a share of the particles of crowded emitters, and makes those larger and denser. It compiles the effects anew and
     * replays the instances, so it is for a settings menu and not for every frame.
     *
     * @param quality above 0 and at most 1, which is the default
     */
    public void setQuality(double quality) {
        if (Require.positive(quality, "the quality") > 1) {
            throw new IllegalArgumentException("the quality must be at most 1, but is " + quality);
        }
        if (quality != pools.quality) {
            pools.quality = quality;
            pools.all().forEach(this::renew);
        }
    }

    /**
     * Has updates look four times a second whether an effect's files have changed, and play the new version. Instances keep their
     * pose, inputs and time, and the game keeps its assets and handles. A broken file leaves the last good version playing.
     *
     * @param report is told of each reload and of each failure, with its cause; null switches reloading off
     */
    public void setHotReload(@Nullable Consumer<String> report) {
        hotReload = report == null ? null : new HotReload(report);
    }

    /** Gives a pool's instances its new version. */
    private void renew(InstancePool pool) {
        pools.renew(pool);
        for (int i = 0; i < players.size(); i++) {
            WorldPlayer old = players.get(i);
            if (old.pool.equals(pool)) {
                WorldPlayer player = pools.take(old.asset());
                player.succeed(old);
                players.set(i, player);
            }
        }
    }

    /**
     * Ends every instance at once, fired ones included, and makes their handles stale. No callback comes for them, and afterwards
     * their assets and atlases can be disposed of. Cameras, listeners, colliders, forces, limits and reserves stay.
     */
    public void clear() {
        callbacks.clear();
        for (int i = 0; i < players.size(); i++) {
            WorldPlayer player = players.get(i);
            if (player.handle != null) {
                player.handle.release();
            }
            pools.give(player);
        }
        players.clear();
        budget.dropped = 0;
    }

    /** As {@link #fire(EffectAsset, double, double, double)}, in a 2D game. */
    public void fire(EffectAsset asset, double x, double y) {
        fire(asset, x, y, 0);
    }

    /** Plays a one-shot at a place, and forgets it. An effect that loops plays its first cycle. */
    public void fire(EffectAsset asset, double x, double y, double z) {
        fire(asset, plain.at(x, y, z));
    }

    /** As {@link #fire(EffectAsset, double, double, double)}, with a rotation, scale, tint, hue, inputs, flip, layer or seed. */
    public void fire(EffectAsset asset, Launch launch) {
        launch.inputs.check(asset.loaded, pools.of(asset));
        WorldPlayer player = obtain(asset);
        assign(player, launch.layer);
        launch.applyTo(player);
        player.forget();
        player.play();
        if (player.isEndless()) {
            player.stopAt(player.simulation.compiled().firstCycle());
        }
    }

    /** An instance to keep and control. It waits for {@link EffectInstance#play}; {@link EffectInstance#release} gives it back. */
    public EffectInstance spawn(EffectAsset asset) {
        WorldPlayer player = obtain(asset);
        assign(player, 0);
        EffectInstance instance = new EffectInstance(asset, player, this);
        player.handle = instance;
        return instance;
    }

    /**
     * Fills the pool ahead of time, so that even the first plays of an effect allocate no particle arrays. The pool keeps that
     * many until {@link #trim}, or until the game drops the asset.
     */
    public void reserve(EffectAsset asset, int instances) {
        pools.reserve(pools.of(asset), instances);
    }

    /** Frees the pooled instances that are not in use, as after leaving a level. */
    public void trim() {
        pools.trim();
    }

    /**
     * Plays on, and then runs the callbacks. A step that is negative or not finite does nothing, and one above a day counts as a day.
     *
     * If a callback throws, the others still run, and then this throws that.
     *
     * @throws IllegalStateException if called from a callback
     */
    public void update(double seconds) {
        if (callbacks.isRunning()) {
            throw new IllegalStateException("a callback cannot update its world");
        }
        long started = System.nanoTime();
        HotReload reload = hotReload;
        if (reload != null && reload.isDue()) {
            pools.all().stream().filter(reload::check).forEach(this::renew);
        }
        step = seconds;
        boolean shared = parallel.threads() > 1;
        if (shared) {
            parallel.run(Math.min(players.size(), PARTS_A_THREAD * parallel.threads()), sharedUpdate);
        }
        boolean anyUnused = false;
        for (int i = 0; i < players.size(); i++) {
            WorldPlayer player = players.get(i);
            if (!shared || !player.updatedAhead) {
                startUpdate(player, true);
            }
            if (player.played || player.hasMarkers) {
                toFinish.add(player);
            }
            anyUnused |= player.isUnused();
        }
        for (int i = 0; i < pools.due.size(); i++) {
            pools.due.get(i).play();
        }
        pools.due.clear();
        anyUnused |= finishUpdates();
        anyUnused |= budget.apply(players, cameras, seconds);
        if (anyUnused) {
            returnToPools();
        }
        pools.sweep();
        updateNanos = System.nanoTime() - started;
        callbacks.run();
    }

    /** Queues the markers that instances have passed, and their ends. True if any has ended. */
    private boolean finishUpdates() {
        boolean anyEnded = false;
        for (int i = 0; i < toFinish.size(); i++) {
            WorldPlayer player = toFinish.get(i);
            callbacks.passedMarkers(player);
            if (player.played && player.noteFinish()) {
                callbacks.finished(player);
                anyEnded = true;
            }
        }
        toFinish.clear();
        return anyEnded;
    }

    private void returnToPools() {
        int kept = 0;
        for (int i = 0; i < players.size(); i++) {
            WorldPlayer player = players.get(i);
            if (player.isUnused()) {
                pools.give(player);
            } else if (kept++ != i) {
                players.set(kept - 1, player);
            }
        }
        while (players.size() > kept) {
            players.remove(players.size() - 1);
        }
    }

    private void startUpdate(WorldPlayer player, boolean mayWait) {
        player.played = player.startUpdate(
                step, cameras.isEmpty() ? null : view, callbacks.listeners.isEmpty() ? null : player.listener, mayWait);
    }

    /** Leaves to the caller's thread the instances whose events must be heard in order, and those that share out their own work. */
    private void updateShare(int part, int parts) {
        for (int i = ParallelFor.startOf(part, parts, players.size());
                i < ParallelFor.startOf(part + 1, parts, players.size());
                i++) {
            WorldPlayer player = players.get(i);
            CompiledEffect effect = player.simulation.compiled();
            player.updatedAhead = effect.largestPool() < ParallelFor.LEAST_PARTICLES
                    && (callbacks.listeners.isEmpty() || !effect.raisesEvents());
            if (player.updatedAhead) {
                startUpdate(player, false);
            }
        }
    }

    /** Appends what a camera sees of every layer that is not screen-space. Within a layer, a perspective camera gets the instances from far to near, and otherwise later plays are in front. */
    public void draw(DrawList list, Camera camera) {
        for (int layer = 0; layer < LAYERS; layer++) {
            if ((usedLayers >>> layer & 1) != 0 && screenPixels[layer] == 0) {
                draw(list, camera, layer);
            }
        }
    }

    /** Appends one layer. For a screen-space one, pass a camera made with {@link Camera#setScreen}. */
    public void draw(DrawList list, Camera camera, int layer) {
        farToNear.clear();
        for (int i = 0; i < players.size(); i++) {
            WorldPlayer player = players.get(i);
            if (player.layer != layer || !player.mayBeSeen(camera)) {
                continue;
            }
            if (camera.isPerspective()) {
                farToNear.add(camera.depth(player.position(0), player.position(1), player.position(2)), i);
            } else {
                player.draw(list, camera);
            }
        }
        while (!farToNear.isEmpty()) {
            players.get(farToNear.next()).draw(list, camera);
        }
    }

    /** The instances in use: held, or still playing out. */
    public int instanceCount() {
        return players.size();
    }

    /** The instances with an emitter that the last update did not let sleep. */
    public int awakeCount() {
        int count = 0;
        for (int i = 0; i < players.size(); i++) {
            count += players.get(i).isAwake() ? 1 : 0;
        }
        return count;
    }

    /** The living particles of the emitters that are awake. */
    public int particleCount() {
        int count = 0;
        for (int i = 0; i < players.size(); i++) {
            count += players.get(i).heldBack || players.get(i).suspended
                    ? 0
                    : players.get(i).count();
        }
        return count;
    }

    /** Fills in the figures for a debug overlay. */
    public WorldStats stats(WorldStats out) {
        out.instances = out.awake = out.heldBack = out.particles = out.stepped = 0;
        out.bytes = pools.spareBytes();
        out.dropped = budget.dropped;
        out.updateNanos = updateNanos;
        for (int i = 0; i < players.size(); i++) {
            out.add(players.get(i));
        }
        return out;
    }

    /** Adds something for particles to bounce off, in every emitter whose Collision module is on. It starts as the plane y = 0. */
    public Body addCollider() {
        return new Body(surroundings.colliders());
    }

    /** Adds a volume for every emitter whose Triggers module is on. It starts as all that lies below y = 0. */
    public Body addTrigger() {
        return new Body(surroundings.volumes());
    }

    /** Adds a field for every emitter whose External forces module is on. It starts as a calm. */
    public Force addForce() {
        return new Force(surroundings.fields());
    }

    public void addListener(EffectListener listener) {
        callbacks.listeners.add(listener);
    }

    public void removeListener(EffectListener listener) {
        callbacks.listeners.remove(listener);
    }

    InstancePool poolOf(EffectAsset asset) {
        return pools.of(asset);
    }

    void assign(WorldPlayer player, int layer) {
        usedLayers |= 1 << layer;
        player.layer = layer;
        player.setUnits(screenPixels[layer] > 0 ? screenPixels[layer] : pixelsPerUnit, screenPixels[layer] > 0);
        player.context.surroundings = player.isOnScreen() ? Surroundings.NONE : surroundings;
    }

    private WorldPlayer obtain(EffectAsset asset) {
        WorldPlayer player = pools.take(asset);
        player.context.parallel = parallel;
        players.add(player);
        toFinish.ensureCapacity(players.size());
        return player;
    }

    private boolean sees(Bounds box) {
        for (int i = 0; i < cameras.size(); i++) {
            if (cameras.get(i).sees(box)) {
                return true;
            }
        }
        return false;
    }
}
