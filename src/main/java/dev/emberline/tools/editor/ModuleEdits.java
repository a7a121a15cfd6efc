package dev.emberline.tools.editor;

import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Replaces a module's values. The comments and unknown keys that its file gave it stay where they are. */
public final class ModuleEdits {
    private ModuleEdits() {}

    public static <M> void reset(Document document, int emitter, ModuleType<M> type) {
        document.editModules(
                "Reset " + type.label(),
                emitter,
                modules -> withValues(modules, type, type.section().defaults()));
    }

    static <M> ModuleSet withValues(ModuleSet modules, ModuleType<M> type, Settings<M> values) {
        return modules.with(type, withComments(values, modules.get(type)));
    }

    /**
     * A list's items take the comments of those that they replace. Settings that had none keep those that come with the
     * values.
     */
    @SuppressWarnings("unchecked") // a parameter of a list kind holds a list of settings
    private static <M, I> Settings<M> withComments(Settings<M> values, Settings<M> old) {
        Map<String, String> unknown = new LinkedHashMap<>(old.unknown());
        unknown.putAll(values.unknown());
        Settings<M> result =
                values.withUnknown(unknown).withAnnotations((old.annotations().isEmpty() ? values : old).annotations());
        for (Param<M, ?> param : old.section().params()) {
            if (param.kind() instanceof Kind.Items<?>) {
                Param<M, List<Settings<I>>> list = (Param<M, List<Settings<I>>>) param;
                List<Settings<I>> items = new ArrayList<>(values.get(list));
                for (int i = 0; i < Math.min(items.size(), old.get(list).size()); i++) {
                    items.set(i, withComments(items.get(i), old.get(list).get(i)));
                }
                result = result.with(list, List.copyOf(items));
            }
        }
        return result;
    }
}
