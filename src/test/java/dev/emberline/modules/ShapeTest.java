package dev.emberline.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;
import dev.emberline.math.Vec3;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapeTest {
    private static final int BORN = 12_000;

    private static List<Particle> births(String shape) {
        return births(shape, BORN);
    }

    private static List<Particle> births(String shape, int count) {
        return Particle.all(Effects.instance(
                        "main: {maxParticles: 20000, startSpeed: 1}, shape: {" + shape + "}, " + Effects.burst(count))
                .seek(0));
    }

    /** A chi-squared test on a 6 × 6 grid of two quantities that should be uniform and independent in 0..1. */
    private static void assertUniform(
            List<Particle> particles, ToDoubleFunction<Particle> first, ToDoubleFunction<Particle> second) {
        int[] cells = new int[36];
        for (Particle particle : particles) {
            double a = first.applyAsDouble(particle), b = second.applyAsDouble(particle);
            assertThat(Math.max(Math.abs(a - 0.5), Math.abs(b - 0.5))).isLessThan(0.5001);
            cells[6 * Math.min(5, (int) (6 * a)) + Math.min(5, (int) (6 * b))]++;
        }
        double expected = particles.size() / 36.0;
        // With 35 degrees of freedom, chance exceeds 75 once in ten thousand.
        assertThat(IntStream.of(cells)
                        .mapToDouble(count -> (count - expected) * (count - expected) / expected)
                        .sum())
                .isLessThan(75);
    }

    private static double turns(double x, double y) {
        return Numbers.fraction(Math.atan2(y, x) / Trig.TURN);
    }

    private static double fromAxis(Particle p) {
        return Math.hypot(p.position().x(), p.position().z());
    }

    @Test
    void aSphereIsUniformByVolumeAndPointsOutward() {
        List<Particle> all = births("type: 'sphere', radius: 2");
        assertUniform(
                all,
                p -> Math.pow(p.position().length() / 2, 3),
                p -> (p.velocity().y() + 1) / 2);
        assertUniform(
                all,
                p -> turns(p.position().x(), p.position().z()),
                p -> (p.velocity().y() + 1) / 2);
        Particle.assertNear(all.get(0).velocity(), all.get(0).position().normalized(), 1e-6);
    }

    @Test
    void aHemispheresShellIsUniformByVolume() {
        assertUniform(
                births("type: 'hemisphere', radiusThickness: 0.5"),
                p -> (Math.pow(p.position().length(), 3) - 0.125) / 0.875,
                p -> p.velocity().y());
    }

    @Test
    void aSphereOfNoRadiusIsUniformOverDirections() {
        assertUniform(
                births("type: 'sphere', radius: 0"),
                p -> turns(p.velocity().x(), p.velocity().z()),
                p -> (p.velocity().y() + 1) / 2);
    }

    @Test
    void aConeIsUniformByAreaAndTiltsTowardsItsRim() {
        List<Particle> all = births("radius: 2, angle: 40");
        assertUniform(
                all,
                p -> Math.pow(fromAxis(p) / 2, 2),
                p -> turns(p.position().x(), p.position().z()));
        assertThat(all.subList(0, 50))
                .allSatisfy(p -> assertThat(p.velocity().y())
                        .isCloseTo(Math.cos(Math.toRadians(20 * fromAxis(p))), within(1e-6)));
    }

    @Test
    void aConeOfNoRadiusIsUniformOverItsSolidAngle() {
        assertUniform(
                births("radius: 0, angle: 60"),
                p -> 2 * (1 - p.velocity().y()),
                p -> turns(p.velocity().x(), p.velocity().z()));
    }

    @Test
    void aConesVolumeIsUniform() {
        assertUniform(
                births("type: 'coneVolume', radius: 1, angle: 45, length: 2"),
                p -> (Math.pow(1 + p.position().y(), 3) - 1) / 26,
                p -> Math.pow(fromAxis(p) / (1 + p.position().y()), 2));
    }

    @Test
    void aCirclesArcIsUniformByAreaFromPlusX() {
        assertUniform(
                births("type: 'circle', arc: 90"),
                p -> Math.pow(p.position().length(), 2),
                p -> 4 * turns(p.position().x(), p.position().y()));
    }

    @Test
    void aBoxAndAnEdgeAreUniformAndPointUp() {
        List<Particle> box = births("type: 'box', size: [2, 4, 8]");
        assertUniform(box, p -> p.position().x() / 2 + 0.5, p -> p.position().y() / 4 + 0.5);
        assertUniform(box, p -> p.position().z() / 8 + 0.5, p -> p.position().y() / 4 + 0.5);
        assertUniform(
                births("type: 'edge', radius: 3"),
                p -> p.position().x() / 6 + 0.5,
                p -> Numbers.fraction(p.position().x()));
        assertThat(box.get(0).velocity()).isEqualTo(Vec3.UP);
    }

    @Test
    void aBoxsShellIsUniformByArea() {
        List<Particle> all = births("type: 'boxShell', size: [1, 2, 4]");
        // The three pairs of faces have areas 8, 4 and 2.
        IntStream.range(0, 3)
                .forEach(axis -> assertThat(all.stream()
                                        .filter(p -> Math.abs(p.position().get(axis)) == 0.5 * (1 << axis))
                                        .count()
                                / (double) BORN)
                        .isCloseTo((8 >> axis) / 14.0, within(0.015)));
    }

    @Test
    void aDonutHasMoreParticlesOnItsOuterSide() {
        // By Pappus, the outer half of the tube holds 1/2 + 2r / (3πR) of the volume.
        List<Particle> all = births("type: 'donut', radius: 1, tubeRadius: 0.6");
        assertThat(all.stream()
                                .filter(p -> Math.hypot(
                                                p.position().x(), p.position().y())
                                        > 1)
                                .count()
                        / (double) BORN)
                .isCloseTo(0.5 + 0.4 / Math.PI, within(0.015));
        assertThat(all)
                .allMatch(p -> Math.hypot(
                                Math.hypot(p.position().x(), p.position().y()) - 1,
                                p.position().z())
                        < 0.6001);
    }

    @Test
    void anImageEmitsOnlyFromItsOpaquePixels() {
        assertUniform(
                births("type: 'image', size: [4, 2, 0], mask: ['.#', '..']"),
                p -> p.position().x() / 2,
                p -> p.position().y());
    }

    @Test
    void aBurstIsSpreadEvenlyRoundACircleAndFromEndToEndOfAnArc() {
        String spread = "type: 'circle', arcMode: 'burstSpread', arc: ";
        assertThat(births(spread + 360, 4).stream()
                        .map(p -> Math.round(
                                360 * turns(p.velocity().x(), p.velocity().y() + 1e-9))))
                .containsExactly(0L, 90L, 180L, 270L);
        assertThat(births(spread + 90, 4).stream()
                        .map(p -> Math.round(
                                360 * turns(p.velocity().x(), p.velocity().y() + 1e-9))))
                .containsExactly(0L, 30L, 60L, 90L);
    }

    @ParameterizedTest
    @CsvSource({"loop, 0.3 0.6 0.9 0.2 0.5", "pingPong, 0.3 0.6 0.9 0.8 0.5"})
    void anArcIsSweptAtItsSpeed(String mode, String places) {
        List<Particle> all = Particle.all(
                Effects.instance("main: {startSpeed: 0}, shape: {type: 'edge', radius: 0.5, arcSpeed: 3, arcMode: '"
                                + mode + "'}")
                        .seek(0.5));
        assertThat(all.stream()
                        .map(p -> Numbers.text(Numbers.round(p.position().x() + 0.5, 4)))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(places);
    }

    @Test
    void aFullyRandomDirectionIsUniform() {
        assertUniform(
                births("type: 'point', randomizeDirection: 1"),
                p -> turns(p.velocity().x(), p.velocity().z()),
                p -> (p.velocity().y() + 1) / 2);
    }

    @Test
    void aShapeIsStretchedThenTurnedThenMoved() {
        List<Particle> all = births("type: 'box', stretch: [4, 2, 0], rotation: [0, 0, 90], offset: [10, 0, 0]");
        assertUniform(all, p -> (p.position().x() - 9) / 2, p -> p.position().y() / 4 + 0.5);
        Particle.assertNear(all.get(0).velocity(), new Vec3(-1, 0, 0), 1e-6);
    }

    @Test
    void aligningPointsTheTopOfTheQuadTheWayThatItSetOff() {
        List<Float> drawn = Particle.drawn(
                Effects.instance("transform: {rotation: [0, 0, -90]}, shape: {type: 'point', alignToDirection: true},"
                                + Effects.ONE)
                        .seek(0));
        Particle.assertNear(new Vec3(drawn.get(6), drawn.get(7), drawn.get(8)), new Vec3(0.5, 0, 0), 1e-6);
    }
}
