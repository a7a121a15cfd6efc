package dev.emberline.core.compile;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.EffectLimits;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Marker;
import dev.emberline.core.model.Problem;
import dev.emberline.core.model.SubEmitterGraph;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.SubEmitters;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** An effect ready to play. Immutable, and shared by all its instances. */
public final class CompiledEffect {
    /** A marker, at its time in nanoseconds. */
    public record Moment(long time, String name) {}

    /** In order of time. */
    public final List<Moment> markers;

    private final Effect effect;
    private final List<CompiledEmitter> emitters;

    /** Emitters joined by sub-emitter links, each parent before its children. */
    public final List<List<Integer>> linkedSets;

    private final List<LinkedTiming> timings;
    /** The time after which births, ticks and random numbers repeat, or {@link Nanos#NEVER}. */
    public final long period;

    /** The share of the particles that its crowded emitters keep. */
    public final double quality;

    private final boolean loops;
    private final long firstCycle;
    private final int largestPool;
    private final boolean raisesEvents;

    /** The emitters from back to front. */
    private final int[] drawOrder;

    /** The places in that order of the last emitter of each {@code order} that sorts by depth. */
    private final BitSet sortEnds = new BitSet();

    /** Compiles an effect that has no {@linkplain Effect#problems problems}, and has been through {@link Nesting}. */
    public CompiledEffect(Effect effect) {
        this(effect, Nanos.NEVER);
    }

    /** Compiles an effect to repeat. Its durations, rates and noise must have been fitted to the period. */
    public CompiledEffect(Effect effect, long period) {
        this(effect, period, 1, List.of(), -1);
    }

    private CompiledEffect(Effect effect, long period, double quality, List<CompiledEmitter> old, int changed) {
        this.quality = quality;
        this.period = period;
        this.effect = effect;

        linkedSets = effect.graph().linkedSets();
        emitters = compile(old, changed);
        largestPool = emitters.stream()
                .mapToInt(emitter -> emitter.births.capacity)
                .max()
                .orElse(0);
        raisesEvents = emitters.stream().anyMatch(compiled -> compiled.has(KernelStage.CONTACT));
        markers = effect.settings().get(Effect.MARKERS).stream()
                .map(marker -> new Moment(Nanos.of(marker.get(Marker.TIME)), marker.get(Marker.NAME)))
                .sorted(Comparator.comparingLong(Moment::time))
                .collect(Lists.immutable());
        timings = linkedSets.stream()
                .map(linked -> LinkedTiming.of(emitters, linked))
                .collect(Lists.immutable());
        loops = timings.stream().anyMatch(timing -> timing.lastBirth() >= Nanos.NEVER);
        firstCycle = timings.stream().mapToLong(LinkedTiming::firstCycle).max().orElse(0);
        drawOrder = IntStream.range(0, emitters.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> emitters.get(i).style.get(Renderer.ORDER)))
                .mapToInt(i -> i)
                .toArray();
        Map<Integer, Integer> lastSorted = new HashMap<>();
        for (int place = 0; place < drawOrder.length; place++) {
            Renderer.Style style = emitters.get(drawOrder[place]).style;
            if (style.get(Renderer.SORT) == Renderer.Sort.DEPTH) {
                lastSorted.put(style.get(Renderer.ORDER), place);
            }
        }
        lastSorted.values().forEach(sortEnds::set);
    }

    /** Compiles each emitter after the one that it follows, or keeps the old one if nothing that it depends on has changed. */
    private List<CompiledEmitter> compile(List<CompiledEmitter> old, int changed) {
        CompiledEmitter[] all = new CompiledEmitter[effect.emitters().size()];
        SubEmitterGraph graph = effect.graph();
        for (List<Integer> linked : linkedSets) {
            for (int i : linked) {
                CompiledEmitter leader = graph.leaderOf(i) < 0 ? null : all[graph.leaderOf(i)];
                boolean same = i != changed
                        && i < old.size()
                        && old.get(i).isSubEmitter == graph.isSubEmitter(i)
                        && Objects.equals(old.get(i).leader, leader);
                all[i] = same ? old.get(i) : new CompiledEmitter(effect, i, leader, !old.isEmpty(), period, quality);
            }
        }
        return List.of(all);
    }

    /**
     * The effect after a change from code to one emitter. That emitter's pool can grow to {@code maxParticles}, and every
     * particle in it keeps its own start values.
     */
    public CompiledEffect changed(int emitter, Effect changedEffect) {
        return new CompiledEffect(changedEffect, period, quality, emitters, emitter);
    }

    /** An effect with about a share of the particles; see {@link Thinning}. */
    public static CompiledEffect thinned(Effect effect, double quality) {
        return new CompiledEffect(effect, Nanos.NEVER, quality, List.of(), -1);
    }

    /** Why an effect could not be saved and opened again: its own {@linkplain Effect#problems problems}, or else the size of its pools. */
    public static List<Problem> problems(Effect effect) {
        List<Problem> own = effect.problems();
        long allowed =
                effect.emitters().stream().mapToLong(CompiledEffect::statedCap).sum();
        return !own.isEmpty() || allowed <= EffectLimits.MOST_PARTICLES ? own : poolProblems(effect);
    }

    /** Emitters that leave {@code maxParticles} at its default do not count: all of them together come to a quarter of the limit. */
    private static int statedCap(Emitter emitter) {
        Settings<Main> main = emitter.modules().get(Modules.MAIN);
        return main.isDefault(Main.MAX_PARTICLES) ? 0 : main.get(Main.MAX_PARTICLES);
    }

    /** A pool is smaller than maxParticles if the emitter cannot fill it, which only compiling shows. That stops at the limit. */
    private static List<Problem> poolProblems(Effect effect) {

        int count = effect.emitters().size();
        long particles = 0;
        for (int i = 0; i < count; i++) {
            int cap = statedCap(effect.emitters().get(i));
            particles += effect.graph().leaderOf(i) >= 0
                    ? cap
                    : Math.min(cap, new CompiledEmitter(effect, i, null, false, Nanos.NEVER, 1).births.capacity);
            if (particles > EffectLimits.MOST_PARTICLES) {
                String pools = i + 1 == count ? "all its pools" : "its first " + (i + 1) + " pools";
                return List.of(new Problem(
                        "/emitters",
                        EffectLimits.past(particles, "particles in " + pools, EffectLimits.MOST_PARTICLES)));
            }
        }
        return List.of();
    }

    public Effect effect() {
        return effect;
    }

    public List<CompiledEmitter> emitters() {
        return emitters;
    }

    /** Whether an emitter is procedural, and every reason why not. */
    public Verdict verdict(int index) {
        List<Verdict.Finding> findings = new ArrayList<>();
        emitters.get(index)
                .reasons
                .forEach(reason -> findings.add(new Verdict.Finding(index, reason, reason.message())));
        int leader = effect.graph().leaderOf(index);
        if (leader >= 0) {
            String follows = "Follows \"" + effect.emitters().get(leader).name() + "\", which is not procedural. ";
            verdict(leader)
                    .findings()
                    .forEach(finding -> findings.add(new Verdict.Finding(
                            finding.emitter(),
                            finding.reason(),
                            follows + finding.reason().message())));
        }
        for (int parent : leader >= 0 ? List.<Integer>of() : effect.graph().parentsOf(index)) {
            String message = "Sub-emitter of \"" + effect.emitters().get(parent).name()
                    + "\": its births depend on that emitter's particles";
            emitters.get(parent).reasons.stream()
                    .filter(reason -> reason.module().equals(Modules.owner(SubEmitters.LIST)))
                    .forEach(reason -> findings.add(new Verdict.Finding(parent, reason, message)));
        }
        return new Verdict(List.copyOf(findings));
    }

    /** One for each emitter. */
    public List<Verdict> verdicts() {
        return IntStream.range(0, emitters.size()).mapToObj(this::verdict).collect(Lists.immutable());
    }

    /** The index of the emitter that is drawn at a place, counting from the back. */
    public int drawnAt(int place) {
        return drawOrder[place];
    }

    /** Whether the emitters that are sorted together by depth are to be drawn after a place. */
    public boolean endsSort(int place) {
        return sortEnds.get(place);
    }

    /** The emitters that sub-emitter links join to one, itself included. */
    public List<Integer> linkedSetOf(int emitter) {
        return linkedSets.stream()
                .filter(linked -> linked.contains(emitter))
                .findFirst()
                .get();
    }

    /** How long a birth among an emitter and those linked to it can go on mattering, through its particle, trail and descendants. */
    public long memoryOf(int emitter) {
        return timings.get(linkedSets.indexOf(linkedSetOf(emitter))).memory();
    }

    /** As {@link #firstRound}, for an emitter and those linked to it. */
    public long firstRoundOf(int emitter) {
        return timings.get(linkedSets.indexOf(linkedSetOf(emitter))).firstRound();
    }

    /** The most particles that any one emitter can have. */
    public int largestPool() {
        return largestPool;
    }

    /** Whether a listener can hear from its particles. */
    public boolean raisesEvents() {
        return raisesEvents;
    }

    /** Whether births go on until they are stopped. */
    public boolean loops() {
        return loops;
    }

    /** The last time before the longest first cycle starts over. */
    public long firstCycle() {
        return firstCycle;
    }

    /** A time by which every emitter has run one cycle and that cycle's particles have died. */
    public long firstRound() {
        return timings.stream()
                .mapToLong(LinkedTiming::firstRound)
                .filter(time -> time < Nanos.NEVER)
                .max()
                .orElse(0);
    }
}
