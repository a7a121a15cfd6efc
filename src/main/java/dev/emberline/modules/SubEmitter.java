package dev.emberline.modules;

import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import java.util.List;
import java.util.Set;

/** One entry of {@link SubEmitters}. */
public final class SubEmitter {
    /** What fires a sub-emitter. */
    public enum Event {
        BIRTH,
        DEATH,
        COLLISION,
        TRIGGER
    }

    /** What a child can take from its parent particle. */
    public enum Trait {
        COLOR,
        SIZE,
        ROTATION,
        VELOCITY
    }

    public static final Param<SubEmitter, Event> EVENT = Param.choice("event", Event.BIRTH)
            .help("On birth the child runs along with the particle. On the other events it fires its bursts once.");
    public static final Param<SubEmitter, String> EMITTER =
            Param.text("emitter", Kind.Text.Role.EMITTER, "").help("The child. It no longer plays by itself.");
    public static final Param<SubEmitter, Double> PROBABILITY =
            Param.number("probability", 1).label("Chance").range(0, 1).help("The chance for each event.");
    public static final Param<SubEmitter, Set<Trait>> INHERIT = Param.choices("inherit", Trait.class)
            .help("Colour and size multiply the child's; rotation and velocity add to it.");

    static final Section<SubEmitter> SECTION =
            new Section<>("subEmitters/list", "Sub-emitter", List.of(EVENT, EMITTER, PROBABILITY, INHERIT));

    private SubEmitter() {}
}
