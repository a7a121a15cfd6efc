package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An effect's emitters and groups as rows. A group stands where its first emitter does. A sub-emitter or a follower stands under
 * its first parent, if that is in the same group.
 */
public final class EffectTree {
    /** One row. */
    public record Row(Item item, int depth) {}

    private final Effect effect;
    private final Predicate<Item> open;
    private final int[] parents;
    private final List<Row> rows = new ArrayList<>();

    private EffectTree(Effect effect, Predicate<Item> open) {
        this.effect = effect;
        this.open = open;
        parents = IntStream.range(0, effect.emitters().size())
                .map(i -> effect.graph().parentsOf(i).stream()
                        .filter(parent -> effect.emitters()
                                .get(parent)
                                .group()
                                .equals(effect.emitters().get(i).group()))
                        .findFirst()
                        .orElse(-1))
                .toArray();
    }

    /** The rows, without what lies in groups that are not open. */
    public static List<Row> rows(Effect effect, Predicate<Item> open) {
        EffectTree tree = new EffectTree(effect, open);
        tree.addContents("", 0);
        return tree.rows;
    }

    private void addContents(String group, int depth) {
        Stream<Item> emitters =
                IntStream.range(0, parents.length).filter(i -> parents[i] < 0).mapToObj(Item::emitter);
        Stream.concat(emitters, IntStream.range(0, effect.groups().size()).mapToObj(Item::group))
                .filter(item -> item.parent(effect).equals(group))
                .map(item -> Map.entry(item, firstEmitter(effect, item)))
                .sorted(Map.Entry.comparingByValue())
                .forEach(entry -> add(entry.getKey(), depth));
    }

    /** The index of the first emitter that an item holds, or the number of emitters if it holds none. */
    static int firstEmitter(Effect effect, Item item) {
        return !item.isGroup()
                ? item.index()
                : IntStream.range(0, effect.emitters().size())
                        .filter(i -> item.holds(effect, i))
                        .findFirst()
                        .orElse(effect.emitters().size());
    }

    private void add(Item item, int depth) {
        rows.add(new Row(item, depth));
        if (!item.isGroup()) {
            IntStream.range(0, parents.length)
                    .filter(child -> parents[child] == item.index())
                    .forEach(child -> add(Item.emitter(child), depth + 1));
        } else if (open.test(item)) {
            addContents(item.name(effect), depth + 1);
        }
    }
}
