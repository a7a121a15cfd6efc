package dev.emberline.tools.editor;

import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Group;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.math.Vec3;
import dev.emberline.modules.SubEmitters;
import java.util.List;

/** Passes an edit in the inspector on to the other selected emitters or groups. */
final class SharedEdits {
    private SharedEdits() {}

    /** Other settings with each value that an edit has changed. Of a vector, only the changed components are passed on. */
    static <M> Settings<M> passOn(Settings<M> before, Settings<M> after, Settings<M> other) {
        Settings<M> changed = other;
        for (Param<M, ?> param : before.section().params()) {
            changed = passOn(param, before, after, changed);
        }
        return changed;
    }

    private static <M, T> Settings<M> passOn(
            Param<M, T> param, Settings<M> before, Settings<M> after, Settings<M> other) {
        // A sub-emitter that is added to one emitter is that emitter's alone.
        if (before.get(param).equals(after.get(param))
                || List.of(Group.NAME, Emitter.NAME, SubEmitters.LIST).contains(param)) {
            return other;
        }
        if (before.get(param) instanceof Vec3 old
                && after.get(param) instanceof Vec3 now
                && other.get(param) instanceof Vec3 own) {
            Vec3 merged = own;
            for (int c = 0; c < 3; c++) {
                merged = old.get(c) == now.get(c) ? merged : merged.with(c, now.get(c));
            }
            @SuppressWarnings("unchecked") // its values are vectors
            T value = (T) merged;
            return other.with(param, value);
        }
        return other.with(param, after.get(param));
    }
}
