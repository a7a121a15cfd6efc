package dev.emberline.tools.editor;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Marker;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Settings;
import java.util.List;

/** What the gestures on the timeline's row of markers mean. */
public final class MarkerEdits {
    private MarkerEdits() {}

    public static List<Settings<Marker>> of(Effect effect) {
        return effect.settings().get(Effect.MARKERS);
    }

    /** Adds one, and shows the effect's settings, where it can be named. */
    public static void add(Document document, double seconds) {
        String name = EmitterEdits.freeName(
                Marker.NAME.defaultValue(),
                taken -> of(document.effect()).stream()
                        .anyMatch(marker -> marker.get(Marker.NAME).equals(taken)));
        document.edit(
                "Add marker",
                effect -> effect.with(
                        Effect.MARKERS,
                        Lists.appended(
                                of(effect),
                                Marker.SECTION
                                        .defaults()
                                        .with(Marker.NAME, name)
                                        .with(Marker.TIME, tidy(seconds)))));
        document.select(Document.EFFECT);
    }

    public static void move(Document document, int marker, double seconds) {
        document.edit(
                "Move marker",
                effect -> effect.with(
                        Effect.MARKERS,
                        Lists.replaced(
                                of(effect), marker, of(effect).get(marker).with(Marker.TIME, tidy(seconds)))));
    }

    public static void remove(Document document, int marker) {
        document.edit("Remove marker", effect -> effect.with(Effect.MARKERS, Lists.removed(of(effect), marker)));
    }

    /** A time as a drag sets it. */
    static double tidy(double seconds) {
        return Numbers.clamp(Numbers.round(seconds, 2), 0, Limits.LARGEST);
    }
}
