package dev.emberline.tools.importer.unity;

import dev.emberline.core.param.Param;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.InheritVelocity;
import dev.emberline.modules.Main;
import dev.emberline.modules.Variety;
import dev.emberline.pool.Space;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Optional;

/** Maps the Main and Emission modules. */
final class BirthMapping {
    /** Stands in for Unity's infinite lifetime: more than a day. */
    private static final double LONGEST_LIFE = 100_000;

    /** From this version on, {@code moveWithTransform} is a list of spaces in which 0 is local. Before it, 1 is. */
    private static final int SPACES_VERSION = 5;

    private static final int LARGEST_POOL = 1_000_000;

    private BirthMapping() {}

    static void apply(UnitySystem source, List<Double> materialTint) {
        startValues(source, source.system().get("InitialModule"), materialTint);
        clock(source);
        emission(source, source.system().get("EmissionModule"));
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
            emitter.approximated("Prewarm", "it runs until the oldest particles die, where Unity runs one cycle");
        }
        if (!system.flag("autoRandomSeed", system.number("randomSeed", 0) == 0)) {
            emitter.approximated(
                    "Random Seed", "the random numbers differ from Unity's; a game fixes the seed at play");
        }
        source.dropUnless(
                1, system.get("playOnAwake"), "Play On Awake", "it was off; the emitter plays with the effect");
        source.dropUnless(0, system.get("stopAction"), "Stop Action", "a game hears when an effect has finished");
        source.dropUnless(
                0, system.get("ringBufferMode"), "Ring Buffer Mode", "particles die when their lifetime ends");
        source.dropUnless(
                0, system.get("useUnscaledTime"), "Delta Time", "the game chooses the time that it passes in");
        if (system.whole("emitterVelocityMode", 0) == 2) {
            emitter.dropped("Emitter Velocity", "the effect's real movement is used instead of a custom vector");
        }
    }

    private static void startValues(UnitySystem source, YamlNode main, List<Double> materialTint) {
        EmitterDraft emitter = source.emitter();
        Scalar lifetime = source.scalar(main.get("startLifetime"), "Start Lifetime", 5);
        if (Scalars.min(lifetime) > LONGEST_LIFE) {
            emitter.approximated("Start Lifetime", "an endless life becomes " + Notes.text(LONGEST_LIFE) + " s");
            lifetime = Scalar.of(LONGEST_LIFE);
        }
        emitter.set(Main.START_LIFETIME, lifetime);
        source.copy(Main.START_SPEED, main.get("startSpeed"), "Start Speed", 5);
        emitter.set(Main.START_SIZE, size(source, main.get("startSize"), Variety.MIRROR_X));
        if (main.flag("size3D")) {
            emitter.set(Main.START_SIZE_Y, Optional.of(size(source, main.get("startSizeY"), Variety.MIRROR_Y)));
        }

        emitter.set(Main.START_COLOR, source.values().tint(main.get("startColor"), "Start Color", materialTint));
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
            emitter.approximated("Rate over Time", "a random rate is drawn once a cycle, not on every frame");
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
            emitter.dropped("Emission", "it is off, so a script emitted the particles; switch it on to see any");
        } else if (count <= 0
                && Scalars.is(emitter.get(Emission.RATE_OVER_TIME), 0)
                && Scalars.is(emitter.get(Emission.RATE_OVER_DISTANCE), 0)) {
            emitter.dropped(
                    "Emission",
                    "it has no rate and no burst, so a script drove it; give it a rate to see any particles");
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
