package dev.emberline.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Which emitters are sub-emitters of which, by index. It is worked out in one pass, for code that asks about every emitter.
 * A link to a name that no emitter has is left out.
 */
public final class Genealogy {
    private final Map<String, Integer> indices = new HashMap<>();
    private final List<List<Integer>> children = new ArrayList<>();
    private final List<List<Integer>> parents = new ArrayList<>();

    public Genealogy(Effect effect) {
        for (Emitter emitter : effect.emitters()) {
            indices.putIfAbsent(emitter.name(), parents.size());
            parents.add(new ArrayList<>());
        }
        for (Emitter emitter : effect.emitters()) {
            List<Integer> below = emitter.children().stream()
                    .map(this::indexOf)
                    .filter(child -> child >= 0)
                    .distinct()
                    .toList();
            below.forEach(child -> parents.get(child).add(children.size()));
            children.add(below);
        }
    }

    /** The first emitter with a name, or −1. */
    public int indexOf(String name) {
        return indices.getOrDefault(name, -1);
    }

    /** Each once, in the order of their links. */
    public List<Integer> childrenOf(int emitter) {
        return children.get(emitter);
    }

    /** Each once, in the order of the effect. */
    public List<Integer> parentsOf(int emitter) {
        return Collections.unmodifiableList(parents.get(emitter));
    }
}
