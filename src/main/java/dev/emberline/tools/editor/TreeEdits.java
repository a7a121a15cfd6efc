package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Group;
import dev.emberline.core.model.GroupLinks;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the gestures on some rows of the emitter list mean. */
public final class TreeEdits {
    private TreeEdits() {}

    /** Selects as a click does: with the toggle key it adds or removes the row, and with the range key it takes all up to it. */
    public static void click(Document document, Item item, boolean toggles, boolean ranges) {
        List<Item> selected = document.selected(),
                order = document.rows().stream().map(EffectTree.Row::item).toList();
        int anchor = selected.isEmpty() ? -1 : order.indexOf(selected.get(0)), end = order.indexOf(item);
        if (ranges && anchor >= 0) {
            document.select(Stream.concat(
                            Stream.of(selected.get(0)),
                            order.subList(Math.min(anchor, end), Math.max(anchor, end) + 1).stream())
                    .toList());
        } else if (toggles) {
            document.select(
                    selected.contains(item)
                            ? Lists.removed(selected, selected.indexOf(item))
                            : Lists.appended(selected, item));
        } else {
            document.select(List.of(item));
        }
    }

    /** Such as "smoke", or "3 items", for the name of a step. */
    static String describe(Document document, List<Item> items) {
        return items.size() == 1 ? items.get(0).name(document.effect()) : items.size() + " items";
    }

    /** Inserts a part, and selects it. */
    static void insert(Document document, String step, Effect part, int at) {
        List<Item> added = new ArrayList<>();
        if (document.edit(step, effect -> {
            Parts.Inserted inserted = Parts.insert(effect, part, at);
            added.addAll(inserted.items());
            return inserted.effect();
        })) {
            document.select(added);
        }
    }

    /** Inserts a part at the end, in the selected group or in that of the selected emitter. */
    static void add(Document document, String step, Effect part) {
        String group = currentGroup(document);
        insert(
                document,
                step,
                GroupLinks.relink(
                        part,
                        name -> name,
                        name -> name.isEmpty() && part.groupTree().indexOf(group) < 0 ? group : name),
                document.effect().emitters().size());
    }

    /** The group that new things go into. One that stands for a file passes them on to the group that it lies in. */
    static String currentGroup(Document document) {
        Effect effect = document.effect();
        return document.selected().stream()
                .findFirst()
                .map(item -> item.isGroup() && effect.groups().get(item.index()).isDefault(Group.EFFECT)
                        ? item.name(effect)
                        : item.parent(effect))
                .orElse("");
    }

    public static void duplicate(Document document, List<Item> items) {
        Effect effect = document.effect();
        int after = Parts.withContents(effect, items).stream()
                .filter(item -> !item.isGroup())
                .mapToInt(item -> item.index() + 1)
                .max()
                .orElse(effect.emitters().size());
        insert(document, "Duplicate " + describe(document, items), Parts.extract(effect, items), after);
    }

    public static void remove(Document document, List<Item> items) {
        document.edit("Delete " + describe(document, items), effect -> Parts.remove(effect, items));
        document.select(items.stream().limit(1).filter(item -> !item.isGroup()).toList());
    }

    public static boolean rename(Document document, Item item, String name) {
        if (item.named(document.effect(), name.strip()).isEmpty()) {
            document.visibility.alias(item, name.strip());
        }
        return document.edit(
                item.isGroup() ? "Rename group" : "Rename emitter", effect -> Parts.rename(effect, item, name.strip()));
    }

    /** Switches some items off, or on if the first is off. */
    public static void toggleEnabled(Document document, List<Item> items) {
        boolean on = !items.get(0).isEnabled(document.effect());
        document.edit(
                (on ? "Enable " : "Disable ") + describe(document, items), effect -> withEnabled(effect, items, on));
    }

    static Effect withEnabled(Effect effect, List<Item> items, boolean on) {
        return withAll(effect, items, Emitter.ENABLED, Group.ENABLED, on);
    }

    private static <T> Effect withAll(
            Effect effect, Collection<Item> items, Param<Emitter, T> ofEmitter, Param<Group, T> ofGroup, T value) {
        Effect changed = effect;
        for (Item item : items) {
            changed = item.with(changed, ofEmitter, ofGroup, value);
        }
        return changed;
    }

    /** Puts some items, with their sub-emitters and followers, into a new group where the first of them is; and selects that. */
    public static void group(Document document, List<Item> items) {
        Effect effect = document.effect();
        String name = freeGroupName(effect, "group"),
                parent =
                        Parts.outermost(effect, items).stream()
                                .findFirst()
                                .map(item -> item.parent(effect))
                                .orElse("");
        if (document.edit(
                items.isEmpty() ? "Add group" : "Group " + describe(document, items),
                old -> into(
                        old.with(
                                Effect.GROUPS,
                                Lists.appended(old.groups(), Group.named(name).with(Group.GROUP, parent))),
                        items,
                        name))) {
            document.select(List.of(Item.group(effect.groups().size())));
        }
    }

    static String freeGroupName(Effect effect, String wanted) {
        return EmitterEdits.freeName(wanted, taken -> effect.groupTree().indexOf(taken) >= 0);
    }

    private static Effect into(Effect effect, List<Item> items, String group) {
        return withAll(
                effect, Parts.outermost(effect, Parts.withChildren(effect, items)), Emitter.GROUP, Group.GROUP, group);
    }

    /** Moves some items into a group, or for the empty name out of all groups. They keep their values, and so move with it. */
    public static void moveInto(Document document, List<Item> items, String group) {
        document.edit("Move " + describe(document, items), effect -> into(effect, items, group));
    }

    /** Moves some items to just before or after another, and into its group. Emitters are drawn in that order. */
    public static void moveBeside(Document document, List<Item> items, Item other, boolean after) {
        Effect effect = document.effect();
        Set<Item> moved = Parts.withContents(effect, items);
        if (moved.contains(other)) {
            return;
        }
        int place = !after
                ? EffectTree.firstEmitter(effect, other)
                : IntStream.range(0, effect.emitters().size())
                        .filter(i -> other.holds(effect, i))
                        .map(i -> i + 1)
                        .max()
                        .orElse(effect.emitters().size());
        List<Integer> order = IntStream.range(0, effect.emitters().size())
                .boxed()
                .sorted(Comparator.comparing(i -> moved.contains(Item.emitter(i)) ? 1 : i < place ? 0 : 2))
                .toList();
        if (document.edit("Reorder emitters", old -> {
            Effect placed = into(old, items, other.parent(old));
            return placed.withEmitters(
                    order.stream().map(placed.emitters()::get).toList());
        })) {
            document.select(items.stream()
                    .map(item -> item.isGroup() ? item : Item.emitter(order.indexOf(item.index())))
                    .toList());
        }
    }

    /** Moves some items past the row before them or after them that is at their level. */
    public static void shift(Document document, List<Item> items, int direction) {
        Effect effect = document.effect();
        List<EffectTree.Row> rows = document.rows();
        int depth = rows.stream()
                .filter(row -> row.item().equals(items.get(0)))
                .mapToInt(EffectTree.Row::depth)
                .findFirst()
                .orElse(0);
        List<Item> level = rows.stream()
                .filter(row -> row.depth() == depth
                        && row.item().parent(effect).equals(items.get(0).parent(effect)))
                .map(EffectTree.Row::item)
                .toList();
        int next = level.indexOf(items.get(0));
        while (next >= 0 && next < level.size() && items.contains(level.get(next))) {
            next += direction;
        }
        if (next >= 0 && next < level.size()) {
            moveBeside(document, items, level.get(next), direction > 0);
        }
    }
}
