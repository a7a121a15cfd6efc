package dev.emberline.editor.preview;

import dev.emberline.math.Nanos;
import dev.emberline.model.Effect;
import dev.emberline.model.Staging;
import dev.emberline.raster.Framing;
import dev.emberline.raster.Viewpoint;
import dev.emberline.runtime.Rig;
import dev.emberline.sim.CompiledEffect;
import dev.emberline.sim.Watcher;

/** A small, framed, endlessly playing picture of an effect. */
public final class Thumbnail {
    private final Effect effect;
    private final Rig rig;
    private final Easel.View view;
    private final long period;

    public Thumbnail(Effect effect, int width, int height) {
        this.effect = effect;
        rig = Subject.plain(effect).rig();
        Viewpoint viewpoint = Viewpoint.standard(effect.stage().get(Staging.VIEW))
                .framing(Framing.ofEffect(rig), (double) width / height);
        view = new Easel.View(viewpoint, width, height, false, false);
        CompiledEffect compiled = rig.simulation().compiled();
        period = compiled.loops() ? 60 * Nanos.SECOND : compiled.firstRound() + Nanos.SECOND / 4;
    }

    public Easel.Picture paint(Easel easel, long time) {
        rig.seek(time % period, Watcher.PATIENT);
        return easel.paint(view, effect.stage().get(Staging.BACKGROUND), rig.instance()::draw);
    }
}
