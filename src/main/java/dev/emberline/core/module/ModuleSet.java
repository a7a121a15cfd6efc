package dev.emberline.core.module;

import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Modules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The modules of one emitter with their settings. It is immutable, and always has the required ones. */
public final class ModuleSet {
    public static final ModuleSet MINIMAL = new ModuleSet(Modules.REQUIRED.stream()
            .collect(Collectors.<ModuleType<?>, ModuleType<?>, Settings<?>>toMap(
                    type -> type, type -> type.section().defaults())));

    private final Map<ModuleType<?>, Settings<?>> settings;

    private ModuleSet(Map<ModuleType<?>, Settings<?>> settings) {
        this.settings = settings;
    }

    /** The modules that are present, in the order of {@link Modules#ALL}. */
    public List<ModuleType<?>> types() {
        return Modules.ALL.stream().filter(settings::containsKey).collect(Lists.immutable());
    }

    public boolean has(ModuleType<?> type) {
        return settings.containsKey(type);
    }

    public <M> boolean isOn(ModuleType<M> type) {
        return has(type) && get(type).get(type.enabled());
    }

    /** A module's settings, or its defaults if it is absent. */
    @SuppressWarnings("unchecked") // with() stores only Settings<M> under a ModuleType<M>
    public <M> Settings<M> get(ModuleType<M> type) {
        return has(type)
                ? (Settings<M>) Objects.requireNonNull(settings.get(type))
                : type.section().defaults();
    }

    /** A module's settings if it is on, or else its defaults. */
    public <M> Settings<M> effective(ModuleType<M> type) {
        return isOn(type) ? get(type) : type.section().defaults();
    }

    public <M, T> T get(Param<M, T> param) {
        return get(Modules.owner(param)).get(param);
    }

    public <M> ModuleSet with(ModuleType<M> type, Settings<M> value) {
        Map<ModuleType<?>, Settings<?>> changed = new HashMap<>(settings);
        changed.put(type, value);
        return new ModuleSet(changed);
    }

    /** A copy with one value replaced, and its module added if need be. */
    public <M, T> ModuleSet with(Param<M, T> param, T value) {
        ModuleType<M> type = Modules.owner(param);
        return with(type, get(type).with(param, value));
    }

    /** A copy with a module added if need be, and switched on or off. */
    public <M> ModuleSet switched(ModuleType<M> type, boolean on) {
        return with(type, get(type).with(type.enabled(), on));
    }

    /** A copy with a module removed, or reset if it is required. */
    public ModuleSet without(ModuleType<?> type) {
        Map<ModuleType<?>, Settings<?>> changed = new HashMap<>(settings);
        changed.remove(type);
        MINIMAL.settings.forEach(changed::putIfAbsent);
        return new ModuleSet(changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ModuleSet that && settings.equals(that.settings);
    }

    @Override
    public int hashCode() {
        return settings.hashCode();
    }

    @Override
    public String toString() {
        return types().stream().map(settings::get).collect(Lists.immutable()).toString();
    }
}
