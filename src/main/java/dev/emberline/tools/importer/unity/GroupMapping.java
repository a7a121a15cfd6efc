package dev.emberline.tools.importer.unity;

import dev.emberline.math.Vec3;
import dev.emberline.tools.importer.draft.EffectDraft;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes a group of each GameObject that has systems below it. A group has only a position, so that its axes stay upright. */
final class GroupMapping {
    /** Deeper GameObjects join the deepest group. */
    private static final int DEEPEST = 8;

    /** A group's name and its place in the effect. */
    record Place(String group, Vec3 origin) {
        static final Place EFFECT = new Place("", Vec3.ZERO);
    }

    private final Hierarchy hierarchy;
    private final EffectDraft effect;
    private final Set<Long> parents = new HashSet<>();
    private final Map<Long, Place> groups = new HashMap<>();

    /** What holds every system is the effect itself, and needs no group. */
    GroupMapping(Hierarchy hierarchy, List<UnityObjects.Item> systems, EffectDraft effect) {
        this.hierarchy = hierarchy;
        this.effect = effect;
        List<List<Long>> lines = systems.stream()
                .map(system -> hierarchy.of(system.owner()).line())
                .toList();
        lines.forEach(line -> parents.addAll(line.subList(0, Math.max(0, line.size() - 1))));
        parents.removeIf(parent -> lines.stream().allMatch(line -> line.contains(parent)));
    }

    Place of(Hierarchy.Node node) {
        Place place = Place.EFFECT;
        for (long ancestor :
                node.line().stream().filter(parents::contains).limit(DEEPEST).toList()) {
            if (!groups.containsKey(ancestor) && effect.hasRoomForGroup()) {
                Vec3 origin = Matrix3.FLIP_Z.apply(hierarchy.of(ancestor).position());
                groups.put(
                        ancestor,
                        new Place(
                                effect.addGroup(hierarchy.name(ancestor), place.group, origin.minus(place.origin)),
                                origin));
            }
            place = groups.getOrDefault(ancestor, place);
        }
        return place;
    }
}
