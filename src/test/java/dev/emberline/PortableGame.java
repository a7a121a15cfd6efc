package dev.emberline;

import dev.emberline.core.math.Hash;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Texture;
import dev.emberline.math.Bounds;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.ParticlePool;
import dev.emberline.runtime.Body;
import dev.emberline.runtime.CulledEffect;
import dev.emberline.runtime.CullingGroup;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectListener;
import dev.emberline.runtime.EffectOrigin;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.runtime.Force;
import dev.emberline.runtime.Launch;
import dev.emberline.runtime.ParticleEvent;
import dev.emberline.runtime.WorldStats;
import dev.emberline.value.Scalar;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What {@code ./mvnw -Pwasm} compiles. TeaVM checks only the code that can be reached, so this calls the whole API but
 * files and threads. Reading reaches every module. It prints hashes of its draw lists, which are the same on any platform.
 */
public final class PortableGame implements EffectListener {
    private final Camera flat = new Camera().setOrthographic(0, 0, 16, 9);
    private final Camera deep = new Camera().setPerspective(2, 3, 9, 0, 0, 0, 50, 16 / 9.0);
    private final DrawList list = new DrawList();
    private long hash;

    private PortableGame() {}

    private record FixedOrigin(Map<String, ?> tree) implements EffectOrigin {
        @Override
        public long version() {
            return 1;
        }

        @Override
        public EffectAsset load() throws IOException {
            return EffectAsset.fromTree(tree, "effect.json");
        }
    }

    /** Takes an effect's tree as words; see {@link #tree}. */
    @SuppressWarnings("unchecked")
    public static void main(String[] words) {
        try {
            System.out.println(play((Map<String, ?>) tree(List.of(words).iterator())));
        } catch (IOException invalid) {
            System.out.println(invalid.getMessage());
        }
    }

    /** A word is { or [ with the number of members, d with a double's bits, s with text, true, false or null. */
    private static Object tree(Iterator<String> words) {
        String word = words.next(), rest = word.substring(1);
        Map<String, Object> members = new LinkedHashMap<>();
        for (int i = 0; (word.startsWith("{") || word.startsWith("[")) && i < Integer.parseInt(rest); i++) {
            members.put(word.startsWith("{") ? words.next() : String.valueOf(i), tree(words));
        }
        return switch (word.charAt(0)) {
            case '{' -> members;
            case '[' -> new ArrayList<>(members.values());
            case 'd' -> Double.longBitsToDouble(Long.parseLong(rest));
            case 's' -> rest;
            case 'n' -> null;
            default -> word.equals("true");
        };
    }

    private static String play(Map<String, ?> tree) throws IOException {
        EffectAsset asset = EffectAsset.fromTree(
                        tree, "effect.json", path -> Map.of("format", "emberline-effect", "version", 2))
                .withOrigin(new FixedOrigin(tree))
                .withTextures(
                        path -> Texture.of(2, 1, new int[] {-1, 0x80FF0000}).region(0, 0, 1, 1));
        PortableGame game = new PortableGame();
        return String.join(
                        " ",
                        game.seek(asset),
                        game.change(asset),
                        game.world(asset),
                        game.budget(asset),
                        game.pool(),
                        asset.name())
                + asset.warnings()
                + asset.imageProblems()
                + asset.isLooping();
    }

    private String seek(EffectAsset asset) {
        EffectInstance instance = new EffectInstance(asset).setSeed(7).play();
        for (double time : new double[] {0.1, 2.905, 0.4, 1.37}) {
            draw(instance.seek(time));
        }
        return Long.toHexString(hash);
    }

    private String change(EffectAsset asset) {
        EffectInstance instance = new EffectInstance(asset).setSeed(8).play().simulate(0.2);
        String emitter = instance.asset().emitters().get(0);
        for (String name : asset.inputs()) {
            attempt(() -> instance.setInput(name, instance.input(name) / 2));
            attempt(() -> instance.setInput(name, 1, 2, 3).aim(name, 3, 2, 1).aim(name, 2, 1));
            attempt(() -> instance.setColorInput(name, 0x4080FFFF));
        }
        note(instance.setHue(40)
                .setEmitting(false)
                .update(0.1)
                .setEmitting(true)
                .isEmitting());
        instance.setPosition(0, 1).teleport(1, 1).setRotation(15);
        instance.set(emitter, Main.START_SIZE, Scalar.between(0.1, 0.3));
        if (!instance.get(emitter, Emission.BURSTS).isEmpty()) {
            instance.set(emitter, Emission.BURSTS, 0, Burst.COUNT, Scalar.of(3));
        }
        instance.emit(3).emit(emitter, 2).emit(emitter, 0, 1, 0, 1, 2, 0, 0.5, 0xFF8000FF);
        instance.setPosition(1, 0, 0).setRotation(10, 20, 30).setScale(1.5).setFlipX(true);
        draw(instance.setTint(0x80C0FFFF).setSpeed(1.25).update(0.3));
        draw(instance.teleport(0, 1, 0).setQuaternion(0, 0.6, 0, 0.8).stop().update(0.1));
        note(List.of(instance.isPlaying(), instance.isFinished(), instance.isAwake(), instance.isProcedural()));
        note(instance.reasons(emitter));
        mix(instance.time() + instance.particleCount() + instance.position(1) + instance.seed());
        note(flat.sees(instance.bounds(new Bounds())));
        draw(instance.pause().clear());
        return Long.toHexString(hash);
    }

    private String world(EffectAsset asset) {
        EffectWorld world = new EffectWorld();
        world.addCamera(flat);
        world.addListener(this);
        world.setScreenLayer(2, 100);
        world.reserve(asset, 2);
        Body floor =
                world.addCollider().sphere(1).box(4, 1, 4).setPosition(0, -1, 0).setRotation(0, 0, 5);
        world.addTrigger().plane(0, 1, 0);
        Force force = world.addForce()
                .wind(1, 0, 0)
                .attractor(2, 5)
                .vortex(0, 1, 0, 2, 5)
                .setPosition(0, 1, 0);
        world.fire(
                asset,
                new Launch()
                        .at(1, 0, 0)
                        .rotation(0, 0, 30)
                        .scale(2)
                        .speed(2)
                        .tint(-1)
                        .flipX(true)
                        .layer(1)
                        .seed(9));
        EffectInstance instance =
                world.spawn(asset).setSeed(10).setLayer(0).setVisible(true).play();
        CullingGroup group = new CullingGroup(deep);
        group.setCamera(flat);
        CulledEffect culled = group.cull(instance, 4).setCatchUp(0.5).setEnabled(true);
        CullingGroup.Sphere sphere = group.add(0, 0, 0, 1, this::note);
        for (int frame = 0; frame < 60; frame++) {
            instance.setPosition(frame / 20 == 1 ? 1000 : frame / 50.0, 0, 0);
            group.update();
            world.update(1 / 50.0);
            list.clear();
            world.draw(list, deep);
            world.draw(list, new Camera().setScreen(640, 360), 2);
            mixList();
        }
        note(List.of(world.instanceCount(), world.awakeCount(), world.particleCount(), culled.isVisible()));
        note(sphere.set(1, 0, 0, 2).isVisible());
        sphere.remove();
        culled.close();
        floor.remove();
        force.remove();
        instance.release();
        note(instance.isReleased());
        world.removeListener(this);
        world.removeCamera(flat);
        world.fire(asset, 0, 0, 0);
        world.trim();
        return Long.toHexString(hash);
    }

    private String budget(EffectAsset asset) {
        EffectWorld world = new EffectWorld();
        world.setPixelsPerUnit(2);
        world.setInstanceLimit(asset, 2);
        world.setParticleLimit(5000);
        world.setHotReload(this::note);
        world.addCollider()
                .plane(0, 1)
                .circle(1)
                .rectangle(4, 1)
                .setPosition(0, -1)
                .setRotation(5);
        world.addForce().wind(1, 0).vortex(2, 5).setPosition(0, 1);
        world.spawn(asset).setSeed(1).setImportance(2).play();
        Launch launch = new Launch().at(1, 0).rotation(30).hue(90).importance(1).seed(2);
        attempt(() -> world.fire(
                asset,
                launch.input("a", 1)
                        .input("b", 1, 2, 3)
                        .colorInput("c", -1)
                        .aim("d", 1, 2)
                        .aim("e", 1, 2, 3)));
        world.fire(asset, launch.clearInputs());
        world.fire(asset, 9, 9);
        world.update(0.1);
        world.setQuality(0.5);
        world.update(0.1);
        list.clear();
        world.draw(list, flat);
        mixList();
        WorldStats stats = world.stats(new WorldStats());
        note(List.of(
                stats.instances(),
                stats.awake(),
                stats.heldBack(),
                stats.particles(),
                stats.steppedEmitters(),
                stats.dropped()));
        note(stats.bytes() > 0
                && stats.updateSeconds() >= 0
                && !stats.toString().isEmpty());
        world.clear();
        return Long.toHexString(hash);
    }

    /** An input takes only the calls of its own type. */
    private void attempt(Runnable call) {
        try {
            call.run();
        } catch (IllegalArgumentException refused) {
            note(refused.getMessage());
        }
    }

    private String pool() {
        ParticlePool pool = new ParticlePool(2);
        note(pool.spawn(0, 1, 0, 3, 5, 0, 0.1f, 0.2f, 0xFFD27FFF));
        pool.move(0.1f, -9.81f);
        pool.fade(0.2f);
        mix(pool.compact() + pool.column(Attribute.X)[0]);
        list.clear();
        list.add(pool, flat, Texture.builtin("spark"), true);
        mixList();
        note(Arrays.hashCode(list.mipmaps(0).pixels(1)));
        note(Arrays.hashCode(list.bitmap(0).pixels(1)));
        return Long.toHexString(hash);
    }

    @Override
    public void collided(ParticleEvent event) {
        note(event.type() + event.emitter() + event.asset().name() + (event.instance() == null));
        mix(event.position(0) + event.velocity(1) + event.normal(1));
    }

    private void draw(EffectInstance instance) {
        list.clear();
        instance.draw(list, flat);
        instance.draw(list, deep);
        mixList();
    }

    private void mixList() {
        for (float[] array : List.of(list.centers(), list.axes(), list.uvs(), list.colors())) {
            for (float number : array) {
                mix(number);
            }
        }
        mix(list.size());
    }

    private void note(Object value) {
        mix(value.toString().hashCode());
    }

    private void mix(double number) {
        hash = Hash.combine(hash, Double.doubleToLongBits(number));
    }
}
