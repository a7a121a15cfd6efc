package dev.emberline.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.EmitterLinks;
import dev.emberline.core.model.Input;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Vec3;
import dev.emberline.runtime.EffectInstance;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SubEmittersTest {
    private static final String STILL_CHILD = "name: 'child', main: {startSpeed: 0, simulationSpace: 'world'}, ";

    private static String parent(String link, String more) {
        return "name: 'parent', transform: {rotation: [0, 0, -90]}, subEmitters: {list: [{emitter: 'child', " + link
                + "}]}, " + Effects.ONE + ", main: {startSpeed: 4, startLifetime: 1, " + more + "}";
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "inheritVelocity: {},"})
    void aChildIsBornWhereItsParentDiesAndInheritsItsVelocityOnce(String module) {
        EffectInstance instance = Effects.instance(
                        parent("event: 'death', inherit: ['velocity']", "simulationSpace: 'world'"),
                        STILL_CHILD + module + Effects.ONE)
                .setPosition(5, 0, 0);
        Particle child = Particle.all(instance.seek(1), 1).get(0);
        Particle.assertNear(child.position(), new Vec3(9, 0, 0), 1e-4);
        Particle.assertNear(child.velocity(), new Vec3(4, 0, 0), 1e-5);
    }

    @Test
    void aChildInheritsColourSizeAndRotation() {
        EffectInstance instance = Effects.instance(
                parent(
                        "event: 'death', inherit: ['color', 'size', 'rotation']",
                        "startSize: 3, startRotation: 30, startColor: '#ff0000'"),
                "name: 'child', main: {startSize: 0.5, startRotation: 5}, " + Effects.ONE);
        Particle child = Particle.all(instance.seek(1.2), 1).get(0);
        assertThat(List.of(child.width(), child.rotation(), child.color()))
                .containsExactly(1.5, 35.0, List.of(1.0, 0.0, 0.0, 1.0));
    }

    @Test
    void aBirthChildRunsAlongWithItsParentByTimeAndByDistance() {
        for (String emission : List.of("rateOverTime: 7", "rateOverTime: 0, rateOverDistance: 1.75")) {
            List<Particle> children = Particle.all(
                    Effects.instance(
                                    parent("event: 'birth'", "startDelay: 0.013"),
                                    STILL_CHILD + "emission: {" + emission + "}")
                            .seek(0.95),
                    1);
            assertThat(children).hasSize(6);
            IntStream.range(0, 6)
                    .forEach(i ->
                            Particle.assertNear(children.get(i).position(), new Vec3(4 * (i + 1) / 7.0, 0, 0), 1e-3));
        }
    }

    @Test
    void otherEventsFireOnlyTheBurstsOnceTimedFromTheEvent() {
        EffectInstance instance = Effects.instance(
                parent("event: 'death'", "looping: false"),
                STILL_CHILD
                        + "emission: {rateOverTime: 50, bursts: [{time: 0.5, count: 2, cycles: 2, interval: 0.25}]}");
        assertThat(DoubleStream.of(1.49, 1.5, 1.75, 6.4, 7)
                        .mapToInt(time -> Particle.all(instance.seek(time), 1).size()))
                .containsExactly(0, 2, 4, 4, 0);
        assertThat(instance.seek(1.2).isFinished()).isFalse();
    }

    @Test
    void aCollisionFiresAtTheInstantAndPlaceOfContactAndItsChildCanHaveChildren() {
        EffectInstance instance = Effects.instance(
                        parent("event: 'collision'", "startSize: 0")
                                + ", collision: {colliders: [{type: 'plane', point: [1.03, 0, 0], normal: [-1, 0, 0]}]}",
                        "name: 'child', main: {startSpeed: 1, startLifetime: 0.3}, subEmitters: {list: [{event: 'death', emitter: 'grandchild'}]}, "
                                + Effects.ONE,
                        "name: 'grandchild', main: {startSpeed: 0}, " + Effects.ONE)
                .seek(0.561);
        Particle grandchild = Particle.all(instance, 2).get(0);
        Particle.assertNear(grandchild.position(), new Vec3(1.03, 0.3, 0), 1e-4);
        assertThat(grandchild.age()).isCloseTo(0.561 - 0.2575 - 0.3, within(1e-5));
    }

    @Test
    void aTriggerFiresItsChild() {
        EffectInstance instance = Effects.instance(
                parent("event: 'trigger'", "startSize: 0")
                        + ", triggers: {enter: 'kill', volumes: [{type: 'sphere', center: [2.99, 0, 0]}]}",
                STILL_CHILD + Effects.ONE);
        Particle.assertNear(Particle.all(instance.seek(0.9), 1).get(0).position(), new Vec3(2, 0, 0), 1e-4);
    }

    @Test
    void theChanceIsDrawnForEachEvent() {
        EffectInstance instance = Effects.instance(
                "name: 'parent', main: {startLifetime: 1}, subEmitters: {list: [{event: 'death', emitter: 'child', probability: 0.3}]}, "
                        + Effects.burst(1000),
                STILL_CHILD + Effects.ONE);
        assertThat(instance.seek(1.1).particleCount()).isBetween(250, 350);
    }

    @Test
    void aCycleIsRefusedWithItsNames() {
        assertThatThrownBy(() -> Effects.of(
                        "name: 'a', subEmitters: {list: [{emitter: 'b'}]}",
                        "name: 'b', subEmitters: {list: [{emitter: 'c'}]}",
                        "name: 'c', subEmitters: {list: [{emitter: 'b'}]}"))
                .hasMessageEndingWith("test.json: /emitters/1/subEmitters: sub-emitters form a cycle: b → c → b");
    }

    @Test
    void renamingAndDeletingKeepTheLinksRight() {
        Effect effect = Effects.with(
                "inputs: [{targets: [{emitter: 'child'}]}]",
                parent("event: 'death'", "looping: false"),
                STILL_CHILD + Effects.ONE);
        Effect renamed = EmitterLinks.rename(effect, 1, "splash"), removed = EmitterLinks.remove(effect, 1);
        assertThat(renamed.emitters().get(0).children()).containsExactly("splash");
        assertThat(renamed.inputs().get(0).get(Input.TARGETS).get(0).get(Input.Target.EMITTER))
                .isEqualTo("splash");
        assertThat(removed.emitters().get(0).children()).isEmpty();
        assertThat(removed.inputs().get(0).get(Input.TARGETS)).isEmpty();
    }

    @Test
    void aTrailReachesBackItsLifetimeAndOutlivesItsParticle() {
        EffectInstance instance = Effects.instance(
                        "main: {startLifetime: 1, looping: false}, renderer: {mode: 'none'}, trails: {lifetime: 0.4}, "
                                + Effects.ONE)
                .play();
        DoubleFunction<List<Double>> ends = seconds -> {
            DrawList list = new DrawList();
            Effects.play(instance, seconds, 47).draw(list, new Camera().setOrthographic(0, 0, 99, 99));
            // The rungs of the round ends span half the texture, and those on the path all of it.
            List<Double> path = IntStream.range(0, list.size())
                    .filter(i -> list.uvs()[4 * i] == list.stripEdge(0, 0))
                    .filter(i -> list.uvs()[4 * i + 2] == list.stripEdge(0, 2))
                    .mapToObj(i -> Numbers.round(list.centers()[3 * i + 1], 3))
                    .toList();
            return List.of(path.get(0), path.get(path.size() - 1));
        };
        assertThat(ends.apply(0.71)).containsExactly(3.55, 1.55);
        assertThat(ends.apply(0.49)).containsExactly(5.0, 4.0);
        assertThat(instance.isFinished()).isFalse();
        assertThat(Effects.play(instance, 0.25, 47).isFinished()).isTrue();
    }
}
