package dev.emberline.core.seek;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.RandomEffects;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Trig;
import dev.emberline.core.model.Effect;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.motion.PoseTrack;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Bounds;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.SubEmitters;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.TestPlayer;
import dev.emberline.tools.file.EffectWriter;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What must hold for every effect. Each case is an effect generated from one number, which a failure prints. */
class RandomEffectsTest {
    private static final PoseTrack WEAVING = (time, pose) -> {
        double seconds = Nanos.seconds(Math.max(0, time));
        pose.reset();
        pose.setPosition(2 * seconds, Trig.sinTurns(seconds), 0);
        pose.setAngles(0, 0, 40 * seconds);
    };

    private static TestPlayer rig(Effect effect, long seed) {
        return seed % 2 == 0 ? Effects.rig(effect) : Effects.rig(effect).follow(WEAVING);
    }

    private static List<Object> played(Effect effect, long seed, double seconds, double framesPerSecond) {
        return Particle.state(Effects.play(rig(effect, seed).instance().simulate(0), seconds, framesPerSecond));
    }

    @Property(tries = 150, seed = "1")
    void seekingEqualsPlaying(@ForAll long seed) {
        Effect effect = new RandomEffects(seed).any();
        double time = 0.3 + Math.floorMod(seed, 90) / 10.0;
        assertThat(Particle.state(rig(effect, seed).instance().seek(time))).isEqualTo(played(effect, seed, time, 60));
    }

    @Property(tries = 100, seed = "2")
    void theFrameRateDoesNotMatter(@ForAll long seed) {
        Effect effect = new RandomEffects(seed).any();
        assertThat(played(effect, seed, 2.13, 7.3)).isEqualTo(played(effect, seed, 2.13, 144));
    }

    @Property(tries = 60, seed = "3")
    void theOrderOfSeeksDoesNotMatterWithOrWithoutCheckpoints(@ForAll long seed) {
        Effect effect = new RandomEffects(seed).any();
        EffectInstance plain = rig(effect, seed).instance(),
                remembering =
                        rig(effect, seed)
                                .keepCheckpoints(seed % 3 == 0 ? 40_000 : 1 << 24)
                                .instance();
        for (double time : new Random(seed).doubles(5, 0, 14).toArray()) {
            List<Object> fresh = Particle.state(rig(effect, seed).instance().seek(time));
            assertThat(Particle.state(plain.seek(time))).isEqualTo(fresh);
            assertThat(Particle.state(remembering.seek(time))).isEqualTo(fresh);
        }
    }

    @Property(tries = 150, seed = "4")
    void theIntegratorAgreesWithTheClosedForm(@ForAll long seed) {
        Effect effect = new RandomEffects(seed).procedural();
        List<Particle> exact = Particle.all(Effects.rig(effect).instance().seek(2.37));
        List<Particle> stepped =
                Particle.all(Effects.play(Effects.rig(effect).alwaysStep().instance(), 2.37, 47));
        assertThat(stepped).hasSameSizeAs(exact);
        for (int i = 0; i < exact.size(); i++) {
            // Both are exact, so they differ only by the rounding of some hundred float additions.
            Particle.assertNear(
                    stepped.get(i).position(),
                    exact.get(i).position(),
                    1e-3 + 1e-4 * exact.get(i).position().length());
            assertThat(stepped.get(i).rotation()).isCloseTo(exact.get(i).rotation(), within(0.02));
        }
    }

    @Property(tries = 300, seed = "5")
    void everyQuadStaysInsideTheFixedBounds(@ForAll long seed) {
        EffectInstance instance =
                Effects.rig(new RandomEffects(seed).procedural()).instance();
        instance.setRotation((int) (seed % 2) * 50, 0, (int) (seed % 3) * 70).setFlipX(seed % 5 == 0);
        String box = instance.seek(0).bounds(new Bounds()).toString();
        for (int moment = 0; moment < 12; moment++) {
            instance.clear().setSeed(moment).seek(0.31 * moment);
            assertThat(instance.bounds(new Bounds())).hasToString(box);
            assertQuadsInside(instance);
        }
    }

    @Property(tries = 200, seed = "10")
    void aCompositionOfProceduralEmittersIsProceduralAndSeeksAsItPlays(@ForAll long seed) {
        Effect effect = new RandomEffects(seed).proceduralComposition();
        double time = 0.3 + Math.floorMod(seed, 70) / 10.0;
        EffectInstance sought = Effects.rig(effect).instance().seek(time);
        assertThat(sought.isProcedural()).isTrue();
        assertThat(Particle.state(sought)).isEqualTo(played(effect, 0, time, 60));
    }

    @Property(tries = 300, seed = "11")
    void aCompositionStaysInsideItsFixedBounds(@ForAll long seed) {
        EffectInstance instance = Effects.rig(new RandomEffects(seed).proceduralComposition())
                .instance()
                .setRotation(0, 0, (int) (seed % 3) * 70);
        String box = instance.seek(0).bounds(new Bounds()).toString();
        for (int moment = 0; moment < 10; moment++) {
            instance.clear().setSeed(moment).seek(0.37 * moment);
            assertThat(instance.bounds(new Bounds())).hasToString(box);
            assertQuadsInside(instance);
        }
    }

    @Property(tries = 150, seed = "12")
    void theIntegratorBearsTheSameFollowersAsTheClosedForm(@ForAll long seed) {
        Effect effect = new RandomEffects(seed).proceduralComposition();
        EffectInstance exact = Effects.rig(effect).instance().seek(2.371),
                stepped = Effects.play(Effects.rig(effect).alwaysStep().instance(), 2.371, 47);
        for (int emitter = 0; emitter < effect.emitters().size(); emitter++) {
            assertThat(Particle.all(stepped, emitter).stream().map(Particle::lifetime))
                    .containsExactlyElementsOf(Particle.all(exact, emitter).stream()
                            .map(Particle::lifetime)
                            .toList());
        }
    }

    @Property(tries = 150, seed = "6")
    void everyQuadIsFiniteAndInsideTheBoundsOfAnyEffect(@ForAll long seed) {
        EffectInstance instance = rig(new RandomEffects(seed).any(), seed).instance();
        for (double time = 0.2; time < 3; time += 0.57) {
            assertQuadsInside(instance.seek(time));
        }
    }

    private static void assertQuadsInside(EffectInstance instance) {
        Bounds box = instance.bounds(new Bounds());
        DrawList list = new DrawList();
        instance.draw(list, new Camera().setPerspective(3000, 2000, 5000, 0, 0, 0, 60, 1));
        for (int item = 0; item < list.size(); item++) {
            for (int axis = 0; axis < 3; axis++) {
                double center = list.centers()[3 * item + axis],
                        reach = Math.abs(list.axes()[6 * item + axis]) + Math.abs(list.axes()[6 * item + 3 + axis]);
                if (!(center - reach >= box.min(axis) && center + reach <= box.max(axis))) {
                    throw new AssertionError("item " + item + " reaches " + center + " ± " + reach + " on axis " + axis
                            + ", outside " + box);
                }
            }
        }
    }

    @Property(tries = 100, seed = "7")
    void emittingFromCodeLeavesTheOtherParticlesOnTheirWay(@ForAll long seed) {
        Effect effect =
                new RandomEffects(seed).procedural().withModules(0, modules -> modules.with(Main.MAX_PARTICLES, 500));
        EffectInstance touched = Effects.rig(effect).instance().seek(0.773).emit(1);
        List<Particle> expected = Particle.all(Effects.rig(effect).instance().seek(4.1)),
                actual = Particle.all(Effects.play(touched, 4.1 - 0.773, 50));
        // By now the emitted particle is dead, and the births must have carried on without a gap.
        assertThat(actual).hasSameSizeAs(expected);
        IntStream.range(0, expected.size())
                .forEach(i -> Particle.assertNear(
                        actual.get(i).position(),
                        expected.get(i).position(),
                        1e-3 + 1e-4 * expected.get(i).position().length()));
    }

    @Property(tries = 200, seed = "9")
    void checkpointsThatOutliveAnEditAreStillRight(@ForAll long seed) {
        Effect effect = new RandomEffects(seed).any();
        ModuleSet other =
                new RandomEffects(seed + 1).any().emitters().get(0).modules().without(Modules.owner(SubEmitters.LIST));
        ModuleType<?> type = other.types()
                .get(Math.floorMod(Hash.combine(seed, 1), other.types().size()));
        Effect edited = effect.withModules(0, modules -> withModuleOf(modules, other, type));
        TestPlayer before = rig(effect, seed).keepCheckpoints(1 << 24),
                after = rig(edited, seed).keepCheckpoints(1 << 24);
        before.instance().seek(1.7);
        after.simulation().adoptCheckpoints(before.simulation());
        assertThat(Particle.state(after.instance().seek(1.3)))
                .isEqualTo(Particle.state(rig(edited, seed).instance().seek(1.3)));
    }

    private static <M> ModuleSet withModuleOf(ModuleSet modules, ModuleSet other, ModuleType<M> type) {
        return modules.with(type, other.get(type));
    }

    @Property(tries = 150, seed = "8")
    void jsonRoundTrips(@ForAll long seed) {
        Effect effect = new RandomEffects(seed).any(), reread = Effects.read(EffectWriter.text(effect));
        assertThat(reread).isEqualTo(effect);
        assertThat(EffectWriter.text(reread)).isEqualTo(EffectWriter.text(effect));
    }
}
