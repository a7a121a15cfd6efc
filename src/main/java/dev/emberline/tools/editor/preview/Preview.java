package dev.emberline.tools.editor.preview;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Pose;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.TextureSlots;
import dev.emberline.core.motion.RunningEmitter;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Settings;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.core.seek.Simulation;
import dev.emberline.draw.Texture;
import dev.emberline.images.ImageFolder;
import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;
import dev.emberline.pool.ParticlePool;
import dev.emberline.tools.editor.Playback;
import dev.emberline.tools.play.Framing;
import dev.emberline.tools.play.PixelGrid;
import dev.emberline.tools.play.ScriptedPlayer;
import dev.emberline.tools.play.StagePath;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The preview thread's job: it owns the instance, its checkpoints and the draw list, and turns requests into frames. */
public final class Preview implements Worker.Job<Preview.Request> {
    /** The most memory that one document's checkpoints take. In a small heap they take an eighth of it. */
    public static final long CHECKPOINT_BUDGET = 256L << 20;

    /** A replay shorter than this is finished even if a newer request waits, so that a drag keeps showing pictures. */
    private static final long PATIENCE = 60_000_000;

    /** How many steps {@link Frame#cached} has. */
    public static final int CACHE_SAMPLES = 200;

    /**
     * What to show.
     *
     * @param framing 0 to keep the view's own centre and height; else a number that rises each time that the effect
     *     is to be measured and framed anew
     * @param window the times that the timeline shows
     */
    public record Request(
            PreviewInput input,
            long time,
            PreviewRenderer.View view,
            Set<Integer> undrawn,
            int framing,
            Playback.Range window) {}

    /** What one emitter was doing. */
    public record Status(int count, Bounds bounds, boolean closedForm) {}

    /**
     * A finished frame.
     *
     * @param cached for even steps across the request's window, whether a seek there would be quick
     * @param problems missing textures and the like
     */
    public record Frame(
            PreviewRenderer.Picture picture,
            Request request,
            Vec3 effectAt,
            List<Status> emitters,
            double simulationMillis,
            double drawMillis,
            BitSet cached,
            List<String> problems) {
        public int count() {
            return emitters.stream().mapToInt(Status::count).sum();
        }

        public boolean isClosedForm() {
            return IntStream.range(0, emitters.size())
                    .allMatch(i -> emitters.get(i).closedForm()
                            || !request.input().effect().emitters().get(i).enabled());
        }
    }

    private final Consumer<Frame> frames;
    private final LongConsumer progress;
    private final PreviewRenderer renderer = new PreviewRenderer(true);
    private final ParticlePool backdrop = new ParticlePool(1);
    private PreviewInput input = PreviewInput.plain(Effect.of(""));
    private ImageFolder images = input.images();
    private ScriptedPlayer player = input.player();
    private Optional<Texture> backdropImage = Optional.empty();
    private Optional<PixelGrid> grid = Optional.empty();
    private List<String> problems = List.of();
    private int framing;
    private Bounds framed = new Bounds();

    /**
     * Makes the job. Both listeners are called on the preview thread.
     *
     * @param progress hears the time that a long replay has reached
     */
    public Preview(Consumer<Frame> frames, LongConsumer progress) {
        this.frames = frames;
        this.progress = progress;
    }

    /** A budget in bytes, cut to an eighth of the heap so that several documents fit beside each other. */
    static long shareOfHeap(long wanted) {
        return Math.min(wanted, Runtime.getRuntime().maxMemory() / 8);
    }

    @Override
    public void run(Request request, Supplier<Optional<Request>> superseded) {
        adopt(request.input());
        PreviewRenderer.View view = frame(request);
        long start = System.nanoTime();
        Simulation.Outcome outcome = player.seek(request.time(), monitor(request, superseded));
        if (outcome == Simulation.Outcome.CALLED_OFF) {
            return;
        }
        boolean reached = outcome == Simulation.Outcome.REACHED;
        long simulated = System.nanoTime();
        player.hide(request.undrawn());
        PreviewRenderer.Picture picture = renderer.paint(view, input.effect().stage(), grid, (list, camera) -> {
            backdropImage
                    .filter(image -> view.shading() == PreviewRenderer.Shading.COLORS)
                    .ifPresent(image -> list.add(backdrop, camera, image, false));
            if (reached) {
                player.draw(list, camera);
            }
        });
        Simulation simulation = player.simulation();
        Pose pose = simulation.context().pose;
        List<Status> statuses = IntStream.range(0, simulation.size())
                .mapToObj(i -> status(simulation.emitter(i), reached))
                .toList();
        frames.accept(new Frame(
                picture,
                request,
                new Vec3(pose.x(), pose.y(), pose.z()),
                statuses,
                (double) (simulated - start) / 1e6,
                (double) (System.nanoTime() - simulated) / 1e6,
                cached(request.window()),
                reached ? problems : Lists.appended(problems, Simulation.tooFar(Nanos.seconds(request.time())))));
    }

    private static Status status(RunningEmitter running, boolean reached) {
        Bounds bounds = new Bounds();
        if (reached) {
            running.includeBounds(bounds);
        }
        return new Status(reached ? running.shown().count() : 0, bounds, running.isProcedural());
    }

    /** A replay is abandoned only if the next request is for an earlier time or another input, so playing never abandons one. */
    private SeekMonitor monitor(Request request, Supplier<Optional<Request>> superseded) {
        long started = System.nanoTime();
        long[] reported = {started};
        return (time, target) -> {
            long now = System.nanoTime();
            if (now - started < PATIENCE) {
                return true;
            }
            if (now - reported[0] > PATIENCE) {
                reported[0] = now;
                progress.accept(time);
            }
            return superseded
                    .get()
                    .filter(next -> next.time() < target || !next.input().equals(request.input()))
                    .isEmpty();
        };
    }

    private PreviewRenderer.View frame(Request request) {
        PreviewRenderer.View view = request.view();
        if (request.framing() == 0) {
            return view;
        }
        if (request.framing() != framing) {
            framing = request.framing();
            framed = Framing.ofEffect(input.player());
        }
        return view.from(view.viewpoint().framing(framed, view.aspect()));
    }

    private void adopt(PreviewInput next) {
        PreviewInput old = input;
        if (next.equals(old)) {
            return;
        }
        boolean samePath = StagePath.of(next.effect().stage())
                        .equals(StagePath.of(old.effect().stage()))
                && next.inputs().equals(old.inputs());
        long agreed = Math.min(
                next.dragPath().equals(old.dragPath())
                        ? Nanos.NEVER
                        : next.dragPath().agreesUntil(old.dragPath()),
                next.stopEmittingAt() == old.stopEmittingAt()
                        ? Nanos.NEVER
                        : Math.min(next.stopEmittingAt(), old.stopEmittingAt()));
        input = next;
        if (!samePath
                || !next.effect().equals(old.effect())
                || !next.file().equals(old.file())
                || !next.imageStamp().equals(old.imageStamp())) {
            try {
                rebuild(!next.file().equals(old.file()), samePath);
            } catch (RuntimeException | OutOfMemoryError failure) {
                input = old;
                throw failure;
            }
        }
        if (agreed < Nanos.NEVER) {
            player.simulation().forgetAfter(agreed);
            player.stopEmittingAt(next.stopEmittingAt());
        }
    }

    private void rebuild(boolean moved, boolean samePath) {
        images = moved ? input.images() : images;
        ScriptedPlayer next =
                input.player(images, () -> input.dragPath()).keepCheckpoints(shareOfHeap(CHECKPOINT_BUDGET));
        if (samePath) {
            next.simulation().adoptCheckpoints(player.simulation());
        }
        player = next;
        problems = player.effect().imageProblems();
        loadBackdrop(input.effect().stage());
        try {
            grid = PixelGrid.of(input.effect().stage(), images);
        } catch (IOException unusable) {
            grid = input.effect().stage().get(StageSettings.PIXELS_PER_UNIT).map(PixelGrid::new);
            problems = Lists.appended(problems, String.valueOf(unusable.getMessage()));
        }
    }

    private void loadBackdrop(Settings<StageSettings> stage) {
        String path = stage.get(StageSettings.BACKDROP);
        backdropImage = Optional.empty();
        try {
            if (TextureSlots.isFile(path)) {
                Texture image = images.load(path);
                float height = stage.get(StageSettings.BACKDROP_HEIGHT).floatValue();
                backdrop.clear();
                backdrop.spawn(
                        0,
                        0,
                        0,
                        0,
                        0,
                        0,
                        height * image.bitmap().width(0) / image.bitmap().height(0),
                        height,
                        0xFFFFFFFF);
                backdropImage = Optional.of(image);
            }
        } catch (IOException | IllegalArgumentException failure) {
            problems = Lists.appended(problems, "backdrop \"" + path + "\": " + failure.getMessage());
        }
    }

    private BitSet cached(Playback.Range window) {
        BitSet cached = new BitSet(CACHE_SAMPLES);
        for (int i = 0; i < CACHE_SAMPLES; i++) {
            cached.set(
                    i,
                    player.simulation().isCached(window.start() + (window.end() - window.start()) / CACHE_SAMPLES * i));
        }
        return cached;
    }
}
