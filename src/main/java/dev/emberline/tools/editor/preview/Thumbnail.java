package dev.emberline.tools.editor.preview;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.tools.play.Framing;
import dev.emberline.tools.play.ScriptedPlayer;
import java.util.stream.IntStream;

/** A small, framed, endlessly playing picture of an effect. It skips the stretches with little to see, so it is never blank. */
public final class Thumbnail {
    /** The steps that a round is divided into, to find those with little to see. */
    private static final int STEPS = 40;

    /** A step is skipped if it shows less than this share of what the fullest does. */
    private static final double FAINT = 0.08;

    private static final long LONGEST_LOOP = 12 * Nanos.SECOND;

    private final Effect effect;
    private final ScriptedPlayer player;
    private final PreviewRenderer.View view;
    private final long step;

    /** Where each step that is played begins. */
    private final long[] steps;

    public Thumbnail(Effect effect, int width, int height) {
        this.effect = effect;
        player = PreviewInput.plain(effect).player();
        Viewpoint viewpoint = Viewpoint.standard(effect.stage().get(StageSettings.VIEW))
                .framing(Framing.ofEffect(player), (double) width / height);
        view = new PreviewRenderer.View(viewpoint, width, height);
        CompiledEffect compiled = player.simulation().compiled();
        step = Math.max(1, (compiled.loops() ? LONGEST_LOOP : compiled.firstRound()) / STEPS);
        PreviewRenderer renderer = new PreviewRenderer(false);
        PreviewRenderer.View small =
                new PreviewRenderer.View(viewpoint, Math.max(1, width / 4), Math.max(1, height / 4));
        double[] contrast = IntStream.rangeClosed(0, STEPS)
                .mapToDouble(i -> contrast(paint(renderer, small, i * step)))
                .toArray();
        double least = FAINT
                * IntStream.range(0, STEPS)
                        .mapToDouble(i -> Math.min(contrast[i], contrast[i + 1]))
                        .max()
                        .orElseThrow();
        steps = IntStream.range(0, STEPS)
                .filter(i -> Math.min(contrast[i], contrast[i + 1]) >= least)
                .mapToLong(i -> i * step)
                .toArray();
    }

    /** How far a picture is from its background, summed over its pixels. */
    private double contrast(PreviewRenderer.Picture picture) {
        int background = effect.stage().get(StageSettings.BACKGROUND).packed() >>> 8;
        double contrast = 0;
        for (int i = 0; i < picture.width * picture.height; i++) {
            for (int shift = 0; shift < 24; shift += 8) {
                contrast += Math.abs((picture.pixels[i] >> shift & 0xFF) - (background >> shift & 0xFF));
            }
        }
        picture.recycle();
        return contrast;
    }

    public PreviewRenderer.Picture paint(PreviewRenderer renderer, long time) {
        return paint(renderer, view, steps[(int) (time / step % steps.length)] + time % step);
    }

    private PreviewRenderer.Picture paint(PreviewRenderer renderer, PreviewRenderer.View from, long time) {
        player.seek(time, SeekMonitor.PATIENT);
        return renderer.paint(
                from, effect.stage().with(StageSettings.FLOOR, false).with(StageSettings.FIGURE, false), player::draw);
    }
}
