package dev.emberline.core.model;

import dev.emberline.core.param.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Which emitters are sub-emitters or followers of which, by index.  A link to a name that no emitter has is left out.
 */
public final class SubEmitterGraph {
    private final Map<String, Integer> indices = new HashMap<>();
    private final List<List<Integer>> children = new ArrayList<>();
    private final List<List<Integer>> parents = new ArrayList<>();
    private final BitSet subEmitters = new BitSet();
    private final int[] leaders;

    SubEmitterGraph(List<Emitter> emitters) {
        for (Emitter emitter : emitters) {
            indices.putIfAbsent(emitter.name(), parents.size());
            parents.add(new ArrayList<>());
        }
        leaders = emitters.stream()
                .mapToInt(emitter -> emitter.leader().isEmpty() ? -1 : indexOf(emitter.leader()))
                .toArray();
        for (Emitter emitter : emitters) {
            int parent = children.size();
            int[] linked = emitter.children().stream()
                    .mapToInt(this::indexOf)
                    .filter(child -> child >= 0)
                    .toArray();
            IntStream.of(linked).forEach(subEmitters::set);
            List<Integer> below = IntStream.concat(
                            IntStream.of(linked),
                            IntStream.range(0, leaders.length).filter(i -> leaders[i] == parent))
                    .distinct()
                    .boxed()
                    .collect(Lists.immutable());
            below.forEach(child -> parents.get(child).add(parent));
            children.add(below);
        }
    }

    /** The first emitter with a name, or −1. */
    int indexOf(String name) {
        return indices.getOrDefault(name, -1);
    }

    public boolean isSubEmitter(int emitter) {
        return subEmitters.get(emitter);
    }

    /** The emitter that one follows, or −1. */
    public int leaderOf(int emitter) {
        return leaders[emitter];
    }

    /** Each once: the sub-emitters in the order of their links, and then the followers. */
    public List<Integer> childrenOf(int emitter) {
        return children.get(emitter);
    }

    /** Each once, in the order of the effect. */
    public List<Integer> parentsOf(int emitter) {
        return Collections.unmodifiableList(parents.get(emitter));
    }

    /** The sets of emitters that links join, each with its parents before their children. There must be no cycle. */
    public List<List<Integer>> linkedSets() {
        int[] set = IntStream.range(0, parents.size()).toArray();
        Set<Integer> parentsFirst = new LinkedHashSet<>();
        for (int i = 0; i < set.length; i++) {
            addAfterParents(i, parentsFirst);
            for (int parent : parents.get(i)) {
                int merged = set[i], into = set[parent];
                Arrays.setAll(set, member -> set[member] == merged ? into : set[member]);
            }
        }
        return List.copyOf(parentsFirst.stream()
                .collect(Collectors.groupingBy(member -> set[member], LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    private void addAfterParents(int emitter, Set<Integer> order) {
        if (!order.contains(emitter)) {
            parents.get(emitter).forEach(parent -> addAfterParents(parent, order));
            order.add(emitter);
        }
    }
}
