package dev.emberline.tools.play;

import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.ItemExtent;
import dev.emberline.core.geometry.SurfaceBatch;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Bounds;
import dev.emberline.modules.Modules;
import dev.emberline.modules.SoftFade;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds the box that an effect visibly fills. Procedural bounds hold for every seed, and so are too loose to frame by. */
public final class Framing {
    private static final int MOMENTS = 24;
    private static final long LONGEST = 12 * Nanos.SECOND;
    private static final int MOST_ITEMS = 2000;
    private static final double FAINT = 0.02;

    /** The share of sightings left out on each side, so that a few stray sparks do not shrink the picture. */
    private static final double STRAYS = 0.003;

    private Framing() {}

    /** Watches an effect through its first round, and leaves the player at the end of that. */
    public static Bounds ofEffect(ScriptedPlayer player) {
        List<Bounds> sightings = new ArrayList<>();
        long end = Math.min(LONGEST, player.simulation().compiled().firstRound());
        for (int moment = 1; moment <= MOMENTS; moment++) {
            // The moments crowd the start, where a one-shot does most.
            double share = (double) moment / MOMENTS;
            player.seek(Math.round((double) end * share * (0.2 + 0.8 * share)), SeekMonitor.PATIENT);
            sightings.addAll(sightings(player, MOST_ITEMS, true));
        }
        Bounds box = new Bounds();
        if (!sightings.isEmpty()) {
            box.include(
                    edge(sightings, 0, -1),
                    edge(sightings, 1, -1),
                    edge(sightings, 2, -1),
                    edge(sightings, 0, 1),
                    edge(sightings, 1, 1),
                    edge(sightings, 2, 1));
        }
        return box;
    }

    /** The box of everything that is visible now. */
    public static Bounds ofMoment(ScriptedPlayer player) {
        Bounds box = new Bounds();
        sightings(player, 100 * MOST_ITEMS, false).forEach(box::include);
        return box;
    }

    private static double edge(List<Bounds> sightings, int axis, int sign) {
        double[] inward = sightings.stream()
                .mapToDouble(box -> sign > 0 ? -box.max(axis) : box.min(axis))
                .sorted()
                .toArray();
        return -sign * inward[(int) (STRAYS * inward.length)];
    }

    /** The boxes of visible items. A tight box leaves out a quad's corners, and the rim of a faint one such as a halo. */
    private static List<Bounds> sightings(ScriptedPlayer player, int most, boolean tight) {
        DrawList list = new DrawList();
        player.draw(list, new Camera().setOrthographic(0, 0, 1e30, 1e30));
        List<Bounds> found = new ArrayList<>();
        float[] at = list.centers(), axes = list.axes(), color = list.colors();
        for (int item = 0; item < list.size(); item += 1 + list.size() / most) {
            int a = 6 * item;
            double strength = strength(color, item);
            if (strength > FAINT) {
                double share = tight ? Math.min(1, 0.3 + strength) : 1;
                double x = share * reach(axes, a, tight), y = share * reach(axes, a + 1, tight);
                double z = Math.max(Math.min(x, y), share * reach(axes, a + 2, tight));
                Bounds box = new Bounds();
                box.include(
                        at[3 * item] - x,
                        at[3 * item + 1] - y,
                        at[3 * item + 2] - z,
                        at[3 * item] + x,
                        at[3 * item + 1] + y,
                        at[3 * item + 2] + z);
                found.add(box);
            }
        }
        Bounds aboveGround = new Bounds();
        double ground = player.simulation().compiled().effect().emitters().stream()
                .filter(emitter -> emitter.modules().isOn(Modules.owner(SoftFade.GROUND_Y)))
                .mapToDouble(emitter -> emitter.modules().get(SoftFade.GROUND_Y))
                .min()
                .orElse(0);
        aboveGround.include(
                -Double.MAX_VALUE,
                ground + player.context.pose.y(),
                -Double.MAX_VALUE,
                Double.MAX_VALUE,
                Double.MAX_VALUE,
                Double.MAX_VALUE);
        BatchList batches = BatchList.of(list);
        for (SurfaceBatch batch : batches.allSurfaces()) {
            for (int i = 0; i < batch.count; i += 1 + batches.shaded.size / most) {
                if (strength(batches.shaded.colors, batch.items[i]) > FAINT) {
                    Bounds box = new Bounds();
                    new ItemExtent().include(batches.shaded, batch.material(), batch.items[i], box);
                    if (batch.material().has(SoftFade.STEP)) {
                        box.intersect(aboveGround);
                    }
                    if (box.isEmpty()) {
                        continue;
                    }
                    // A few meshes may be the body of an effect, and must not be taken for strays.
                    found.addAll(Collections.nCopies(
                            batch.material().isMesh ? Math.max(1, list.size() / (4 * batch.count)) : 1, box));
                }
            }
        }
        return found;
    }

    private static double strength(float[] colors, int item) {
        return Math.max(
                Math.max(colors[4 * item], colors[4 * item + 1]), Math.max(colors[4 * item + 2], colors[4 * item + 3]));
    }

    /** How far a quad, or the ellipse within it, reaches from its centre along one axis of the world. */
    private static double reach(float[] axes, int at, boolean ellipse) {
        return ellipse ? Numbers.length(axes[at], axes[at + 3], 0) : Math.abs(axes[at]) + Math.abs(axes[at + 3]);
    }
}
