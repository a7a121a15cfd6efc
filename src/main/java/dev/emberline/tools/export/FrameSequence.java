package dev.emberline.tools.export;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.ExportSettings;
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
            if (player.count() > 0 || list.size() > 0) {
                needed = frame + 1;
            } else if (frame >= end * fps || player.isFinished()) {
                if (needed == 0) {
                    throw new ImpossibleExport(
                            "no particle is alive in any frame from " + Numbers.text(Nanos.seconds(from))
                                    + " s on; start earlier, raise the frame rate, or check that an emitter is on");
                }
                return new FrameSequence(player, from, fps, needed);
            }
            progress.report(Progress.Phase.TIMING, Math.min(frame, expected), expected);
        }
        throw new ImpossibleExport("the effect has not ended after " + Numbers.text(Numbers.round(frames / fps, 1))
                + " s; give a number of frames");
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
