package dev.emberline.core.pool;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.LongHeap;
import dev.emberline.core.math.Numbers;
import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import dev.emberline.pool.Space;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A block of particles being worked on. It is loaded from a pool, passed through the kernels and appended to a pool.
 *
 * <p>Working on a copy has three uses. The block stays in the processor's cache across all passes. Scratch arrays cost
 * nothing per particle. And a step that is only shown, and not kept, needs no state of its own.
 *
 * <p>Vectors are three arrays, indexed by axis. Each thread has one batch, which all emitters share.
 */
public final class ParticleBatch {
    public static final int SIZE = 1024;

    private static final ThreadLocal<ParticleBatch> OF_THREAD = ThreadLocal.withInitial(ParticleBatch::new);
    private static final ThreadLocal<ParticleBatch> SECOND = ThreadLocal.withInitial(ParticleBatch::new);

    private @Nullable Object[] bySlot = new Object[128];
    public final Compaction compaction = new Compaction();

    /** How many particles there are. */
    public int n;

    /** What they have in common. */
    public Step step = new Step();

    public final int[] id = column(Columns.ID);
    /** This and {@link #death} are filled at birth and by the integrator, but not by the closed form. */
    public final long[] born = column(Columns.BORN);

    public final long[] death = column(Columns.DEATH);
    public final float[] lifetime = column(Columns.LIFETIME);
    public final float[] ageShift = column(Columns.AGE_SHIFT);
    public final float[][] position = columns(Columns.POSITION);

    /** The particle's own velocity, which forces change. The whole velocity is this plus {@link #drift}. */
    public final float[][] velocity = columns(Columns.VELOCITY);

    public final float[] rotation = column(Columns.ROTATION);
    public final float[] width = column(Columns.WIDTH);
    public final float[] height = column(Columns.HEIGHT);
    public final float[] depth = column(Columns.DEPTH);
    public final float[][] color = columns(Columns.COLOR);
    /** After birth, a start value is filled in only if the emitter stores it. */
    public final float[] startWidth = column(Columns.START_WIDTH);

    public final float[] startHeight = column(Columns.START_HEIGHT);
    public final float[] startDepth = column(Columns.START_DEPTH);
    public final float[][] startColor = columns(Columns.START_COLOR);
    public final float[] scale = column(Columns.SCALE);
    public final float[] mirrored = column(Columns.MIRRORED);
    public final float[][] origin = columns(Columns.ORIGIN);
    public final float[][] axes = columns(Columns.AXES);

    /** At birth: the emitter's time in its cycle, in 0..1. */
    public final float[] cycleTime = new float[SIZE];

    /** At birth: the particle's index in its burst. */
    public final int[] burstIndex = new int[SIZE];

    /** At birth: the size of its burst, or 0 if it is not from one. */
    public final int[] burstSize = new int[SIZE];

    /** At birth: its row among a sub-emitter's events, or −1. */
    public final int[] event = new int[SIZE];

    /** When the particles that die within the present interval do so: room that later births can take. */
    public final LongHeap deaths = new LongHeap();

    /** At birth: the velocity of the emitter, or of the parent particle. */
    public final float[][] sourceVelocity = new float[3][SIZE];

    /** The seconds that each particle lives in this step: less than the step if it is born or dies in it. */
    public final float[] span = new float[SIZE];

    /** Seconds, at the end of the span. */
    public final float[] age = column(Columns.AGE);

    /** Age ÷ lifetime at the start of the span. */
    public final float[] lifeBefore = new float[SIZE];

    /** Age ÷ lifetime at the end of the span. */
    public final float[] life = new float[SIZE];

    /** At the start of the span. Only the integrator fills it, not the closed form. */
    public final float[][] positionBefore = new float[3][SIZE];

    /** As {@link #positionBefore}. */
    public final float[][] velocityBefore = new float[3][SIZE];

    /** Held for the span. */
    public final float[][] acceleration = new float[3][SIZE];

    /** The k of dv/dt = −k v, held for the span. */
    public final float[] drag = new float[SIZE];

    /** For an emitter with one: what multiplies the whole velocity at the end of the span. */
    public final float[] speedModifier = new float[SIZE];

    /** For an emitter with a speed limit: that limit, and the rate at which the excess decays. */
    public final float[] speedLimit = new float[SIZE];

    public final float[] limitRate = new float[SIZE];

    /** For an emitter with a speed limit and contacts: the velocity that the particle would have had without the limit. */
    public final float[][] freeVelocity = new float[3][SIZE];

    /** Velocity that carries the particle without becoming its own, at the end of the span. */
    public final float[][] drift = new float[3][SIZE];

    /** How far the drift carries it in the span. */
    public final float[][] shift = new float[3][SIZE];

    public final FarPositions far = new FarPositions(this);

    /** For a kernel's own use while it runs. */
    public final float[][] scratch = new float[9][SIZE];

    /** As {@link #scratch}. */
    public final double[][] fineScratch = new double[3][SIZE];

    /** For samplers and for this class, so that they leave {@link #scratch} alone. */
    final float[][] spare = new float[4][SIZE];

    private ParticleBatch() {}

    public static ParticleBatch ofThread() {
        return OF_THREAD.get();
    }

    /** Another of the thread's own, for the particles that those in the first follow. */
    public static ParticleBatch second() {
        return SECOND.get();
    }

    /** The array of any attribute, made on first use. */
    public <A> A column(Column<A> attribute) {
        return attribute.cast(array(attribute));
    }

    private Object array(Column<?> attribute) {
        if (attribute.slot >= bySlot.length) {
            bySlot = Arrays.copyOf(bySlot, 2 * attribute.slot);
        }
        Object array = bySlot[attribute.slot];
        if (array == null) {
            array = bySlot[attribute.slot] = attribute.allocate(SIZE);
        }
        return array;
    }

    private float[][] columns(List<Column<float[]>> attributes) {
        return attributes.stream().map(this::column).toArray(float[][]::new);
    }

    /** Copies in some rows of a pool after the batch's own, with or without their instants of birth and death. */
    public void load(ParticleArrays pool, int row, int rows, boolean withInstants) {
        for (int i = 0; i < pool.arrays.length; i++) {
            int slot = pool.layout.slots[i];
            if (withInstants || (slot != Columns.BORN.slot && slot != Columns.DEATH.slot)) {
                ParticleArrays.copy(pool.arrays[i], row, array(pool.layout, i), n, rows);
            }
        }
        n += rows;
    }

    /** Replaces the batch's rows by some of a pool's, in any order. */
    public void gather(ParticleArrays pool, int[] rows) {
        for (int column = 0; column < pool.arrays.length; column++) {
            Object source = pool.arrays[column], target = array(pool.layout, column);
            if (source instanceof float[] from && target instanceof float[] to) {
                for (int i = 0; i < n; i++) {
                    to[i] = from[rows[i]];
                }
            } else if (source instanceof int[] from && target instanceof int[] to) {
                for (int i = 0; i < n; i++) {
                    to[i] = from[rows[i]];
                }
            } else if (source instanceof long[] from && target instanceof long[] to) {
                for (int i = 0; i < n; i++) {
                    to[i] = from[rows[i]];
                }
            }
        }
    }

    private Object array(ColumnLayout layout, int index) {
        int slot = layout.slots[index];
        Object array = slot < bySlot.length ? bySlot[slot] : null;
        return array != null ? array : array(layout.columns[index]);
    }

    public void zero(Column<?> column) {
        ParticleArrays.zero(array(column), 0, n);
    }

    public void zero(ColumnLayout layout) {
        for (Column<?> column : layout.columns) {
            zero(column);
        }
    }

    /** Appends the batch's rows from one up to another. */
    public void append(int from, int to, ParticleArrays pool) {
        pool.reserve(pool.count + to - from);
        write(from, to, pool, pool.count);
        pool.count += to - from;
    }

    /** Writes the batch's rows from one up to another over some rows of a pool, and leaves its count alone. */
    public void write(int from, int to, ParticleArrays pool, int row) {
        for (int i = 0; i < pool.arrays.length; i++) {
            Object source = array(pool.layout, i);
            // Births come one or two at a time, which is too few to be worth a call.
            if (to - from == 1 && source instanceof float[] floats) {
                ((float[]) pool.arrays[i])[row] = floats[from];
            } else {
                ParticleArrays.copy(source, from, pool.arrays[i], row, to - from);
            }
        }
    }

    /** Removes from the {@link #compaction} those of some rows that do not outlive the horizon, and notes when they die. */
    public void removeDead(int from, int to, long horizon, @Nullable LongHeap noted) {
        for (int i = firstDead(death, from, to, horizon); i < to; i = firstDead(death, i + 1, to, horizon)) {
            compaction.remove(i);
            if (noted != null) {
                noted.push(death[i]);
            }
        }
    }

    /** The first of some rows that does not outlive the horizon, or their end. With no store in it, the loop is unrolled. */
    public static int firstDead(long[] deaths, int from, int to, long horizon) {
        int row = from;
        while (row < to && deaths[row] > horizon) {
            row++;
        }
        return row;
    }

    /** Appends the rows that the {@link #compaction} keeps. */
    public void appendKept(ParticleArrays pool) {
        pool.reserve(pool.count + compaction.kept());
        pool.count += writeKept(pool, pool.count);
    }

    /** As {@link #appendKept}, over some rows of a pool. It leaves the pool's count alone, and returns how many it wrote. */
    public int writeKept(ParticleArrays pool, int row) {
        for (int i = 0; i < pool.arrays.length; i++) {
            compaction.copy(array(pool.layout, i), pool.arrays[i], row);
        }
        return compaction.kept();
    }

    /** Adds to a vector some amounts along one axis of the emitter or of the world, times the emitter's scale. */
    public void addAlong(Space space, int axis, float[] amounts, float[][] vector) {
        float[] scaled = spare[0];
        if (space == Space.WORLD) {
            FloatArrays.copy(scaled, amounts, n);
            FloatArrays.multiply(scaled, scale, n);
        }
        for (int component = 0; component < 3; component++) {
            float share = (float) step.worldAxes.axis(axis, component);
            if (space == Space.LOCAL) {
                FloatArrays.addProduct(vector[component], amounts, axes[3 * axis + component], n);
            } else if (share != 0) {
                FloatArrays.addScaled(vector[component], scaled, share, n);
            }
        }
    }

    /** The cosines and sines of angles in degrees. */
    public void cosineAndSine(float[] degrees, float[] cos, float[] sin) {
        FloatArrays.sinDegrees(cos, degrees, 0.25f, n);
        FloatArrays.sinDegrees(sin, degrees, 0, n);
    }

    /** One component of a unit vector in the emitter's axes, turned as the emitter was at a particle's birth. */
    public double turned(int i, int component, Vec3 local) {
        double sum = axes[component][i] * local.x()
                + axes[3 + component][i] * local.y()
                + axes[6 + component][i] * local.z();
        return scale[i] > 0 ? sum / scale[i] : 0;
    }

    /** The age at the start of the span. */
    public void ageBefore(float[] out) {
        FloatArrays.copy(out, age, n);
        FloatArrays.addScaled(out, span, -1, n);
    }

    /** Age ÷ lifetime halfway through the span. Sampling there makes a step accurate to second order. */
    public void midLife(float[] out) {
        FloatArrays.affine(out, life, 0.5f, 0, n);
        FloatArrays.addScaled(out, lifeBefore, 0.5f, n);
    }

    /** As {@link #midPosition}, in simulation space. */
    public void midPlace(int axis, float[] out) {
        midPosition(axis, out);
        far.addBases(axis, out);
    }

    /**
     * One component of the position expected halfway through the span, for kernels that run before the move. Like all positions
     * there, it is only good for comparing with the {@link #origin}.
     */
    public void midPosition(int axis, float[] out) {
        FloatArrays.copy(out, shift[axis], n);
        FloatArrays.addProduct(out, velocity[axis], span, n);
        FloatArrays.affine(out, out, 0.5f, 0, n);
        FloatArrays.add(out, position[axis], n);
    }

    /** Where each whole speed lies in a range, as 0..1. The range grows with the emitter's scale. */
    public void speedIn(Vec2 range, float[][] own, float[] out) {
        double extent = range.y() == range.x() ? Double.MIN_NORMAL : range.y() - range.x();
        for (int i = 0; i < n; i++) {
            double speed = Numbers.length(own[0][i] + drift[0][i], own[1][i] + drift[1][i], own[2][i] + drift[2][i]);
            double share = ((scale[i] > 0 ? speed / scale[i] : 0) - range.x()) / extent;
            // A speed that has overflowed counts as the highest, so that no NaN is passed on to a sub-emitter.
            out[i] = share < 1 ? (float) Math.max(0, share) : 1;
        }
    }

    /** The instant at which a particle's span starts. */
    public long spanStart(int i) {
        return step.spanStart(born[i]);
    }

    /** The instant at which a particle's span ends. */
    public long spanEnd(int i) {
        return step.spanEnd(born[i], death[i]);
    }
}
