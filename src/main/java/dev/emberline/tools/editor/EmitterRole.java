package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import dev.emberline.modules.Transform;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What makes an emitter play, which decides the settings that have any effect on it. */
public enum EmitterRole {
    INDEPENDENT(Set.of()),

    /** A sub-emitter with a Birth link, which runs along with each of its parent's particles. */
    CARRIED(Set.of(Transform.POSITION, Main.PREWARM, Main.CULLING_MODE)),

    /** A follower, which is placed from each of its leader's particles. */
    FOLLOWER(Set.of(Main.PREWARM, Main.CULLING_MODE)),

    /** A sub-emitter of deaths, collisions or triggers alone, each of which fires the bursts of its first cycle. */
    FIRED(Set.of(
            Transform.POSITION,
            Main.PREWARM,
            Main.CULLING_MODE,
            Main.LOOPING,
            Main.SEAMLESS,
            Emission.RATE_OVER_TIME,
            Emission.RATE_OVER_DISTANCE,
            Burst.ONCE));

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable
    private final Set<Param<?, ?>> unused;

    EmitterRole(Set<Param<?, ?>> unused) {
        this.unused = unused;
    }

    /** The role of each sub-emitter and follower of an effect, by name. */
    static Map<String, EmitterRole> ofChildren(Effect effect) {
        Map<String, EmitterRole> roles = effect.emitters().stream()
                .flatMap(EmitterRole::links)
                .collect(Collectors.toMap(
                        link -> link.get(SubEmitter.EMITTER),
                        link -> link.get(SubEmitter.EVENT) == SubEmitter.Event.BIRTH ? CARRIED : FIRED,
                        (one, other) -> one == other ? one : CARRIED,
                        HashMap::new));
        effect.emitters().stream()
                .filter(emitter -> !emitter.leader().isEmpty())
                .forEach(emitter -> roles.put(emitter.name(), FOLLOWER));
        return roles;
    }

    static Stream<Settings<SubEmitter>> links(Emitter parent) {
        return parent.modules().effective(Modules.owner(SubEmitters.LIST)).get(SubEmitters.LIST).stream();
    }

    boolean uses(Param<?, ?> param, ModuleSet modules) {
        // Even with a single cycle, looping repeats a gravity curve, and a seamless loop fits the shape's motion to it.
        boolean seamless = modules.get(Main.SEAMLESS);
        return !unused.contains(param)
                || (param.equals(Main.SEAMLESS) && seamless)
                || (param.equals(Main.LOOPING)
                        && (seamless || modules.get(Main.GRAVITY_MODIFIER).isCurved()));
    }
}
