package dev.emberline.tools.editor.preview;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Follow;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays many copies of an effect through the game's API, as a level would, to show culling and invalidation at work. */
public final class SceneTest implements Worker.Job<SceneTest.Request> {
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
            PreviewInput input,
            Layout layout,
            PreviewRenderer.View view,
            long clock,
            boolean playing,
            int stops,
            int emits) {}

    /** One instance. {@code sphereSeen} is absent if it has no culling sphere. */
    public record Copy(Vec3 at, Bounds bounds, boolean awake, double time, Optional<Boolean> sphereSeen) {}

    /**
     * A finished frame.
     *
     * @param invalidations for each emitter, the calls that have invalidated it
     * @param leftOut how many of the layout's copies there is no memory for
     */
    public record Frame(
            PreviewRenderer.Picture picture,
            Layout layout,
            List<Copy> copies,
            int particles,
            double updateMillis,
            List<List<String>> invalidations,
            int leftOut) {}

    private final Consumer<Frame> frames;
    private final long budget;
    private final PreviewRenderer renderer = new PreviewRenderer(true);
    private @Nullable SceneInstances instances;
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
        // New instances have pools only as large as they need, so after a stop more copies may fit.
        if (instances == null
                || before == null
                || needsNewScene(before, request)
                || (request.stops() != before.stops() && instances.leftOut() > 0)) {
            // The old copies must be free to go before the new ones are made.
            instances = null;
            instances = new SceneInstances(request, budget);
        } else {
            instances.change(before, request);
        }
        instances.lookFrom(request.view().viewpoint().camera(request.view().aspect()));
        double seconds = before == null ? 0 : Math.min(0.1, Nanos.seconds(request.clock() - before.clock()));
        long start = System.nanoTime();
        instances.update(seconds);
        double millis = (double) (System.nanoTime() - start) / 1e6;
        Effect effect = request.input().effect();
        PreviewRenderer.Picture picture = renderer.paint(request.view(), effect.stage(), instances.world::draw);
        List<List<String>> invalidations = IntStream.range(0, effect.emitters().size())
                .mapToObj(instances::invalidations)
                .toList();
        last = request;
        frames.accept(new Frame(
                picture,
                request.layout(),
                instances.copies(),
                instances.world.particleCount(),
                millis,
                invalidations,
                instances.leftOut()));
    }

    /** The API changes parameters. Anything else is another asset, as it would be in a game. */
    private static boolean needsNewScene(Request before, Request now) {
        Function<Request, List<?>> structure = request -> List.of(
                request.layout(),
                request.input().imageStamp(),
                request.input().effect().settings(),
                request.input().effect().emitters().stream()
                        .map(emitter -> List.of(emitter.settings(), emitter.leader(), Follow.traits(emitter.modules())))
                        .toList());
        return !structure.apply(before).equals(structure.apply(now));
    }
}
