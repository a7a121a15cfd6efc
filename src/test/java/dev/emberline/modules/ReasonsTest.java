package dev.emberline.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.compile.Verdict;
import dev.emberline.core.model.Effect;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReasonsTest {
    private static final String ZIGZAG = IntStream.range(0, 9)
            .mapToObj(i -> "{time: " + i / 8.0 + ", value: " + (i == 3 ? 3.2 : i) + "}")
            .collect(Collectors.joining(",", "{curve: [", "]}"));

    private static Verdict verdict(String emitter) {
        return new CompiledEffect(Effects.of(emitter.replace("ZIGZAG", ZIGZAG))).verdict(0);
    }

    private static ModuleSet fixed(String emitter) {
        Effect effect = Effects.of(emitter);
        return new CompiledEffect(effect)
                .verdict(0)
                .findings()
                .get(0)
                .reason()
                .fixes()
                .get()
                .get(0)
                .change()
                .apply(effect.emitters().get(0).modules());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /main/simulationSpace | main: {simulationSpace: 'world'}
            /main/gravityModifier | main: {gravityModifier: {curve: [{time: 0, value: 1}]}}
            /emission/rateOverDistance | emission: {rateOverDistance: {min: 0, max: 1}}
            /externalForces | externalForces: {}
            /limitVelocity | limitVelocity: {}
            /rotationBySpeed | rotationBySpeed: {}
            /collision | collision: {}
            /triggers | triggers: {}
            /subEmitters | subEmitters: {}
            /noise | noise: {}
            /trails | trails: {mode: 'ribbon'}
            /rotationOverLifetime/angularVelocity | rotationOverLifetime: {angularVelocity: ZIGZAG}
            /rotationOverLifetime/angularVelocityX | rotationOverLifetime: {angularVelocityX: ZIGZAG}
            /velocityOverLifetime/y | velocityOverLifetime: {y: ZIGZAG}
            /velocityOverLifetime/orbital | velocityOverLifetime: {orbital: 1}
            /velocityOverLifetime/radial | velocityOverLifetime: {radial: 1}
            /velocityOverLifetime/speedModifier | velocityOverLifetime: {speedModifier: 2}
            /forceOverLifetime/z | forceOverLifetime: {z: ZIGZAG}
            /forceOverLifetime/randomize | forceOverLifetime: {randomize: true}
            /forceOverLifetime/radial | forceOverLifetime: {radial: 1}
            /forceOverLifetime/tangential | forceOverLifetime: {tangential: 1}
            """)
    void eachReasonHasItsPathAndEveryFixRemovesIt(String path, String emitter) {
        ModuleSet modules =
                Effects.of(emitter.replace("ZIGZAG", ZIGZAG)).emitters().get(0).modules();
        List<Verdict.Finding> findings = verdict(emitter).findings();
        assertThat(findings).map(Verdict.Finding::path).containsExactly("/emitters/0" + path);
        assertThat(findings.get(0).reason().fixes().get())
                .isNotEmpty()
                .allMatch(fix -> new CompiledEmitter(fix.change().apply(modules)).reasons.isEmpty());
    }

    @Test
    void theOtherModulesLeaveAnEmitterProcedural() {
        assertThat(verdict(
                                "drag: {}, wobble: {}, inheritVelocity: {}, sizeBySpeed: {}, colorBySpeed: {}, textureSheet: {}, sizeOverLifetime: {size: ZIGZAG}, noise: {enabled: false}")
                        .findings())
                .isEmpty();
    }

    @Test
    void aLongCurveIsExplainedAndRefittedByDroppingTheKeyThatIsMissedLeast() {
        Verdict.Finding finding =
                verdict("velocityOverLifetime: {x: ZIGZAG}").findings().get(0);
        assertThat(finding.message()).isEqualTo("Velocity over lifetime › X: the curve has 9 segments; the limit is 8");
        assertThat(finding.reason().fixes().get().get(0).label())
                .isEqualTo("Refit to 8 segments (largest error 0 m/s)");
    }

    @Test
    void aGravityCurveIsReplacedByItsMean() {
        assertThat(fixed("main: {gravityModifier: {curve: [{time: 0, value: 0}, {time: 0.5, value: 2}]}}")
                        .get(Main.GRAVITY_MODIFIER))
                .isEqualTo(Scalar.of(1.5));
    }

    @Test
    void aSpeedLimitBecomesTheDragThatTravelsAsFar() {
        String emitter =
                "main: {startSpeed: 10, startLifetime: 2}, limitVelocity: {speed: 1, dampen: 0.2}, " + Effects.ONE;
        Particle dragged = Particle.only(Effects.rig(Effects.of(emitter).withModules(0, old -> fixed(emitter)))
                .instance()
                .seek(1.999));
        Particle.assertNear(
                dragged.position(),
                Particle.only(Effects.instance(emitter).seek(1.999)).position(),
                0.01);
    }

    @Test
    void noiseBecomesAWobbleOfTheSameTypicalSpeed() {
        String emitter = "main: {startSpeed: 0}, noise: {strength: 2}, " + Effects.burst(1000);
        List<Particle> all = Particle.all(Effects.rig(Effects.of(emitter).withModules(0, old -> fixed(emitter)))
                .instance()
                .seek(1));
        assertThat(Math.sqrt(all.stream()
                        .mapToDouble(particle -> particle.velocity().dot(particle.velocity()))
                        .average()
                        .orElseThrow()))
                .isCloseTo(2, within(0.15));
    }

    @Test
    void aSubEmittersReasonPointsAtItsParent() {
        assertThat(new CompiledEffect(Effects.of(
                                "name: 'child'", "name: 'parent', subEmitters: {list: [{emitter: 'child'}]}"))
                        .verdict(0)
                        .findings())
                .map(Verdict.Finding::path)
                .containsExactly("/emitters/1/subEmitters");
    }
}
