package dev.emberline.tools.editor;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Pose;
import dev.emberline.core.math.PosePath;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Group;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.math.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Moving a group in space and in time. Once it has keys for a value, changing that value sets a key at the playhead. */
public final class GroupEdits {
    private static final Map<Param<Group, ?>, Param<Group.Key, ? extends Optional<?>>> KEYED = Map.of(
            Group.POSITION, Group.Key.POSITION, Group.ROTATION, Group.Key.ROTATION, Group.SCALE, Group.Key.SCALE);

    private GroupEdits() {}

    public static PosePath path(Document document, int group) {
        return document.played().groupTree().path(Item.group(group).name(document.effect()));
    }

    /** The group's position at the playhead, or with {@code first} 3 its angles, in the group that it lies in. */
    static Vec3 own(Document document, int group, int first) {
        Effect effect = document.effect();
        long time = document.playback.time();
        PosePath path = effect.groupTree().path(Item.group(group).name(effect));
        return Handles.tidy(new Vec3(path.own(first, time), path.own(first + 1, time), path.own(first + 2, time)));
    }

    /** Sets a key for the group's present position at the playhead. */
    public static void addKey(Document document, int group) {
        Vec3 position = own(document, group, 0);
        double time = keyTime(document, group);
        document.edit(
                "Set key", effect -> effect.withGroup(group, old -> withKey(old, time, Group.Key.POSITION, position)));
    }

    /** What gives a group a position or angles. */
    static UnaryOperator<Settings<Group>> placing(
            Document document,
            int group,
            Param<Group, Vec3> fixed,
            Param<Group.Key, Optional<Vec3>> keyed,
            Vec3 value) {
        double time = keyTime(document, group);
        return old -> isKeyed(old.get(Group.KEYS), fixed) ? withKey(old, time, keyed, value) : old.with(fixed, value);
    }

    /** Whether a parameter is one of the selected group's, and its keys take its place. */
    static boolean isKeyed(Document document, Param<?, ?> param) {
        return document.selectedGroup()
                .filter(group -> isKeyed(document.effect().groups().get(group).get(Group.KEYS), param))
                .isPresent();
    }

    private static boolean isKeyed(List<Settings<Group.Key>> keys, Param<?, ?> param) {
        Param<Group.Key, ? extends Optional<?>> keyed = KEYED.get(param);
        return keyed != null && keys.stream().anyMatch(key -> key.get(keyed).isPresent());
    }

    private static double keyTime(Document document, int group) {
        return MarkerEdits.tidy(path(document, group).keyTime(document.playback.time()));
    }

    private static Settings<Group> withKey(
            Settings<Group> group, double time, Param<Group.Key, Optional<Vec3>> part, Vec3 value) {
        List<Settings<Group.Key>> keys = group.get(Group.KEYS);
        int at = (int)
                keys.stream().takeWhile(key -> key.get(Group.Key.TIME) < time).count();
        boolean exists = at < keys.size() && keys.get(at).get(Group.Key.TIME) == time;
        return group.with(
                Group.KEYS,
                exists
                        ? Lists.replaced(keys, at, keys.get(at).with(part, Optional.of(value)))
                        : Lists.inserted(
                                keys,
                                at,
                                Group.Key.SECTION
                                        .defaults()
                                        .with(Group.Key.TIME, time)
                                        .with(part, Optional.of(value))));
    }

    public static void removeKey(Document document, int group, int key) {
        document.edit(
                "Remove key",
                effect -> effect.withGroup(group, old -> old.changed(Group.KEYS, keys -> Lists.removed(keys, key))));
    }

    /** Some points of the way that a group's origin takes through the effect while its own keys run. */
    public static List<Vec3> route(Document document, int group) {
        PosePath path = path(document, group);
        double from = path.timeAt(0),
                to = path.timeAt(Group.lastKey(document.effect().groups().get(group)));
        return !path.moves || !(to > from && Double.isFinite(to))
                ? List.of()
                : IntStream.rangeClosed(0, 128)
                        .mapToObj(i -> originAt(path, Numbers.mix(from, to - 1e-6, i / 128.0)))
                        .toList();
    }

    /** Where its origin is at each key. */
    public static List<Vec3> keyPlaces(Document document, int group) {
        PosePath path = path(document, group);
        return document.effect().groups().get(group).get(Group.KEYS).stream()
                .map(key -> originAt(path, path.timeAt(key.get(Group.Key.TIME))))
                .toList();
    }

    private static Vec3 originAt(PosePath path, double seconds) {
        return path.place(new Pose(), Nanos.of(seconds)).point(Vec3.ZERO);
    }
}
