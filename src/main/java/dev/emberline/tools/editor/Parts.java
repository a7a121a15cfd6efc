package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.EmitterLinks;
import dev.emberline.core.model.GroupLinks;
import dev.emberline.core.model.ModelLinks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes some of an effect's emitters and groups out as an effect of their own, and puts such a part into another. */
final class Parts {
    /** An effect with a part added, and the items that were at the top of that part. */
    record Inserted(Effect effect, List<Item> items) {}

    private Parts() {}

    /** Some items and all that lies in those of them that are groups. */
    static Set<Item> withContents(Effect effect, Collection<Item> items) {
        return all(effect)
                .filter(item -> items.contains(item)
                        || items.stream()
                                .anyMatch(outer -> outer.isGroup()
                                        && effect.groupTree().isWithin(item.parent(effect), outer.name(effect))))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Some items with the sub-emitters and followers of those that are emitters, to any depth. */
    static Set<Item> withChildren(Effect effect, Collection<Item> items) {
        Set<Item> all = new LinkedHashSet<>(items);
        items.stream()
                .filter(item -> !item.isGroup())
                .forEach(item -> all.addAll(withChildren(
                        effect,
                        effect.graph().childrenOf(item.index()).stream()
                                .map(Item::emitter)
                                .filter(child -> !all.contains(child))
                                .toList())));
        return all;
    }

    /** Those of some items that lie in none of the others. */
    static List<Item> outermost(Effect effect, Collection<Item> items) {
        return items.stream()
                .filter(item -> items.stream()
                        .noneMatch(outer -> outer.isGroup()
                                && effect.groupTree().isWithin(item.parent(effect), outer.name(effect))))
                .toList();
    }

    private static Stream<Item> all(Effect effect) {
        return Stream.concat(
                IntStream.range(0, effect.emitters().size()).mapToObj(Item::emitter),
                IntStream.range(0, effect.groups().size()).mapToObj(Item::group));
    }

    /** Some items with their contents and models. They may still name emitters and groups that are left behind. */
    static Effect extract(Effect effect, Collection<Item> items) {
        Set<Item> whole = withContents(effect, items);
        List<Emitter> emitters = whole.stream()
                .filter(item -> !item.isGroup())
                .map(item -> effect.emitters().get(item.index()))
                .toList();
        return Effect.of("")
                .withEmitters(emitters)
                .with(
                        Effect.GROUPS,
                        whole.stream()
                                .filter(Item::isGroup)
                                .map(item -> effect.groups().get(item.index()))
                                .toList())
                .with(
                        Effect.MODELS,
                        emitters.stream()
                                .flatMap(each -> ModelLinks.usedBy(effect, each.modules()).stream())
                                .distinct()
                                .toList());
    }

    /** A part that names nothing but what it holds. */
    static Effect closed(Effect part) {
        Effect grouped =
                GroupLinks.relink(part, name -> name, name -> part.groupTree().indexOf(name) < 0 ? "" : name);
        return EmitterLinks.relink(
                grouped, name -> Optional.of(name).filter(known -> part.indexOf(known) >= 0 || part.isNested(known)));
    }

    /** Removes some items, their contents, and the references to them. */
    static Effect remove(Effect effect, Collection<Item> items) {
        Set<Item> gone = withContents(effect, items);
        Effect left = effect.withEmitters(IntStream.range(0, effect.emitters().size())
                        .filter(i -> !gone.contains(Item.emitter(i)))
                        .mapToObj(effect.emitters()::get)
                        .toList())
                .with(
                        Effect.GROUPS,
                        IntStream.range(0, effect.groups().size())
                                .filter(i -> !gone.contains(Item.group(i)))
                                .mapToObj(effect.groups()::get)
                                .toList());
        return closed(left);
    }

    /** Inserts a part's emitters at an index, under free names and with seeds of their own, and keeps the links within it. */
    static Inserted insert(Effect effect, Effect given, int at) {
        ModelEdits.Added added = ModelEdits.add(effect, given.models());
        Effect part =
                withFreeNames(effect, given.withEachEmitter(emitter -> emitter.with(added.relink(emitter.modules()))));
        List<Emitter> emitters = new ArrayList<>(effect.emitters());
        for (int i = 0; i < part.emitters().size(); i++) {
            Set<Integer> seeds = emitters.stream()
                    .map(emitter -> emitter.settings().get(Emitter.SEED))
                    .collect(Collectors.toSet());
            int seed = IntStream.iterate(0, next -> next + 1)
                    .filter(next -> !seeds.contains(next))
                    .findFirst()
                    .orElseThrow();
            emitters.add(at + i, part.emitters().get(i).with(Emitter.SEED, seed));
        }
        List<Item> top = EffectTree.rows(
                        GroupLinks.relink(
                                part, name -> name, name -> part.groupTree().indexOf(name) < 0 ? "" : name),
                        any -> false)
                .stream()
                .filter(row -> row.depth() == 0)
                .map(row -> new Item(
                        row.item().isGroup(),
                        row.item().index()
                                + (row.item().isGroup() ? effect.groups().size() : at)))
                .toList();
        return new Inserted(
                added.effect()
                        .withEmitters(emitters)
                        .with(
                                Effect.GROUPS,
                                Stream.concat(effect.groups().stream(), part.groups().stream())
                                        .toList()),
                top);
    }

    private static Effect withFreeNames(Effect effect, Effect given) {
        Effect part = given;
        for (Item item : all(given).toList()) {
            Effect others = part;
            String own = item.name(part);
            String name = EmitterEdits.freeName(
                    own,
                    taken -> item.named(effect, taken).isPresent()
                            || (!taken.equals(own) && item.named(others, taken).isPresent()));
            part = rename(part, item, name);
        }
        return part;
    }

    static Effect rename(Effect effect, Item item, String name) {
        return item.isGroup()
                ? GroupLinks.rename(effect, item.name(effect), name)
                : EmitterLinks.rename(effect, item.index(), name);
    }
}
