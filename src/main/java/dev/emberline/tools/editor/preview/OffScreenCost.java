package dev.emberline.tools.editor.preview;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.EmitterLinks;
import dev.emberline.draw.Camera;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What an emitter costs a game on every frame while no camera sees it. */
public final class OffScreenCost {
    private static final int FRAMES = 120;
    private static final long LONGEST = 400_000_000;

    private OffScreenCost() {}

    /** The median milliseconds of a 60 Hz update out of view, of an emitter together with its parents and sub-emitters. */
    public static double measure(Effect effect, int emitter) {
        CompiledEffect whole = new CompiledEffect(effect);
        Effect alone = alone(effect, whole.linkedSetOf(emitter));
        EffectWorld world = new EffectWorld();
        world.addCamera(new Camera().setOrthographic(1e12, 1e12, 1, 1));
        EffectInstance instance = world.spawn(PreviewInput.asGameAsset(alone));
        // A looping effect is measured once it has filled up, and a one-shot over its whole life.
        double filled = whole.loops() ? Math.min(10, Nanos.seconds(whole.firstRound())) : 0;
        instance.seek(filled).play();
        List<Long> samples = new ArrayList<>();
        for (long begun = System.nanoTime(); samples.size() < FRAMES && System.nanoTime() - begun < LONGEST; ) {
            long start = System.nanoTime();
            world.update(1.0 / 60);
            samples.add(System.nanoTime() - start);
            if (instance.isFinished()) {
                instance.play();
            }
        }
        Collections.sort(samples);
        return samples.get(samples.size() / 2) / 1e6;
    }

    /** The effect without all but some of its emitters. */
    static Effect alone(Effect effect, List<Integer> kept) {
        Effect alone = effect;
        for (int other = effect.emitters().size() - 1; other >= 0; other--) {
            alone = kept.contains(other) ? alone : EmitterLinks.remove(alone, other);
        }
        return alone;
    }
}
