package dev.emberline.tools.editor;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * An edit together with what it means for sub-emitters. One that loses its last link is switched off, since it would
 * play by itself at the origin, and one that gains its first is switched on. One that only events fire gets a burst in
 * place of its rate, if it has no burst.
 *
 * @param notices tell the designer of each such change
 */
record SubEmitterEdits(Effect effect, List<String> notices) {
    static SubEmitterEdits of(Effect before, Effect edited) {
        Map<String, EmitterRole> was = EmitterRole.ofChildren(before), is = EmitterRole.ofChildren(edited);
        List<Emitter> emitters = new ArrayList<>(edited.emitters());
        List<String> notices = new ArrayList<>();
        for (int i = 0; i < emitters.size(); i++) {
            Emitter emitter = emitters.get(i);
            String name = emitter.name();
            int old = before.indexOf(name);
            // An emitter that has been pasted or renamed is left as it is.
            if (old < 0) {
                continue;
            }
            boolean linked = is.containsKey(name);
            if (linked != was.containsKey(name)
                    && linked != emitter.enabled()
                    && was.get(name) != EmitterRole.FOLLOWER) {
                emitter = emitter.with(Emitter.ENABLED, linked);
                notices.add("Switched \"" + name + (linked ? "\" on." : "\" off, since nothing fires it."));
            }
            boolean newlyIdle = was.get(name) != EmitterRole.FIRED
                    || !rates(before.emitters().get(old)).equals(rates(emitter));
            if (is.get(name) == EmitterRole.FIRED && newlyIdle && hasRate(emitter) && !hasBurst(emitter)) {
                emitter = emitter.with(withRateAsBurst(emitter.modules()));
                notices.add("The rate of \"" + name + "\" became a burst, since its events fire only bursts.");
            }
            emitters.set(i, emitter);
        }
        return new SubEmitterEdits(notices.isEmpty() ? edited : edited.withEmitters(emitters), notices);
    }

    private static List<Scalar> rates(Emitter emitter) {
        return List.of(
                emitter.modules().get(Emission.RATE_OVER_TIME),
                emitter.modules().get(Emission.RATE_OVER_DISTANCE));
    }

    static boolean hasRate(Emitter emitter) {
        return emitter.modules().isOn(Modules.EMISSION)
                && rates(emitter).stream().anyMatch(rate -> Scalars.max(rate) > 0);
    }

    private static boolean hasBurst(Emitter emitter) {
        double duration = emitter.modules().effective(Modules.MAIN).get(Main.DURATION);
        return emitter.modules().get(Emission.BURSTS).stream()
                .anyMatch(burst -> burst.get(Burst.TIME) < duration
                        && burst.get(Burst.PROBABILITY) > 0
                        && ValueForms.peak(burst.get(Burst.COUNT)) > 0);
    }

    /** The burst repeats evenly through the cycle, so that it looks as the rate did. A rate over distance counts for a metre. */
    private static ModuleSet withRateAsBurst(ModuleSet modules) {
        double duration = modules.effective(Modules.MAIN).get(Main.DURATION);
        double births =
                duration * mean(modules.get(Emission.RATE_OVER_TIME)) + mean(modules.get(Emission.RATE_OVER_DISTANCE));
        int repeats =
                (int) Numbers.clamp(Math.rint(births), 1, Burst.CYCLES.limits().max());
        Settings<Burst> burst = ((Kind.Items<Burst>) Emission.BURSTS.kind())
                .item()
                .defaults()
                .with(Burst.COUNT, Scalar.of(1))
                .with(Burst.CYCLES, repeats)
                .with(Burst.INTERVAL, Numbers.round(duration / repeats, 6));
        return modules.with(Emission.RATE_OVER_TIME, Scalar.of(0))
                .with(Emission.RATE_OVER_DISTANCE, Scalar.of(0))
                .with(Emission.BURSTS, Lists.appended(modules.get(Emission.BURSTS), burst));
    }

    private static double mean(Scalar rate) {
        return Math.max(0, Scalars.mean(rate));
    }
}
