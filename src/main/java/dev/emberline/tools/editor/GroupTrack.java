package dev.emberline.tools.editor;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.PosePath;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Group;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Settings;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A group on the timeline, in seconds of the effect's time, and what dragging its keys means.
 *
 * @param end when its keys and the first round of all that is in it are over
 */
public record GroupTrack(int index, Settings<Group> group, PosePath path, double end, boolean loops) {
    public static GroupTrack of(Document document, int index) {
        Effect effect = document.played();
        Settings<Group> group = effect.groups().get(index);
        PosePath path = GroupEdits.path(document, index);
        List<Integer> members = IntStream.range(0, effect.emitters().size())
                .filter(i -> Item.group(index).holds(effect, i) && document.compiled(i).enabled)
                .boxed()
                .toList();
        double end = members.stream()
                .mapToDouble(i -> Nanos.seconds(document.compiled().firstRoundOf(i)))
                .reduce(path.timeAt(Group.lastKey(group)), Math::max);
        return new GroupTrack(
                index,
                group,
                path,
                end,
                members.stream()
                        .anyMatch(i -> !document.compiled(i).isChild
                                && document.compiled(i).clock.looping()));
    }

    public double start() {
        return path.start;
    }

    public List<Double> keys() {
        return group.get(Group.KEYS).stream()
                .map(key -> path.timeAt(key.get(Group.Key.TIME)))
                .toList();
    }

    public void dragKey(Document document, int key, double seconds) {
        List<Settings<Group.Key>> keys = group.get(Group.KEYS);
        List<Settings<Group.Key>> moved = Lists.replaced(
                keys,
                key,
                keys.get(key).changed(Group.Key.TIME, time -> MarkerEdits.tidy(time + seconds * path.speed)));
        document.edit(
                "Move key",
                effect -> effect.withGroup(
                        index,
                        old -> old.with(
                                Group.KEYS,
                                moved.stream()
                                        .sorted(Comparator.comparing(each -> each.get(Group.Key.TIME)))
                                        .toList())));
    }
}
