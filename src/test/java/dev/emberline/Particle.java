package dev.emberline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.math.Pose;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.seek.Simulation;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Vec3;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.TestPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** One shown particle, in the world. What its instance does not keep reads as 0. */
public record Particle(
        double age,
        double lifetime,
        Vec3 position,
        Vec3 velocity,
        double width,
        double height,
        double rotation,
        List<Double> color,
        int frame) {
    /** The particles of the first emitter, oldest first. */
    public static List<Particle> all(EffectInstance instance) {
        return all(instance, 0);
    }

    public static List<Particle> all(EffectInstance instance, int emitter) {
        Simulation simulation = TestPlayer.simulationOf(instance);
        ParticleArrays pool = simulation.emitter(emitter).shown();
        Pose pose = simulation.emitter(emitter).compiled().inWorld ? new Pose() : simulation.context().pose;
        return IntStream.range(0, pool.count())
                .mapToObj(i -> {
                    ToDoubleFunction<Column<float[]>> of =
                            attribute -> pool.has(attribute) ? pool.column(attribute)[i] : 0;
                    Function<List<Column<float[]>>, Vec3> vector = xyz -> new Vec3(
                            of.applyAsDouble(xyz.get(0)), of.applyAsDouble(xyz.get(1)), of.applyAsDouble(xyz.get(2)));
                    return new Particle(
                            of.applyAsDouble(Columns.AGE),
                            of.applyAsDouble(Columns.LIFETIME),
                            pose.point(vector.apply(Columns.POSITION)),
                            pose.point(vector.apply(Columns.VELOCITY)).minus(pose.point(Vec3.ZERO)),
                            pose.scale() * of.applyAsDouble(Columns.WIDTH),
                            pose.scale() * of.applyAsDouble(Columns.HEIGHT),
                            of.applyAsDouble(Columns.ROTATION),
                            Columns.COLOR.stream().map(of::applyAsDouble).toList(),
                            (int) of.applyAsDouble(Columns.FRAME));
                })
                .toList();
    }

    /** The first emitter's one particle. */
    public static Particle only(EffectInstance instance) {
        assertThat(all(instance)).hasSize(1);
        return all(instance).get(0);
    }

    /** Every number of every emitter's particles, and of all that is drawn, trails included. Equal lists are equal bit for bit. */
    public static List<Object> state(EffectInstance instance) {
        List<Object> state = new ArrayList<>();
        IntStream.range(0, instance.asset().emitters().size()).forEach(emitter -> state.add(all(instance, emitter)));
        state.add(drawn(instance));
        return state;
    }

    /** Every number in the draw list. */
    public static List<Float> drawn(EffectInstance instance) {
        DrawList list = new DrawList();
        instance.draw(list, new Camera().setOrthographic(0, 0, 1e9, 1e9));
        List<Float> numbers = new ArrayList<>();
        add(numbers, list.centers(), 3 * list.size());
        add(numbers, list.axes(), 6 * list.size());
        add(numbers, list.uvs(), 4 * list.size());
        add(numbers, list.colors(), 4 * list.size());
        BatchList batches = BatchList.of(list);
        ItemArrays shaded = batches.shaded;
        add(numbers, shaded.centers, 3 * shaded.size);
        add(numbers, shaded.axes, 6 * shaded.size);
        add(numbers, shaded.uvs, 4 * shaded.size);
        add(numbers, shaded.colors, 4 * shaded.size);
        int steps = batches.allSurfaces().stream()
                .mapToInt(batch -> batch.material().steps)
                .reduce(0, (some, more) -> some | more);
        for (int rest = steps; rest != 0; rest &= rest - 1) {
            add(numbers, shaded.numbers(ShadingStep.first(rest)), ShadingStep.first(rest).numbers * shaded.size);
        }
        return numbers;
    }

    private static void add(List<Float> numbers, float[] array, int count) {
        IntStream.range(0, count).forEach(i -> numbers.add(array[i]));
    }

    public static void assertNear(Vec3 actual, Vec3 expected, double tolerance) {
        assertThat(actual.minus(expected).length())
                .as("the distance from %s to the expected %s", actual, expected)
                .isLessThanOrEqualTo(tolerance);
    }
}
