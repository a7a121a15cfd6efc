package dev.emberline.tools.importer.unity;

import dev.emberline.core.param.Param;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.InheritVelocity;
import dev.emberline.modules.Main;
import dev.emberline.modules.Variety;
import dev.emberline.pool.Space;
import dev.emberline.tools.importer.draft.EffectDraft;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Maps the Main and Emission modules. */
final class BirthMapping {
    /** Stands in for Unity's infinite lifetime: more than a day. */
    private static final double LONGEST_LIFE = 100_000;

    /** From this version on, {@code moveWithTransform} is a list of spaces in which 0 is local. Before it, 1 is. */
    private static final int SPACES_VERSION = 5;

    private static final int LARGEST_POOL = 1_000_000;

    private static final int CALLBACK = 3;

    private BirthMapping() {}

    static void apply(UnitySystem source, EffectDraft effect) {
        startValues(source, source.system().get("InitialModule"));
        clock(source);
        emission(source, source.system().get("EmissionModule"));
        stopAction(source, effect);
    }

    private static void clock(UnitySystem source) {
        YamlNode system = source.system();
        EmitterDraft emitter = source.emitter();
        emitter.set(Main.DURATION, system.number("lengthInSec", 5));
        emitter.set(Main.LOOPING, system.flag("looping", true));
        emitter.set(Main.PREWARM, system.flag("prewarm") && emitter.get(Main.LOOPING));
        emitter.set(Main.START_DELAY, source.values().average(system.get("startDelay"), "Start Delay", 0));
        emitter.set(
                Main.SIMULATION_SPEED, system.get("simulationSpeed", "speed").number(1));
        emitter.set(
                Main.CULLING_MODE,
                source.choice(system.get("cullingMode"), "Culling Mode", List.of(Main.CullingMode.values())));
        int local = system.whole("serializedVersion", 1) >= SPACES_VERSION ? 0 : 1;
        int space = system.whole("moveWithTransform", local);
        emitter.set(Main.SIMULATION_SPACE, space == local ? Space.LOCAL : Space.WORLD);
        if (space == 2) {
            emitter.approximated("Simulation Space", "a custom space becomes world space");
        }
        if (emitter.get(Main.PREWARM) && Scalars.max(emitter.get(Main.START_LIFETIME)) > emitter.get(Main.DURATION)) {
            emitter.nearlyKept("Prewarm", "it runs until the oldest particles die, where Unity runs one cycle");
        }
        if (!system.flag("autoRandomSeed", system.number("randomSeed", 0) == 0)) {
            emitter.set(Main.FIXED_SEED, true);
            emitter.nearlyKept("Random Seed", "every play is the same, but the random numbers differ from Unity's");
        }
        if (!system.flag("playOnAwake", true)) {
            emitter.unused("Play On Awake", "it was off; the emitter plays with the effect");
        }
        if (system.flag("useUnscaledTime")) {
            emitter.unused("Delta Time", "the game chooses the time that it passes in");
        }
        source.dropUnless(
                0, system.get("ringBufferMode"), "Ring Buffer Mode", "particles die when their lifetime ends");
        if (system.whole("emitterVelocityMode", 0) == 2) {
            emitter.dropped("Emitter Velocity", "the effect's real movement is used instead of a custom vector");
        }
        system.ignore("randomSeed", "ringBufferLoopRange", "moveWithCustomTransform", "useRigidbodyForVelocity");
        system.get("InitialModule").ignore("customEmitterVelocity");
    }

    /** Disable and Destroy end a one-shot, as it ends here anyway. A callback becomes a marker at the latest end. */
    private static void stopAction(UnitySystem source, EffectDraft effect) {
        EmitterDraft emitter = source.emitter();
        if (source.system().whole("stopAction", 0) == CALLBACK
                && !emitter.get(Main.LOOPING)
                && emitter.get(Main.SIMULATION_SPEED) > 0) {
            double life = Scalars.max(emitter.get(Main.START_LIFETIME)), duration = emitter.get(Main.DURATION);
            double lastBirth = Scalars.is(emitter.get(Emission.RATE_OVER_TIME), 0)
                            && Scalars.is(emitter.get(Emission.RATE_OVER_DISTANCE), 0)
                    ? emitter.get(Emission.BURSTS).stream()
                            .mapToDouble(burst -> burst.get(Burst.CYCLES) == 0
                                    ? duration
                                    : burst.get(Burst.TIME) + (burst.get(Burst.CYCLES) - 1) * burst.get(Burst.INTERVAL))
                            .max()
                            .orElse(0)
                    : duration;
            double end = emitter.get(Main.START_DELAY) + Math.max(duration, Math.min(duration, lastBirth) + life);
            effect.addMarker(emitter.name() + " stopped", end / emitter.get(Main.SIMULATION_SPEED));
            emitter.nearlyKept(
                    "Stop Action", "the callback is a marker at the time by which the last particle has died");
        }
    }

    private static void startValues(UnitySystem source, YamlNode main) {
        EmitterDraft emitter = source.emitter();
        Scalar lifetime = source.scalar(main.get("startLifetime"), "Start Lifetime", 5);
        if (Scalars.min(lifetime) > LONGEST_LIFE) {
            emitter.nearlyKept("Start Lifetime", "an endless life becomes " + Notes.text(LONGEST_LIFE) + " s");
            lifetime = Scalar.of(LONGEST_LIFE);
        }
        emitter.set(Main.START_LIFETIME, lifetime);
        source.copy(Main.START_SPEED, main.get("startSpeed"), "Start Speed", 5);
        sizes(source, main);

        emitter.set(Main.START_COLOR, source.values().tint(main.get("startColor"), "Start Color"));
        // Our scale multiplies gravity, and Unity's does not.
        emitter.set(
                Main.GRAVITY_MODIFIER,
                Scalars.times(
                        source.scalar(main.get("gravityModifier"), "Gravity Modifier", 0),
                        1 / source.placement().scale()));
        emitter.setPool(main.whole("maxNumParticles", 1000), LARGEST_POOL);
        if (main.number("inheritVelocity", 0) != 0) {
            emitter.set(InheritVelocity.MULTIPLIER, Scalar.of(main.number("inheritVelocity", 0)));
        }
    }

    private static void sizes(UnitySystem source, YamlNode main) {
        EmitterDraft emitter = source.emitter();
        boolean separate = main.flag("size3D"), isModel = source.particles().isModel();
        main.ignore("startSizeY", "startSizeZ");
        // Unity draws these two kinds of billboard so that the size is their diagonal.
        int mode = source.renderer().whole("m_RenderMode", 0);
        double share = mode == 2 || mode == 3 ? Math.sqrt(0.5) : 1;
        List<Scalar> sizes = source.particles()
                .reorder(
                        IntStream.range(0, 3)
                                .mapToObj(axis -> Scalars.times(
                                        size(
                                                source,
                                                main.get("startSize"
                                                        + (separate && axis > 0
                                                                ? "XYZ".substring(axis, axis + 1)
                                                                : "")),
                                                axis == 1 && separate ? Variety.MIRROR_Y : Variety.MIRROR_X),
                                        share))
                                .toList(),
                        (size, sign) -> size);
        emitter.set(Main.START_SIZE, sizes.get(0));
        emitter.set(Main.START_SIZE_Y, Optional.of(sizes.get(1)).filter(any -> separate));
        emitter.set(Main.START_SIZE_Z, Optional.of(sizes.get(2)).filter(any -> separate && isModel));
    }

    /** A negative size draws a mirrored quad. */
    private static Scalar size(UnitySystem source, YamlNode node, Param<Variety, Double> mirror) {
        Scalar size = source.scalar(node, "Start Size", 1);
        if (Scalars.max(size) >= 0) {
            return size;
        }
        source.emitter().set(mirror, 1.0);
        return Scalars.times(size, -1);
    }

    private static void emission(UnitySystem source, YamlNode module) {
        EmitterDraft emitter = source.emitter();
        boolean onlyByDistance = module.has("rate") && module.whole("m_Type", 0) == 1;
        IntStream.range(0, 4).forEach(slot -> module.ignore("time" + slot, "cnt" + slot, "cntmax" + slot));
        source.copy(
                Emission.RATE_OVER_TIME,
                onlyByDistance ? YamlNode.ABSENT : module.get("rateOverTime", "rate"),
                "Rate over Time",
                0);
        source.copy(
                Emission.RATE_OVER_DISTANCE,
                module.get(onlyByDistance ? "rate" : "rateOverDistance"),
                "Rate over Distance",
                0);
        if (emitter.get(Emission.RATE_OVER_TIME).isRandom()) {
            emitter.nearlyKept("Rate over Time", "a random rate is drawn once a cycle, not on every frame");
        }
        List<YamlNode> bursts = module.get("m_Bursts").children();
        int count = Math.min(module.whole("m_BurstCount", bursts.size()), module.has("m_Bursts") ? bursts.size() : 4);
        for (int i = 0; i < count; i++) {
            if (module.has("m_Bursts")) {
                burst(source, bursts.get(i));
            } else {
                double time = module.number("time" + i, 0), least = module.number("cnt" + i, 0);
                Scalar size = Scalars.range(least, module.number("cntmax" + i, least));
                emitter.add(
                        Emission.BURSTS, burst -> burst.set(Burst.TIME, time).set(Burst.COUNT, size));
            }
        }
        if (!module.isOn()) {
            emitter.switchModule(Emission.BURSTS, false);
        }
    }

    private static void burst(UnitySystem source, YamlNode stored) {
        Scalar count = stored.has("countCurve")
                ? source.scalar(stored.get("countCurve"), "Burst Count", 30)
                : Scalars.range(stored.number("minCount", 30), stored.number("maxCount", 30));
        source.emitter()
                .add(
                        Emission.BURSTS,
                        burst -> burst.set(Burst.TIME, stored.number("time", 0))
                                .set(Burst.COUNT, count)
                                .set(Burst.CYCLES, stored.whole("cycleCount", 1))
                                .set(Burst.INTERVAL, stored.number("repeatInterval", 0.01))
                                .set(Burst.PROBABILITY, stored.number("probability", 1)));
    }
}
