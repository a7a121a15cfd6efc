package dev.emberline.core.module;

import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import java.util.List;
import java.util.function.BiConsumer;

/** A module as the rest of the program sees it: its parameters, and how it compiles. */
public final class ModuleType<M> {
    private final Section<M> section;
    private final Param<M, Boolean> enabled;
    private final String help;
    private final BiConsumer<Settings<M>, EmitterBuilder> compiler;

    public ModuleType(
            String key, String help, List<Param<M, ?>> params, BiConsumer<Settings<M>, EmitterBuilder> compiler) {
        this.enabled = Param.flag("enabled", true).help("A module that is off keeps its settings.");
        this.section = new Section<>(key, Names.label(key), Lists.inserted(params, 0, enabled));
        this.help = help;
        this.compiler = compiler;
    }

    public String key() {
        return section.path();
    }

    public String label() {
        return section.label();
    }

    public String help() {
        return help;
    }

    /** The parameters, starting with {@link #enabled()}. */
    public Section<M> section() {
        return section;
    }

    public Param<M, Boolean> enabled() {
        return enabled;
    }

    void compile(Settings<M> settings, EmitterBuilder builder) {
        compiler.accept(settings, builder);
    }

    @Override
    public String toString() {
        return key();
    }
}
