package dev.emberline.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.backend.software.Scene;
import dev.emberline.math.Bounds;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VarietyTest {
    private static final String QUARTERS = "renderer: {texture: 'quarters.png', filter: 'nearest'}, ";
    private static final String THOUSAND = "emission: {bursts: [{count: 1000}]}, ";
    private static final String RANGES = "main: {startSize: {min: 1, max: 3}, startSpeed: {min: 0, max: 2}}, ";

    @Test
    void mirroringSwapsTheTexturesSides() {
        new Scene(QUARTERS + "variety: {mirrorX: 1}").shows(1, 1, 255, 0, 0);
        new Scene(QUARTERS + "variety: {mirrorY: 1}").shows(-1, -1, 255, 0, 0);
    }

    @Test
    void mirroringIsAboutThePivot() {
        new Scene("renderer: {pivot: [0.5, 0]}, variety: {mirrorX: 1}").fills(-4, -2, 0, 2);
    }

    @Test
    void aReversedParticleSpinsClockwise() {
        String reversed = QUARTERS + "variety: {reverseSpin: 1}, ";
        new Scene(reversed + "rotationOverLifetime: {angularVelocity: 90}")
                .at(1)
                .shows(1, 1, 255, 0, 0);
        new Scene(reversed + "rotationBySpeed: {angularVelocity: 90}").at(1).shows(1, 1, 255, 0, 0);
    }

    @Test
    void sharesAreMetAndDrawnApart() {
        float[] mirrored = new Scene(THOUSAND + "variety: {mirrorX: 0.2, mirrorY: 0.5}")
                .list()
                .axes();
        float[] spun = new Scene(THOUSAND + "rotationOverLifetime: {}, variety: {reverseSpin: 0.3}")
                .at(1)
                .list()
                .axes();
        // A count out of 1,000 has a standard deviation of at most 16.
        assertThat(count(i -> mirrored[6 * i] < 0)).isCloseTo(200, within(50L));
        assertThat(count(i -> mirrored[6 * i + 4] < 0)).isCloseTo(500, within(50L));
        assertThat(count(i -> mirrored[6 * i] < 0 && mirrored[6 * i + 4] < 0)).isCloseTo(100, within(35L));
        assertThat(count(i -> spun[6 * i + 1] < 0)).isCloseTo(300, within(50L));
    }

    @Test
    void theAspectHoldsUnderARandomSizeAndWidensTheBounds() {
        new Scene("variety: {aspect: 0.5}").fills(-1, -2, 1, 2);
        Scene scene = new Scene(THOUSAND + RANGES + "variety: {aspect: 4}");
        float[] axes = scene.list().axes();
        assertThat(count(i -> axes[6 * i] == 4 * axes[6 * i + 4])).isEqualTo(1000);
        assertThat(scene.instance.bounds(new Bounds()).max(0)).isGreaterThanOrEqualTo(6);
    }

    @Test
    void bigParticlesAreSlowWhenSizeAndSpeedAreOpposite() {
        // With a draw of r, the size is 1 + 2r and the speed 2 − 2r. After 2 s the top edge is at 4 − 4r + 0.5 + r,
        // and after 0.5 s at 1 − r + 0.5 + r = 1.5 for every particle.
        new Scene(THOUSAND + RANGES + "variety: {together: ['size'], opposite: ['speed']}")
                .at(0.5)
                .fills(-1.5, -1.5, 1.5, 1.5);
    }

    @Test
    void onlyLinkedValuesShareTheirDraw() {
        assertThat(onTheLine("variety: {together: ['size', 'speed']}")).isEqualTo(1000);
        assertThat(onTheLine("variety: {together: ['size']}")).isLessThan(10);
        assertThat(onTheLine("variety: {together: ['size', 'speed'], enabled: false}"))
                .isLessThan(10);
    }

    /** How many particles have a speed of their size less 1. */
    private static long onTheLine(String variety) {
        DrawList list = new Scene(THOUSAND + RANGES + variety).at(1).list();
        return count(i -> Math.abs(list.centers()[3 * i + 1] - (2 * list.axes()[6 * i] - 1)) < 1e-5);
    }

    private static long count(IntPredicate test) {
        return IntStream.range(0, 1000).filter(test).count();
    }
}
