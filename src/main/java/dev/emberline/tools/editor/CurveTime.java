package dev.emberline.tools.editor;

import dev.emberline.core.math.Numbers;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;

/** Where the playhead falls on a curve. */
public final class CurveTime {
    private static final Set<String> OVER_CYCLE = Set.of("main", "emission", "shapeMotion");

    /** Curves of these modules and keys run over a speed, a length or a texture's values. */
    private static final Pattern TIMELESS =
            Pattern.compile("(\\w+BySpeed|trails|beam|ramp|stage|effect|group)-.*|mesh-(profile|colorAcross)");

    private CurveTime() {}

    /**
     * The share of the emitter's cycle that has passed; or for a curve over a particle's life, the share that the first particle has lived, which in a loop
     * is followed by another. Nothing if the playhead is not on the curve.
     */
    public static OptionalDouble at(Setting<?> setting, Track track, double seconds) {
        boolean overCycle =
                OVER_CYCLE.contains(setting.id().substring(0, setting.id().indexOf('-')));
        double start = overCycle ? track.start() : track.firstBirth(),
                share = (seconds - start) / (overCycle ? track.duration() : track.longestLife());
        return TIMELESS.matcher(setting.id()).matches()
                        || !(share >= 0 && Double.isFinite(share))
                        || (share > 1 && !track.loops())
                ? OptionalDouble.empty()
                : OptionalDouble.of(share > 1 ? Numbers.fraction(share) : share);
    }
}
