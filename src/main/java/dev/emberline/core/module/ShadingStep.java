package dev.emberline.core.module;

import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleRows;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One step in working out a pixel, as a Java function for the rasteriser and a GLSL function for graphics cards. A set of
 * steps is an {@code int} with the bit of each one's {@link #order}.
 *
 * <p>The GLSL function has the step's name, and is GLSL ES 1.00. It takes an {@code inout Pixel}, which {@code surface.glsl}
 * declares; then a sampler and its {@code Image}, if the step has one; then the particle's numbers in vectors of up to four;
 * and then the constants, as whole vectors.
 */
public final class ShadingStep {
    /** When a step runs. */
    public enum Stage {
        /** Never: it only carries numbers, which the back ends know how to use. */
        NUMBERS,
        /** For each vertex of a mesh. It sets how far that moves along its normal: at most half its last number. */
        VERTEX,
        /** Before the main texture is sampled. It changes where. */
        COORDINATE,
        /** After that. It changes the colour. */
        COLOR
    }

    /** What a step reads that is not worked out unless one does. */
    public enum Reads {
        NOTHING_MORE,
        POSITION,
        NORMAL
    }

    /** Works out a step's numbers for one particle, as it is drawn. Its life is age ÷ lifetime. */
    @FunctionalInterface
    public interface NumberWriter {
        void write(int id, double age, double life, double[] inputs, float[] out, int at);
    }

    /** Works out what all of an instance's particles share, as they are drawn. */
    @FunctionalInterface
    public interface ConstantWriter {
        void write(InstanceLook look, float[] out, int at);
    }

    /**
     * A step as one emitter uses it.
     *
     * @param constantCount a multiple of four
     */
    public record Use(
            ShadingStep step,
            boolean onTrails,
            NumberWriter writer,
            int constantCount,
            ConstantWriter constants,
            Optional<StepImage> image) {
        public Use withNumbers(NumberWriter numbers) {
            return new Use(step, onTrails, numbers, constantCount, constants, image);
        }

        public Use withConstants(int count, ConstantWriter values) {
            return new Use(step, onTrails, writer, count, values, image);
        }

        /** With constants that are the same for every instance. */
        public Use withConstants(double... values) {
            return withConstants((values.length + 3) / 4 * 4, (look, out, at) -> {
                for (int i = 0; i < values.length; i++) {
                    out[at + i] = (float) values[i];
                }
            });
        }

        public Use withImage(StepImage own) {
            return new Use(step, onTrails, writer, constantCount, constants, Optional.of(own));
        }

        public Use onTrails(boolean too) {
            return new Use(step, too, writer, constantCount, constants, image);
        }

        /** Writes one particle's numbers. Its life stays at 1 once it has died, for its trail. */
        public void write(int id, float age, float lifetime, double[] inputs, float[] out, int at) {
            writer.write(id, age, age < lifetime ? age / lifetime : 1, inputs, out, at);
        }

        /** Writes the numbers of all of a pool's particles. Row i is item first + i. */
        public void writeAll(ParticleRows pool, double[] inputs, float[] out, int first) {
            float[] ages = pool.column(Columns.AGE), lifetimes = pool.column(Columns.LIFETIME);
            int[] ids = pool.column(Columns.ID);
            for (int i = pool.from; i < pool.end; i++) {
                write(ids[i], ages[i], lifetimes[i], inputs, out, step.numbers * (first + i));
            }
        }
    }

    private static final ShadingStep[] BY_ORDER = new ShadingStep[Integer.SIZE];

    public final String name;
    public final Stage stage;

    /** Its place among the steps, from 0 to 31. */
    public final int order;

    /** How many each particle has. */
    public final int numbers;

    public final Reads reads;
    public final Consumer<Fragments> function;
    public final String glsl;

    public ShadingStep(
            String name, Stage stage, int order, int numbers, Reads reads, Consumer<Fragments> function, String glsl) {
        if (BY_ORDER[order] != null) {
            throw new IllegalArgumentException(name + " and " + BY_ORDER[order].name + " have the same order");
        }
        this.name = name;
        this.stage = stage;
        this.order = order;
        this.numbers = numbers;
        this.reads = reads;
        this.function = function;
        this.glsl = glsl;
        BY_ORDER[order] = this;
    }

    /** A step of the stage {@link Stage#NUMBERS}. */
    public static ShadingStep carrying(String name, int order, int numbers) {
        return new ShadingStep(name, Stage.NUMBERS, order, numbers, Reads.NOTHING_MORE, pixels -> {}, "");
    }

    /** The earliest step of a set. To go through the set, remove it with {@code set &= set - 1}. */
    public static ShadingStep first(int set) {
        return BY_ORDER[Integer.numberOfTrailingZeros(set)];
    }

    public int bit() {
        return 1 << order;
    }

    /** A use on quads, meshes and strips, which has nothing of its own yet. */
    public Use use() {
        return new Use(this, true, (id, age, life, inputs, out, at) -> {}, 0, (look, out, at) -> {}, Optional.empty());
    }
}
