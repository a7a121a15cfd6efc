package dev.emberline.model;

import dev.emberline.modules.ModuleSet;
import dev.emberline.param.Kind;
import dev.emberline.param.Lists;
import dev.emberline.param.Param;
import dev.emberline.param.Section;
import dev.emberline.param.Settings;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A whole effect, as a file holds it. An edit makes a new one. */
public record Effect(Settings<Effect> settings, Settings<Staging> stage, List<Emitter> emitters) {
    public static final Param<Effect, String> NAME =
            Param.text("name", Kind.Text.Role.PLAIN, "").help("The effect's title.");
    public static final Param<Effect, Integer> SEED = Param.integer("seed", 0)
            .range(Integer.MIN_VALUE, Integer.MAX_VALUE)
            .help("Picks the random numbers in the editor and the commands. A game gives each instance its own.");
    public static final Param<Effect, List<Settings<Input>>> INPUTS =
            Param.list("inputs", Input.SECTION).help("Named numbers that a game sets, such as the rain's intensity.");

    public static final Section<Effect> SECTION = new Section<>("effect", "Effect", List.of(NAME, SEED, INPUTS));

    public Effect {
        emitters = List.copyOf(emitters);
    }

    public static Effect of(String name, Emitter... emitters) {
        return new Effect(SECTION.defaults().with(NAME, name), Staging.SECTION.defaults(), List.of(emitters));
    }

    public String name() {
        return settings.get(NAME);
    }

    public List<Settings<Input>> inputs() {
        return settings.get(INPUTS);
    }

    public <T> Effect with(Param<Effect, T> param, T value) {
        return new Effect(settings.with(param, value), stage, emitters);
    }

    public Effect withStage(Settings<Staging> changed) {
        return new Effect(settings, changed, emitters);
    }

    public Effect withEmitters(List<Emitter> changed) {
        return new Effect(settings, stage, changed);
    }

    public Effect withModules(int emitter, UnaryOperator<ModuleSet> change) {
        Emitter old = emitters.get(emitter);
        return withEmitters(Lists.replaced(emitters, emitter, old.with(change.apply(old.modules()))));
    }

    /** The limits on its settings that it is past, and its broken links. */
    public List<Problem> problems() {
        return Stream.concat(Capacity.check(this).stream(), Links.check(this).stream())
                .toList();
    }

    /** The index of the emitter with a name, or −1. */
    public int indexOf(String emitter) {
        for (int i = 0; i < emitters.size(); i++) {
            if (emitters.get(i).name().equals(emitter)) {
                return i;
            }
        }
        return -1;
    }

    /** The indices of the emitters that name this one as a sub-emitter. To ask about many, keep a {@link Genealogy}. */
    public List<Integer> parentsOf(int emitter) {
        return new Genealogy(this).parentsOf(emitter);
    }
}
