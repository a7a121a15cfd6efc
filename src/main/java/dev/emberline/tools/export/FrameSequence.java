package dev.emberline.tools.export;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.model.Group;
import dev.emberline.core.model.GroupTree;
import dev.emberline.core.model.Problem;
import dev.emberline.core.param.Settings;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.core.seek.Simulation;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.TextureSource;
import dev.emberline.tools.export.loop.Loop;
import dev.emberline.tools.play.ScriptedPlayer;
import dev.emberline.tools.play.StagePath;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The moments that are exported, and the instance that is brought to them. It belongs to one thread. */
record FrameSequence(ScriptedPlayer player, long from, double fps, int frames) {
    /** How long a one-shot is watched for its end. */
    private static final int LONGEST_SECONDS = 300;

    static FrameSequence of(LoadedEffect asset, Settings<ExportSettings> settings, Progress progress)
            throws IOException {
        double fps = settings.get(ExportSettings.FPS);
        long from = Nanos.of(settings.get(ExportSettings.FROM));
        ScriptedPlayer player = new ScriptedPlayer(asset, false);
        CompiledEffect compiled = player.simulation().compiled();
        player.follow(StagePath.of(compiled.effect().stage()));
        Optional<Integer> given = settings.get(ExportSettings.FRAMES);
        if (given.isEmpty() && !asset.compiled.loops() && !settings.get(ExportSettings.LOOP)) {
            return new FrameSequence(player, from, fps, (int) Math.min(LONGEST_SECONDS * fps, mostFrames()))
                    .untilLastDeath(progress);
        }
        return new FrameSequence(
                player,
                from,
                fps,
                given.isPresent() ? given.get() : framesOfCycle(compiled, fps, settings.get(ExportSettings.LOOP)));
    }

    /**
     * The same number of frames, of the effect fitted to repeat after them.
     *
     * @param notes hears what had to be changed for that
     */
    FrameSequence looped(TextureSource textures, Progress progress, Consumer<Problem> notes) throws ImpossibleExport {
        try {
            Loop loop = Loop.of(player.simulation().compiled().effect(), Nanos.of(frames / fps), progress.monitor());
            loop.notes().forEach(notes);
            return new FrameSequence(loop.player(textures), loop.time(from), fps, frames);
        } catch (Loop.Impossible impossible) {
            throw new ImpossibleExport(impossible);
        }
    }

    private static double mostFrames() {
        return ExportSettings.FRAMES.limits().max();
    }

    /** A loop is prewarmed past every start delay. Any other export has to wait for them. */
    private static int framesOfCycle(CompiledEffect compiled, double fps, boolean prewarmed) throws ImpossibleExport {
        double seconds = compiled.emitters().stream()
                .filter(each ->
                        each.source.enabled() && !each.isChild && each.clock.looping() && each.clock.speed() > 0)
                .mapToDouble(each -> Nanos.seconds(each.clock.cycle()) / each.clock.speed()
                        + (prewarmed ? 0 : Nanos.seconds(Math.max(0, each.clock.time(0)))))
                .max()
                .orElse(0);
        GroupTree groups = compiled.effect().groupTree();
        seconds = compiled.effect().groups().stream()
                .filter(group -> group.get(Group.LOOP) && groups.path(group.get(Group.NAME)).speed > 0)
                .mapToDouble(group -> Group.lastKey(group) / groups.path(group.get(Group.NAME)).speed)
                .reduce(seconds, Math::max);
        StagePath path = StagePath.of(compiled.effect().stage());
        seconds = path.isStill() ? seconds : Math.max(seconds, path.period());
        if (seconds * fps > mostFrames()) {
            throw new ImpossibleExport(
                    "one cycle takes more than " + Numbers.text(mostFrames()) + " frames; give a number of frames");
        }
        return (int) Math.max(1, Math.round(seconds * fps));
    }

    private FrameSequence untilLastDeath(Progress progress) throws IOException {
        double end = Nanos.seconds(player.simulation().compiled().firstRound() - from);
        int expected = (int) Numbers.clamp(end * fps + 1, 1, frames), needed = 0;
        DrawList list = new DrawList();
        for (int frame = 0; frame < frames; frame++) {
            draw(frame, list, ExportCamera.everything(), progress);
            // A trail can outlive its particle.
            if (player.count() > 0 || !BatchList.of(list).isEmpty()) {
                needed = frame + 1;
            } else if (frame >= end * fps || player.isFinished()) {
                if (needed == 0) {
                    throw new ImpossibleExport(
                            "no particle is alive in any frame from " + Numbers.text(Nanos.seconds(from))
                                    + " s on; start earlier, raise the frame rate, or check that an emitter is on");
                }
                return new FrameSequence(
                        player,
                        from,
                        fps,
                        markers().stream()
                                .mapToInt(marker -> marker.frame() + 1)
                                .reduce(needed, Math::max));
            }
            progress.report(Progress.Phase.TIMING, Math.min(frame, expected), expected);
        }
        throw new ImpossibleExport("the effect has not ended after " + Numbers.text(Numbers.round(frames / fps, 1))
                + " s; give a number of frames");
    }

    /** A marker, with its seconds from the first frame, and the first frame that is not before it. */
    record MarkedFrame(String name, double time, int frame) {}

    /** The markers that fall among the frames. In a loop, all do. */
    List<MarkedFrame> markers() {
        CompiledEffect compiled = player.simulation().compiled();
        boolean loops = compiled.period != Nanos.NEVER;
        return compiled.markers.stream()
                .map(marker -> {
                    double time = Nanos.seconds(
                            loops ? Math.floorMod(marker.time() - from, compiled.period) : marker.time() - from);
                    int frame = (int) Math.ceil(time * fps - 1e-6);
                    return new MarkedFrame(marker.name(), time, loops ? frame % frames : frame);
                })
                .filter(marker -> marker.time() >= 0 && marker.frame() < frames)
                .toList();
    }

    /** The same stretch of time with only every so many frames. */
    FrameSequence every(int step) {
        return new FrameSequence(player, from, fps / step, (frames + step - 1) / step);
    }

    /** Replaces what a list holds with one frame. */
    void draw(int frame, DrawList list, Camera camera, Progress progress) throws IOException {
        long time = from + Nanos.of(frame / fps);
        Simulation.Outcome outcome = player.seek(time, progress.monitor());
        progress.check();
        if (outcome == Simulation.Outcome.TOO_FAR) {
            throw new ImpossibleExport(Simulation.tooFar(Nanos.seconds(time)));
        }
        list.clear();
        player.draw(list, camera);
    }
}
