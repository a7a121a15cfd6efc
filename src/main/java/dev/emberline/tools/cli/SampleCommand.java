package dev.emberline.tools.cli;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.compile.Verdict;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.core.play.Player;
import dev.emberline.core.seek.Simulation;
import dev.emberline.draw.Texture;
import dev.emberline.jvm.Message;
import dev.emberline.tools.play.ScriptedPlayer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sample}: prints the particles at some times. */
@Command(name = "sample", description = "Prints the state of an effect at some times, as one line of JSON each.")
final class SampleCommand extends EffectCommand {
    private static final long CHECKPOINT_BUDGET = 64L << 20;

    /** How a time is reached. */
    enum Method {
        AUTO,
        PROCEDURAL,
        STEPPED
    }

    @Parameters(paramLabel = "FILE", description = "An effect file.")
    private Path file = Path.of("");

    @Option(
            names = "--time",
            required = true,
            split = ",",
            paramLabel = "T",
            description = "Seconds, visited in this order.")
    private List<Double> times = List.of();

    @Option(
            names = "--method",
            paramLabel = "auto|procedural|stepped",
            description =
                    "auto seeks as the timeline does; procedural insists on the closed form; stepped plays from 0 through the integrator.")
    private Method method = Method.AUTO;

    @Option(names = "--fps", paramLabel = "N", description = "Frames a second for stepped (default: 60).")
    private double fps = 60;

    @Option(names = "--seed", paramLabel = "N", description = "Replaces the effect's seed.")
    private @Nullable Long seed;

    @Option(
            names = "--move",
            paramLabel = "X,Y,Z",
            description = "Carries the effect from the origin at this velocity.")
    private String move = "0,0,0";

    @Option(names = "--summary", description = "Leaves the particles out.")
    private boolean summary;

    @Override
    public Integer call() throws IOException {
        times.forEach(this::requireTime);
        require(fps >= 0.1 && fps <= 100_000, "--fps must be 0.1 to 100000, but is " + fps);
        double[] velocity = numbers("--move", move, ",", "X,Y,Z");
        Effect effect = read(file);
        if (method == Method.PROCEDURAL) {
            requireProcedural(effect);
        }
        ScriptedPlayer player = new ScriptedPlayer(new LoadedEffect(effect, path -> Texture.builtin("missing")), true);
        if (seed != null) {
            player.setSeed(seed);
        }
        if (DoubleStream.of(velocity).anyMatch(component -> component != 0)) {
            player.follow((time, pose) -> {
                double seconds = Nanos.seconds(Math.max(0, time));
                pose.reset();
                pose.setPosition(velocity[0] * seconds, velocity[1] * seconds, velocity[2] * seconds);
            });
        }
        if (method == Method.STEPPED) {
            player.alwaysStep();
        } else if (times.size() > 1) {
            player.keepCheckpoints(CHECKPOINT_BUDGET);
        }
        for (double time : times) {
            if (method == Method.STEPPED) {
                playTo(player, time);
            } else {
                seek(player, time, file);
            }
            player.prepare();
            SampleWriter.write(out(), time, player.simulation(), summary);
        }
        return 0;
    }

    private void requireProcedural(Effect effect) throws IOException {
        List<Verdict> verdicts = new CompiledEffect(effect).verdicts();
        String reasons = IntStream.range(0, effect.emitters().size())
                .filter(i -> effect.emitters().get(i).enabled())
                .mapToObj(i -> verdicts.get(i).findings())
                .flatMap(List::stream)
                .map(finding ->
                        Message.of(file, ": ", finding.path(), ": is not procedural: ", printable(finding.message())))
                .distinct()
                .collect(Collectors.joining("\n"));
        if (!reasons.isEmpty()) {
            throw new IOException(reasons);
        }
    }

    private void playTo(Player player, double time) throws IOException {
        if (Nanos.of(time) > Simulation.LONGEST_REPLAY) {
            throw new IOException(Message.of(file, ": ", Simulation.tooFar(time)));
        }
        if (Nanos.of(time) < player.time) {
            player.clear();
        }
        // Through simulate, the clock runs on even after a one-shot has finished.
        player.simulate(0);
        for (long frame = (long) (Nanos.seconds(player.time) * fps) + 1; player.time < Nanos.of(time); frame++) {
            player.simulate(Nanos.seconds(Nanos.of(Math.min(time, (double) frame / fps)) - player.time));
        }
    }
}
