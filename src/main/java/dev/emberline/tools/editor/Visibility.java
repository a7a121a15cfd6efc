package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which emitters and groups the preview leaves out, and which groups are folded away. It goes by names, so undo leaves it alone. */
public final class Visibility {
    private record Name(boolean isGroup, String text) {}

    private final Document document;
    private final Set<Name> hidden = new HashSet<>(), solo = new HashSet<>(), folded = new HashSet<>();

    Visibility(Document document) {
        this.document = document;
    }

    private Name nameOf(Item item) {
        return new Name(item.isGroup(), item.name(document.effect()));
    }

    public boolean isHidden(Item item) {
        return hidden.contains(nameOf(item));
    }

    public boolean isSolo(Item item) {
        return solo.contains(nameOf(item));
    }

    public boolean isOpen(Item item) {
        return !folded.contains(nameOf(item));
    }

    /** Hides some items, or shows them if the first is hidden. */
    public void toggleHidden(List<Item> items) {
        set(hidden, items, !isHidden(items.get(0)));
    }

    /** Shows some items alone, or everything again if the first is soloed. */
    public void toggleSolo(List<Item> items) {
        boolean on = !isSolo(items.get(0));
        solo.clear();
        set(solo, items, on);
    }

    public void toggleOpen(Item group) {
        set(folded, List.of(group), isOpen(group));
    }

    private void set(Set<Name> names, List<Item> items, boolean on) {
        items.stream().map(this::nameOf).forEach(on ? names::add : names::remove);
        document.changed.fire();
    }

    /** Lets an item keep its state under a name that it is about to get. */
    void alias(Item item, String name) {
        Stream.of(hidden, solo, folded)
                .filter(names -> names.contains(nameOf(item)))
                .forEach(names -> names.add(new Name(item.isGroup(), name)));
    }

    /** The emitters left out of the picture, nested ones included. They still run, so that their sub-emitters do. */
    public Set<Integer> undrawn() {
        Effect effect = document.played();
        List<Item> alone = items(solo), away = items(hidden);
        return IntStream.range(0, effect.emitters().size())
                .filter(i -> alone.isEmpty()
                        ? away.stream().anyMatch(item -> item.holds(effect, i))
                        : alone.stream().noneMatch(item -> item.holds(effect, i)))
                .boxed()
                .collect(Collectors.toUnmodifiableSet());
    }

    private List<Item> items(Set<Name> names) {
        return names.stream()
                .flatMap(name -> new Item(name.isGroup(), 0).named(document.effect(), name.text()).stream())
                .toList();
    }
}
