package dev.emberline.core.module;

import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.modules.TextureMotion;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * One step in working out a pixel, as a Java function for the rasteriser and a GLSL function for graphics cards. A set of
 * steps is an {@code int} with the bit of each one's {@link #order}.
 *
 * <p>The GLSL function has the step's name, and is GLSL ES 1.00 with no uniform or varying. It takes a {@code vec4}, as its
 * {@link Stage} says, and then the particle's numbers in vectors of up to four. It returns the first, changed.
 */
public final class ShadingStep {
    /** What a step changes. */
    public enum Stage {
        /** Where the texture is sampled: u, v, and their footprints. */
        COORDINATE,
        /** How it is sampled. The back ends do this themselves, so the step has no functions. */
        SAMPLING,
        /** How much is kept of the premultiplied texel, before it takes the particle's colour. */
        OPACITY
    }

    /** Works out a step's numbers for one particle, as it is drawn. Its life is age ÷ lifetime. */
    @FunctionalInterface
    public interface NumberWriter {
        void write(int id, double age, double life, double[] inputs, float[] out, int at);
    }

    /** A step as one emitter uses it. The wrap is that of the texture that the step places, if it places one. */
    public record Use(ShadingStep step, boolean onStrips, TextureMotion.Wrap wrap, NumberWriter writer) {
        /** Writes one particle's numbers. Its life stays at 1 once it has died, for its trail. */
        public void write(int id, float age, float lifetime, double[] inputs, float[] out, int at) {
            writer.write(id, age, age < lifetime ? age / lifetime : 1, inputs, out, at);
        }

        /** Writes the numbers of all of a pool's particles, from an item on. */
        public void writeAll(ParticleRows pool, double[] inputs, float[] out, int first) {
            float[] ages = pool.column(Columns.AGE), lifetimes = pool.column(Columns.LIFETIME);
            int[] ids = pool.column(Columns.ID);
            for (int i = pool.from; i < pool.end; i++) {
                write(ids[i], ages[i], lifetimes[i], inputs, out, step.stride * (first + i));
            }
        }
    }

    public static final int MOST_NUMBERS = 24;

    private static final ShadingStep[] BY_ORDER = new ShadingStep[Integer.SIZE];

    public final String name;
    public final Stage stage;

    /** Its place among the steps, from 0 to 31. */
    public final int order;

    public final int numbers;

    /** The floats of each item: {@link #numbers}, padded to a divisor of 24 so that none straddles two rows of a texture. */
    public final int stride;

    /** Whether it changes nothing when its numbers are 0, so that particles without it can share its draw call. */
    public final boolean idleAtZero;

    public final Consumer<Fragments> function;
    public final String glsl;

    public ShadingStep(
            String name,
            Stage stage,
            int order,
            int numbers,
            boolean idleAtZero,
            Consumer<Fragments> function,
            String glsl) {
        if (BY_ORDER[order] != null) {
            throw new IllegalArgumentException(name + " and " + BY_ORDER[order].name + " have the same order");
        }
        this.name = name;
        this.stage = stage;
        this.order = order;
        this.numbers = numbers;
        stride = IntStream.rangeClosed(numbers, MOST_NUMBERS)
                .filter(size -> MOST_NUMBERS % size == 0)
                .min()
                .getAsInt();
        this.idleAtZero = idleAtZero;
        this.function = function;
        this.glsl = glsl;
        BY_ORDER[order] = this;
    }

    /** The earliest step of a set. To go through the set, remove it with {@code set &= set - 1}. */
    public static ShadingStep first(int set) {
        return BY_ORDER[Integer.numberOfTrailingZeros(set)];
    }

    public int bit() {
        return 1 << order;
    }
}
