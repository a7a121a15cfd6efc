package dev.emberline.tools.editor.preview;

import dev.emberline.backend.software.Rasterizer;
import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Lists;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.tools.editor.EmitterEdits;
import dev.emberline.tools.editor.NestedEffects;
import dev.emberline.tools.play.Framing;
import dev.emberline.tools.play.ScriptedPlayer;
import dev.emberline.value.Rgba;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * An effect with every fix that makes an emitter procedural and keeps its look.
 *
 * @param made what was done, for each emitter that is procedural now
 * @param left the emitters that are still not
 */
public record ProceduralRewrite(Effect effect, List<String> made, List<String> left) {
    /** Pictures this small show where an emitter is and how bright, but not where each random particle is. */
    private static final int SIDE = 6, SAMPLES = 8, MOMENTS = 8;

    /** The share of its picture by which an emitter may change. Another seed changes a sparse one by about a quarter. */
    private static final double ALIKE = 0.4;

    private static final int MOST_FIXES = 16;

    /** Takes a moment. Nested effects are left as they are. */
    public static ProceduralRewrite of(Effect original, Path location) {
        NestedEffects nested = new NestedEffects();
        UnaryOperator<Effect> played = own -> nested.resolve(own, location).effect();
        Effect effect = original;
        List<String> made = new ArrayList<>(), left = new ArrayList<>();
        for (int emitter = 0; emitter < original.emitters().size(); emitter++) {
            Effect fixed = effect;
            List<String> labels = new ArrayList<>();
            for (Optional<EmitterEdits.Fix> fix = next(fixed, played, emitter);
                    fix.isPresent() && labels.size() < MOST_FIXES;
                    fix = next(fixed, played, emitter)) {
                labels.add("“" + fix.get().label() + "”");
                fixed = fix.get().change().apply(fixed);
            }
            String name = original.emitters().get(emitter).name();
            if (!new CompiledEffect(played.apply(fixed)).verdict(emitter).isProcedural()
                    || (!labels.isEmpty() && !looksAlike(played.apply(effect), played.apply(fixed), emitter))) {
                if (original.emitters().get(emitter).enabled()) {
                    left.add(name);
                }
            } else if (!labels.isEmpty()) {
                made.add(name + ": applied " + String.join(", ", labels) + ".");
                effect = fixed;
            }
        }
        return new ProceduralRewrite(effect, made, left);
    }

    /** What was done and what is left, a line each. */
    public String summary() {
        String rest = left.isEmpty()
                ? "Every emitter here is procedural."
                : "No fix keeps the look of " + String.join(", ", left)
                        + ". The warning icon offers fixes that change it.";
        return String.join("\n", Lists.appended(made, rest));
    }

    private static Optional<EmitterEdits.Fix> next(Effect effect, UnaryOperator<Effect> played, int emitter) {
        return new CompiledEffect(played.apply(effect))
                .verdict(emitter).findings().stream()
                        .flatMap(finding -> EmitterEdits.fixes(effect, finding).stream())
                        .filter(EmitterEdits.Fix::replaces)
                        .findFirst();
    }

    private static boolean looksAlike(Effect before, Effect after, int emitter) {
        List<Integer> linked = new CompiledEffect(before).linkedSetOf(emitter);
        ScriptedPlayer
                one = PreviewInput.plain(OffScreenCost.alone(before, linked)).player(),
                other = PreviewInput.plain(OffScreenCost.alone(after, linked)).player();
        Camera camera = Viewpoint.standard(before.stage().get(StageSettings.VIEW))
                .framing(Framing.ofEffect(one), 1)
                .camera(1);
        double[] old = exposure(one, camera), now = exposure(other, camera);
        return IntStream.range(0, old.length)
                        .mapToDouble(i -> Math.abs(old[i] - now[i]))
                        .sum()
                <= ALIKE * DoubleStream.of(old).sum();
    }

    /** The light and the cover in each cell of a small picture, summed over some moments. */
    private static double[] exposure(ScriptedPlayer player, Camera camera) {
        double[] cells = new double[SIDE * SIDE];
        long round = Math.min(12 * Nanos.SECOND, player.simulation().compiled().firstRound());
        DrawList list = new DrawList();
        for (int moment = 1; moment <= MOMENTS; moment++) {
            player.seek(round / (MOMENTS + 1) * moment, SeekMonitor.PATIENT);
            list.clear();
            player.draw(list, camera);
            new Rasterizer(false).render(list, camera, SIDE * SAMPLES, SIDE * SAMPLES, new Rgba(0), (y, row) -> {
                for (int i = 0; i < 4 * SIDE * SAMPLES; i++) {
                    cells[y / SAMPLES * SIDE + i / 4 / SAMPLES] += row[i];
                }
            });
        }
        return cells;
    }
}
