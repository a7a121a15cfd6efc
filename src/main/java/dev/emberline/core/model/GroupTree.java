package dev.emberline.core.model;

import dev.emberline.core.math.PosePath;
import dev.emberline.core.module.Recolor;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Which groups lie in which, by name. The empty name, and any that no group has, stands for the effect itself. */
public final class GroupTree {
    private final Map<String, Integer> indices = new HashMap<>();
    private final Map<String, PosePath> paths = new ConcurrentHashMap<>();
    private final List<Settings<Group>> groups;
    private final Recolor whole;

    GroupTree(Settings<Effect> effect) {
        groups = effect.get(Effect.GROUPS);
        whole = Effect.RECOLOR.of(effect);
        for (int i = 0; i < groups.size(); i++) {
            indices.putIfAbsent(groups.get(i).get(Group.NAME), i);
        }
        indices.remove("");
    }

    /** The first group with a name, or −1. */
    public int indexOf(String name) {
        return indices.getOrDefault(name, -1);
    }

    /** A group and those that it lies in, from the inside out. It ends one past the limit on depth, as a cycle does. */
    public List<Settings<Group>> chain(String name) {
        List<Settings<Group>> chain = new ArrayList<>();
        for (int at = indexOf(name);
                at >= 0 && chain.size() <= EffectLimits.DEEPEST;
                at = indexOf(groups.get(at).get(Group.GROUP))) {
            chain.add(groups.get(at));
        }
        return chain;
    }

    /** Whether one group is another, or lies in it at any depth. */
    public boolean isWithin(String inner, String outer) {
        return chain(inner).stream().anyMatch(group -> group.get(Group.NAME).equals(outer));
    }

    public boolean isEnabled(String name) {
        return chain(name).stream().allMatch(group -> group.get(Group.ENABLED));
    }

    /** How a group's colours are changed: by itself, by those that it lies in, and by the effect. */
    public Recolor recolor(String name) {
        return chain(name).stream().map(Group.RECOLOR::of).reduce(whole, Recolor::then);
    }

    public PosePath path(String name) {
        PosePath path = PosePath.ROOT;
        List<Settings<Group>> chain = chain(name);
        for (int i = chain.size() - 1; i >= 0; i--) {
            Settings<Group> group = chain.get(i);
            PosePath parent = path;
            path = paths.computeIfAbsent(group.get(Group.NAME), first -> Group.path(group, parent));
        }
        return path;
    }

    /** All that decides where a group is and when, and nothing else. */
    public List<?> motionOf(String name) {
        return chain(name).stream()
                .map(group -> Stream.of(
                                Group.POSITION,
                                Group.ROTATION,
                                Group.SCALE,
                                Group.DELAY,
                                Group.SPEED,
                                Group.KEYS,
                                Group.LOOP)
                        .<Object>map(group::get)
                        .collect(Lists.immutable()))
                .collect(Lists.immutable());
    }
}
