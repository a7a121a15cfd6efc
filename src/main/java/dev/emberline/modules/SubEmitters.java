package dev.emberline.modules;

import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import java.util.List;
import java.util.Set;

/** Declares which emitters play at this one's events. The simulation routes the events to them. */
public final class SubEmitters {
    public static final Param<SubEmitters, List<Settings<SubEmitter>>> LIST = Param.list("list", SubEmitter.SECTION)
            .label("Sub-emitters")
            .help("Emitters of this effect that play at a particle's events.");

    static final ModuleType<SubEmitters> TYPE = new ModuleType<>(
            "subEmitters",
            "Plays other emitters where particles are born, die, collide or trigger.",
            List.of(LIST),
            SubEmitters::compile);

    /** One entry of the list, compiled. */
    public record Link(SubEmitter.Event event, String emitter, double probability, Set<SubEmitter.Trait> inherit) {}

    private SubEmitters() {}

    private static void compile(Settings<SubEmitters> settings, EmitterBuilder builder) {
        builder.breaks("the children's births depend on what happens to each particle");
        builder.links.addAll(settings.get(LIST).stream()
                .map(link -> new Link(
                        link.get(SubEmitter.EVENT),
                        link.get(SubEmitter.EMITTER),
                        link.get(SubEmitter.PROBABILITY),
                        link.get(SubEmitter.INHERIT)))
                .collect(Lists.immutable()));
        if (builder.links.stream()
                .anyMatch(link -> link.inherit().contains(SubEmitter.Trait.COLOR)
                        || link.inherit().contains(SubEmitter.Trait.SIZE))) {
            builder.need(EmitterBuilder.Need.LOOKS);
        }
    }
}
