package dev.emberline.editor.preview;

import dev.emberline.draw.Camera;
import dev.emberline.math.Bounds;
import dev.emberline.math.Nanos;
import dev.emberline.math.Vec3;
import dev.emberline.model.Effect;
import dev.emberline.model.Emitter;
import dev.emberline.model.Staging;
import dev.emberline.runtime.CulledEffect;
import dev.emberline.runtime.CullingGroup;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.runtime.Rig;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays many copies of an effect through the game's API, as a level would, to show culling and invalidation at work.
 * Copies that do not fit a memory budget are left out, the outermost first.
 */
public final class SceneTest implements Worker.Job<SceneTest.Request> {
    private static final int EMITTED = 30;
    private static final long MOST_BYTES = 1L << 30;

    /**
     * How the scene is laid out.
     *
     * @param sphere the radius of each copy's culling sphere, or 0 for no custom culling
     * @param twins whether an unculled twin with the same seed stands beside each copy that has a sphere
     */
    public record Layout(int copies, double spacing, double sphere, boolean twins) {
        /** How many instances stand at each place of the grid. */
        int together() {
            return sphere > 0 && twins ? 2 : 1;
        }

        /** The places, row by row: upright in the 2D view, and on the ground in 3D. */
        List<Vec3> places(boolean flat) {
            int columns = (int) Math.ceil(Math.sqrt(copies)), rows = (copies + columns - 1) / columns;
            return IntStream.range(0, copies)
                    .mapToObj(i -> {
                        int column = i % columns - columns / 2, row = i / columns - rows / 2;
                        return new Vec3(column, flat ? row : 0, flat ? 0 : row).times(spacing);
                    })
                    .toList();
        }
    }

    /**
     * The scene as it should be now. Counters stand for button presses, so that none is lost when a request is replaced.
     *
     * @param clock nanoseconds of real time
     */
    public record Request(
            Subject subject, Layout layout, Easel.View view, long clock, boolean playing, int stops, int emits) {}

    /** One instance. {@code sphereSeen} is absent if it has no culling sphere. */
    public record Copy(Vec3 at, Bounds bounds, boolean awake, double time, Optional<Boolean> sphereSeen) {}

    /**
     * A finished frame.
     *
     * @param invalidations for each emitter, the calls that have invalidated it
     */
    public record Frame(
            Easel.Picture picture,
            Layout layout,
            List<Copy> copies,
            int particles,
            double updateMillis,
            List<List<String>> invalidations) {
        /** How many of the layout's copies there is no memory for. */
        public int leftOut() {
            return layout.copies() - copies.size() / layout.together();
        }
    }

    /** {@code rank} is how many places are nearer the middle than its own. */
    private record Member(EffectInstance instance, Vec3 at, int rank, Optional<CulledEffect> culled) {}

    private final Consumer<Frame> frames;
    private final long budget;
    private final Easel easel = new Easel(true);
    private final List<Member> members = new ArrayList<>();
    private EffectWorld world = new EffectWorld();
    private Camera camera = new Camera();
    private CullingGroup group = new CullingGroup(camera);
    private @Nullable Request last;

    public SceneTest(Consumer<Frame> frames) {
        this(frames, Preview.shareOfHeap(MOST_BYTES));
    }

    /** A test whose instances take at most some bytes together. One copy always plays. */
    SceneTest(Consumer<Frame> frames, long budget) {
        this.frames = frames;
        this.budget = budget;
    }

    @Override
    public void run(Request request, Supplier<Optional<Request>> superseded) {
        Request before = last;
        last = null;
        world.removeCamera(camera);
        camera = request.view().viewpoint().camera(request.view().aspect());
        if (before == null || needsNewScene(before, request) || bringsBack(before, request)) {
            build(request);
        } else {
            change(before, request);
        }
        world.addCamera(camera);
        group.setCamera(camera);
        double seconds = before == null ? 0 : Math.min(0.1, Nanos.seconds(request.clock() - before.clock()));
        long start = System.nanoTime();
        group.update();
        world.update(seconds);
        double millis = (double) (System.nanoTime() - start) / 1e6;
        Effect effect = request.subject().effect();
        Easel.Picture picture = easel.paint(request.view(), effect.stage().get(Staging.BACKGROUND), world::draw);
        List<Copy> copies = members.stream()
                .map(member -> new Copy(
                        member.at(),
                        member.instance().bounds(new Bounds()),
                        member.instance().isAwake(),
                        member.instance().time(),
                        member.culled().map(CulledEffect::isVisible)))
                .toList();
        List<List<String>> invalidations = IntStream.range(0, effect.emitters().size())
                .mapToObj(i -> Rig.invalidations(members.get(0).instance(), i))
                .toList();
        last = request;
        frames.accept(new Frame(picture, request.layout(), copies, world.particleCount(), millis, invalidations));
    }

    /** The API changes parameters. Anything else is another asset, as it would be in a game. */
    private static boolean needsNewScene(Request before, Request now) {
        Function<Request, List<?>> skeleton = request -> List.of(
                request.layout(),
                request.subject().imageStamp(),
                request.subject().effect().settings(),
                request.subject().effect().emitters().stream()
                        .map(Emitter::settings)
                        .toList());
        return !skeleton.apply(before).equals(skeleton.apply(now));
    }

    /** A new asset has pools no larger than it can fill, so Stop makes room again for the copies that were left out. */
    private boolean bringsBack(Request before, Request now) {
        return now.stops() != before.stops()
                && members.size() < now.layout().copies() * now.layout().together();
    }

    /** How many places can be filled with instances of this one's size. */
    private long room(EffectInstance sample, Layout layout) {
        return Math.max(1, budget / Math.max(1, Rig.bytes(sample) * layout.together()));
    }

    private void build(Request request) {
        Layout layout = request.layout();
        EffectAsset asset =
                Rig.asset(request.subject().effect(), request.subject().images());
        world = new EffectWorld();
        group = new CullingGroup(camera);
        members.clear();
        List<Vec3> places = layout.places(request.view().viewpoint().view() == Staging.View.FLAT);
        List<Vec3> filled = places.stream()
                .sorted(Comparator.comparingDouble(Vec3::length))
                .limit(room(new Rig(asset, false).instance(), layout))
                .toList();
        for (int i = 0; i < places.size(); i++) {
            Vec3 at = places.get(i);
            int rank = filled.indexOf(at);
            if (rank < 0) {
                continue;
            }
            EffectInstance copy = spawn(asset, at, i, request);
            members.add(new Member(
                    copy,
                    at,
                    rank,
                    layout.sphere() > 0 ? Optional.of(group.cull(copy, layout.sphere())) : Optional.empty()));
            if (layout.together() > 1) {
                Vec3 beside = at.plus(new Vec3(layout.spacing() * 0.4, 0, 0));
                members.add(new Member(spawn(asset, beside, i, request), beside, rank, Optional.empty()));
            }
        }
    }

    private EffectInstance spawn(EffectAsset asset, Vec3 at, int seed, Request request) {
        EffectInstance instance = world.spawn(asset).setSeed(seed).setPosition(at.x(), at.y(), at.z());
        request.subject().inputs().forEach(instance::setInput);
        return request.playing() ? instance.play() : instance;
    }

    /** A change can make every copy far larger, so it is tried on one before the others get it. */
    private void change(Request before, Request now) {
        EffectInstance first = members.get(0).instance();
        change(first, before, now);
        keepNearest(room(first, now.layout()));
        members.stream()
                .map(Member::instance)
                .filter(other -> !other.equals(first))
                .forEach(other -> change(other, before, now));
    }

    private void keepNearest(long places) {
        members.stream()
                .filter(member -> member.rank() >= places)
                .forEach(member -> member.instance().clear().release());
        if (members.removeIf(member -> member.instance().isReleased())) {
            world.update(0);
            world.trim();
        }
    }

    private static void change(EffectInstance instance, Request before, Request now) {
        List<Emitter> old = before.subject().effect().emitters(),
                emitters = now.subject().effect().emitters();
        if (now.stops() != before.stops()) {
            instance.clear();
        }
        for (int i = 0; i < emitters.size(); i++) {
            if (!emitters.get(i).equals(old.get(i))) {
                Rig.edit(instance, i, emitters.get(i).modules(), "set");
            }
        }
        now.subject().inputs().forEach(instance::setInput);
        if (now.playing() && (now.stops() != before.stops() || !before.playing() || instance.isFinished())) {
            instance.play();
        }
        instance.emit(EMITTED * (now.emits() - before.emits()));
    }
}
