package dev.emberline.core.model;

import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Follow;
import dev.emberline.modules.Modules;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import java.util.List;

/** One emitter of an effect. */
public record Emitter(Settings<Emitter> settings, ModuleSet modules) {
    public static final Param<Emitter, String> NAME =
            Param.text("name", Kind.Text.Role.PLAIN, "").help("Unique within the effect.");
    public static final Param<Emitter, Boolean> ENABLED =
            Param.flag("enabled", true).help("An emitter that is off stays in the file and does not play.");
    public static final Param<Emitter, Integer> SEED = Param.integer("seed", 0)
            .range(Integer.MIN_VALUE, Integer.MAX_VALUE)
            .help("Picks this emitter's random numbers. If a file has none, it is the emitter's index.");

    public static final Param<Emitter, String> GROUP =
            Param.text("group", Kind.Text.Role.GROUP, "").help("The group that it lies in.");
    public static final Param<Emitter, Boolean> RECOLOR = Param.flag("recolor", true)
            .label("Takes the hue")
            .help(
                    "Off for smoke or a prop, which keeps its colours when its group, its effect or the game changes the hue.");
    public static final Section<Emitter> SECTION =
            new Section<>("emitter", "Emitter", List.of(NAME, ENABLED, SEED, GROUP, RECOLOR));

    private static final ModuleType<SubEmitters> LINKS = Modules.owner(SubEmitters.LIST);

    public static Emitter of(String name, int seed, ModuleSet modules) {
        return new Emitter(SECTION.defaults().with(NAME, name).with(SEED, seed), modules);
    }

    public String name() {
        return settings.get(NAME);
    }

    public String group() {
        return settings.get(GROUP);
    }

    /** The name of the emitter whose particles carry it, or an empty one. */
    public String leader() {
        return modules.effective(Modules.owner(Follow.EMITTER)).get(Follow.EMITTER);
    }

    public boolean enabled() {
        return settings.get(ENABLED);
    }

    public <T> Emitter with(Param<Emitter, T> param, T value) {
        return new Emitter(settings.with(param, value), modules);
    }

    public Emitter with(ModuleSet changed) {
        return new Emitter(settings, changed);
    }

    /** The names of the emitters that play at this one's events. */
    public List<String> children() {
        if (!modules.isOn(LINKS)) {
            return List.of();
        }
        return modules.get(LINKS).get(SubEmitters.LIST).stream()
                .map(link -> link.get(SubEmitter.EMITTER))
                .collect(Lists.immutable());
    }
}
