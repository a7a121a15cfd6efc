package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Group;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import java.util.Optional;

/** An emitter or a group of a document, by its index. */
public record Item(boolean isGroup, int index) {
    public static Item emitter(int index) {
        return new Item(false, index);
    }

    public static Item group(int index) {
        return new Item(true, index);
    }

    /** The one of this kind that has a name, if there is one. */
    public Optional<Item> named(Effect effect, String name) {
        return Optional.of(new Item(isGroup, isGroup ? effect.groupTree().indexOf(name) : effect.indexOf(name)))
                .filter(item -> item.isIn(effect));
    }

    public boolean isIn(Effect effect) {
        return index >= 0 && index < (isGroup ? effect.groups() : effect.emitters()).size();
    }

    public String name(Effect effect) {
        return isGroup
                ? effect.groups().get(index).get(Group.NAME)
                : effect.emitters().get(index).name();
    }

    /** Its name in a row. What has been unpacked is named after its group, which the rows above it show already. */
    public String label(Effect effect) {
        String name = name(effect);
        for (int end = name.lastIndexOf('/'); end > 0; end = name.lastIndexOf('/', end - 1)) {
            if (effect.groupTree().indexOf(name.substring(0, end)) >= 0
                    && effect.groupTree().isWithin(parent(effect), name.substring(0, end))) {
                return name.substring(end + 1);
            }
        }
        return name;
    }

    /** The name of the group that it lies in. */
    public String parent(Effect effect) {
        return isGroup
                ? effect.groups().get(index).get(Group.GROUP)
                : effect.emitters().get(index).group();
    }

    public boolean isEnabled(Effect effect) {
        return isGroup
                ? effect.groups().get(index).get(Group.ENABLED)
                : effect.emitters().get(index).enabled();
    }

    /** Whether it is an emitter, or a group that the emitter lies in at any depth. */
    public boolean holds(Effect effect, int emitter) {
        return isGroup
                ? effect.groupTree().isWithin(effect.emitters().get(emitter).group(), name(effect))
                : index == emitter;
    }

    /** The effect with one setting of it changed, which emitters and groups both have. */
    <T> Effect with(Effect effect, Param<Emitter, T> ofEmitter, Param<Group, T> ofGroup, T value) {
        return isGroup
                ? effect.withGroup(index, group -> group.with(ofGroup, value))
                : effect.withEmitters(Lists.replaced(
                        effect.emitters(), index, effect.emitters().get(index).with(ofEmitter, value)));
    }
}
