package dev.emberline.tools.importer.unity;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.StageSettings;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import dev.emberline.modules.Transform;
import dev.emberline.tools.importer.draft.EffectDraft;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.Scalars;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Does for an effect what its game's scripts would, so that there is something to see. */
final class StageMapping {

    /** A circle's radius is this many of the largest particle, and its length is enough for this many births. */
    private static final double SIZES = 2, BIRTHS = 10;

    private StageMapping() {}

    static void apply(List<UnitySystem> sources, EffectDraft effect) {
        Set<String> children = sources.stream()
                .flatMap(source -> source.emitter().get(SubEmitters.LIST).stream())
                .map(link -> link.get(SubEmitter.EMITTER))
                .collect(Collectors.toSet());
        List<EmitterDraft> playing = sources.stream()
                .filter(source -> !source.isFolder())
                .map(UnitySystem::emitter)
                .filter(emitter -> emitter.isEnabled() && !children.contains(emitter.name()))
                .toList();
        List<EmitterDraft> byDistance = playing.stream()
                .filter(emitter -> emitter.isOn(Emission.BURSTS)
                        && !emitsInTime(emitter)
                        && Scalars.max(emitter.get(Emission.RATE_OVER_DISTANCE)) > 0)
                .toList();
        playing.stream()
                .filter(emitter -> !emitsInTime(emitter) && !byDistance.contains(emitter))
                .forEach(
                        emitter -> emitter.dropped(
                                "Emission",
                                "it is off or has no rate, so a script emitted the particles; switch it on, with a rate, to see any"));
        effect.stage(StageSettings.VIEW, StageSettings.View.ORBIT);
        // A burst that plays once is not carried along, unless nothing else would be seen.
        if (!byDistance.isEmpty()
                && playing.stream().filter(StageMapping::emitsInTime).allMatch(emitter -> emitter.get(Main.LOOPING))) {
            double radius = byDistance.stream()
                    .mapToDouble(emitter -> Math.max(
                            SIZES * Scalars.max(emitter.get(Main.START_SIZE)) * emitter.get(Transform.SCALE),
                            BIRTHS / (2 * Math.PI) / Scalars.max(emitter.get(Emission.RATE_OVER_DISTANCE))))
                    .max()
                    .orElseThrow();
            effect.stage(StageSettings.MOTION, StageSettings.Motion.CIRCLE);
            effect.stage(StageSettings.MOTION_SIZE, Numbers.round(Numbers.clamp(radius, 0.05, 10), 2));
        }
    }

    private static boolean emitsInTime(EmitterDraft emitter) {
        return emitter.isOn(Emission.BURSTS)
                && (!emitter.get(Emission.BURSTS).isEmpty() || !Scalars.is(emitter.get(Emission.RATE_OVER_TIME), 0));
    }
}
