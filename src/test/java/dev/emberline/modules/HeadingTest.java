package dev.emberline.modules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.compile.Verdict;
import dev.emberline.math.Vec3;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeadingTest {
    private static Particle after(double seconds, String modules) {
        return Particle.only(
                Effects.instance("main: {startLifetime: 2, startSpeed: 3}, " + Effects.ONE + ", " + modules)
                        .seek(seconds));
    }

    @Test
    void theAngleReplacesTheDirectionOfAnyShape() {
        List<Particle> all = Particle.all(
                Effects.instance(Effects.burst(200) + ", shape: {type: 'sphere'}, heading: {angle: {min: 20, max: 50}}")
                        .seek(0));
        DoubleSummaryStatistics angles = all.stream()
                .mapToDouble(each -> Math.toDegrees(
                        Math.atan2(each.velocity().y(), each.velocity().x())))
                .summaryStatistics();
        assertThat(angles.getMin()).isBetween(20.0, 21.0);
        assertThat(angles.getMax()).isBetween(49.0, 50.0);
        assertThat(all)
                .allMatch(each -> each.velocity().z() == 0)
                .anyMatch(each -> each.position().z() > 0.5);
    }

    @Test
    void anEvenTurnIsACircle() {
        // Half a turn over a path of 6 has a diameter of 12 / π.
        for (String turn : List.of(
                "angle: 90, endAngle: 270",
                "angle: 90, endAngle: 180, endAngleAdds: true",
                "fromShape: true, endAngle: 270")) {
            Particle particle = after(1, "heading: {" + turn + "}");
            Particle.assertNear(particle.position(), new Vec3(-6 / Math.PI, 6 / Math.PI, 0), 2e-4);
            Particle.assertNear(particle.velocity(), new Vec3(-3, 0, 0), 1e-4);
        }
    }

    @Test
    void aChangeOfSpeedIsExactStaysProceduralAndLeavesOtherForcesAlone() {
        String slowing = "heading: {angle: 0, endSpeed: -1}, forceOverLifetime: {y: 2}";
        Particle.assertNear(after(1.5, slowing).position(), new Vec3(3 * 1.5 - 1.5 * 1.5, 1.5 * 1.5, 0), 1e-5);
        assertThat(new CompiledEffect(Effects.of(slowing)).verdict(0).isProcedural())
                .isTrue();
        assertThat(new CompiledEffect(Effects.of(slowing + ", drag: {}"))
                        .verdict(0)
                        .findings())
                .extracting(Verdict.Finding::path)
                .containsExactly("/emitters/0/heading/endSpeed");
    }

    @Test
    void aProgressThatDoesNotStartAtZeroAppliesFromBirth() {
        Particle particle = after(
                1, "heading: {angle: 0, endAngle: 180, endAngleProgress: 0.5, endSpeed: 7, endSpeedProgress: 0.25}");
        Particle.assertNear(particle.position(), new Vec3(0, 4, 0), 1e-4);
    }
}
