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
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Finds the box that an effect visibly fills. Procedural bounds hold for every seed, and so are too loose to frame by. */
public final class Framing {
    private static final int MOMENTS = 24;
    private static final long LONGEST = 12 * Nanos.SECOND;
    private static final int MOST_ITEMS = 2000;
    private static final double FAINT = 0.02;

    /** The share of sightings left out on each side, so that a few stray sparks do not shrink the picture. */
    private static final double STRAYS = 0.003;

    /** An effect's body is the box that leaves out this share of the sightings on each side, where large and strong ones count for far more. */
    private static final double OUTSIDE_BODY = 0.05;

    /** If the whole is this many times as large as its body, that would be a speck, and so is framed instead. */
    private static final double SPECK = 3;

    /** A quad whose size is limited by the view is taken as it is in a view of this many metres. */
    private static final double USUAL_VIEW = 8;

    /** @param cover its area times its strength */
    private record Sighting(Bounds box, double cover) {}

    private Framing() {}

    /** Watches an effect through its first round, and leaves the player at the end of that. */
    public static Bounds ofEffect(ScriptedPlayer player) {
        List<Sighting> sightings = new ArrayList<>();
        long end = Math.min(LONGEST, player.simulation().compiled().firstRound());
        for (int moment = 1; moment <= MOMENTS; moment++) {
            // The moments crowd the start, where a one-shot does most.
            double share = (double) moment / MOMENTS;
            player.seek(Math.round((double) end * share * (0.2 + 0.8 * share)), SeekMonitor.PATIENT);
            sightings.addAll(sightings(player, MOST_ITEMS, true));
        }
        Bounds box = between(sightings, STRAYS, sighting -> 1),
                body = between(sightings, OUTSIDE_BODY, sighting -> sighting.cover * sighting.cover);
        if (!box.isEmpty() && diagonal(box) > SPECK * diagonal(body)) {
            double margin = diagonal(body) / 4;
            Bounds near = new Bounds();
            near.include(
                    body.min(0) - margin,
                    body.min(1) - margin,
                    body.min(2) - margin,
                    body.max(0) + margin,
                    body.max(1) + margin,
                    body.max(2) + margin);
            box.intersect(near);
        }
        return box;
    }

    private static double diagonal(Bounds box) {
        return Numbers.length(box.max(0) - box.min(0), box.max(1) - box.min(1), box.max(2) - box.min(2));
    }

    /** The box that leaves out a share of the sightings' weight on each side. */
    private static Bounds between(List<Sighting> sightings, double share, ToDoubleFunction<Sighting> weight) {
        Bounds box = new Bounds();
        if (!sightings.isEmpty()) {
            double outside = share * sightings.stream().mapToDouble(weight).sum();
            double[] edges = IntStream.range(0, 6)
                    .mapToDouble(side -> edge(sightings, side % 3, side < 3 ? -1 : 1, outside, weight))
                    .toArray();
            box.include(edges[0], edges[1], edges[2], edges[3], edges[4], edges[5]);
        }
        return box;
    }

    /** The box of everything that is visible now. */
    public static Bounds ofMoment(ScriptedPlayer player) {
        Bounds box = new Bounds();
        sightings(player, 100 * MOST_ITEMS, false).forEach(sighting -> box.include(sighting.box));
        return box;
    }

    private static double edge(
            List<Sighting> sightings, int axis, int sign, double outside, ToDoubleFunction<Sighting> weight) {
        ToDoubleFunction<Sighting> inward = sighting -> sign > 0 ? -sighting.box.max(axis) : sighting.box.min(axis);
        double passed = 0, edge = 0;
        for (Sighting sighting :
                sightings.stream().sorted(Comparator.comparingDouble(inward)).toList()) {
            edge = -sign * inward.applyAsDouble(sighting);
            passed += weight.applyAsDouble(sighting);
            if (passed > outside) {
                break;
            }
        }
        return edge;
    }

    /** The boxes of visible items. A tight box leaves out a quad's corners, and the rim of a faint one such as a halo. */
    private static List<Sighting> sightings(ScriptedPlayer player, int most, boolean tight) {
        DrawList list = new DrawList();
        player.draw(list, new Camera().setOrthographic(0, 0, 1e30, 1e30));
        double[] limits = limits(BatchList.of(list));
        List<Sighting> found = new ArrayList<>();
        float[] at = list.centers(), axes = list.axes(), color = list.colors();
        for (int item = 0; item < list.size(); item += 1 + list.size() / most) {
            int a = 6 * item;
            double strength = strength(color, item);
            if (strength > FAINT) {
                double wide = Numbers.length(axes[a], axes[a + 1], axes[a + 2]),
                        tall = Numbers.length(axes[a + 3], axes[a + 4], axes[a + 5]);
                double share =
                        (tight ? Math.min(1, 0.3 + strength) : 1) * (wide > limits[item] ? limits[item] / wide : 1);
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
                found.add(new Sighting(box, share * share * wide * Math.max(wide, tall) * strength));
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
                    int copies = batch.material().isMesh ? Math.max(1, list.size() / (4 * batch.count)) : 1;
                    double cover = diagonal(box) * diagonal(box) / 12 * strength(batches.shaded.colors, batch.items[i]);
                    found.addAll(Collections.nCopies(copies, new Sighting(box, cover / Math.sqrt(copies))));
                }
            }
        }
        return found;
    }

    /** The largest half-width of each item. */
    private static double[] limits(BatchList list) {
        double[] limits = new double[list.items.size];
        for (int batch = 0; batch < list.firstBatch(list.runs()); batch++) {
            Arrays.fill(
                    limits,
                    list.start(batch),
                    list.start(batch + 1),
                    list.material(batch).maxViewShare * USUAL_VIEW / 2);
        }
        return limits;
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
