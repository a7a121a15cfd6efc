package dev.emberline.core.pool;

import dev.emberline.core.param.Lists;
import java.util.List;
import java.util.stream.IntStream;

/** The columns that more than one module uses. Instants are nanoseconds on the emitter's clock. */
public final class Columns {
    public static final Column<float[]> X = Column.floats("x");
    public static final Column<float[]> Y = Column.floats("y");
    public static final Column<float[]> Z = Column.floats("z");
    public static final Column<float[]> VELOCITY_X = Column.floats("velocityX");
    public static final Column<float[]> VELOCITY_Y = Column.floats("velocityY");
    public static final Column<float[]> VELOCITY_Z = Column.floats("velocityZ");
    public static final Column<float[]> WIDTH = Column.floats("width");
    public static final Column<float[]> HEIGHT = Column.floats("height");

    /** A mesh's size along its Z, if that is not its width. */
    public static final Column<float[]> DEPTH = Column.floats("depth");

    public static final Column<float[]> RED = Column.floats("red");
    public static final Column<float[]> GREEN = Column.floats("green");
    public static final Column<float[]> BLUE = Column.floats("blue");
    public static final Column<float[]> ALPHA = Column.floats("alpha");

    /** Degrees counter-clockwise. */
    public static final Column<float[]> ROTATION = Column.floats("rotation");
    /** The hash that all of a particle's random numbers come from. */
    public static final Column<int[]> ID = Column.ints("id");

    public static final Column<long[]> BORN = Column.longs("born");
    public static final Column<long[]> DEATH = Column.longs("death");

    /** When the cycles that bore the particle began: 0, or the instant of a sub-emitter's event. */
    public static final Column<long[]> EPOCH = Column.longs("epoch");

    public static final Column<float[]> LIFETIME = Column.floats("lifetime");
    public static final Column<float[]> AGE = Column.floats("age");

    /** Seconds of age beyond the time since birth: a start age, and life lost in collisions. */
    public static final Column<float[]> AGE_SHIFT = Column.floats("ageShift");

    public static final Column<float[]> START_WIDTH = Column.floats("startWidth");
    public static final Column<float[]> START_HEIGHT = Column.floats("startHeight");
    public static final Column<float[]> START_DEPTH = Column.floats("startDepth");
    public static final List<Column<float[]>> START_COLOR = numbered("startColor", 4);

    /** Degrees about the quad's own X and Y. */
    public static final List<Column<float[]>> TILT = numbered("tilt", 2);

    /** The direction that the top of the texture points in. */
    public static final List<Column<float[]>> FACING = numbered("facing", 3);

    public static final Column<float[]> FRAME = Column.floats("frame");

    /** The frame that {@link #FRAME} is fading into, and how far it has got, in 0..1. */
    public static final List<Column<float[]>> NEXT_FRAME = numbered("nextFrame", 2);

    /** For the texture's X and Y: −1 if the particle is mirrored on that axis, else 1. */
    public static final List<Column<float[]>> FLIP = numbered("flip", 2);

    /** The glow. A pool has both or neither. */
    public static final Column<float[]> INTENSITY = Column.floats("intensity");

    public static final Column<float[]> ADDITIVE = Column.floats("additive");

    /** A particle's slot in the trail store plus 1; 0 before its first tick, and −1 if there was none. */
    public static final Column<int[]> TRAIL = Column.ints("trail");

    /** {@link Step#jumps} at birth. A ribbon breaks where it changes. */
    public static final Column<int[]> JUMPS = Column.ints("jumps");

    /** What a far position has beyond its float. See {@link FarPositions}. */
    public static final List<Column<float[]>> REMAINDER = numbered("remainder", 3);

    /** The seed of the event that bore a sub-emitter's particle, or 0. With {@link #EPOCH}, it tells events apart. */
    public static final Column<int[]> EVENT = Column.ints("event");

    /** The number of a particle that has followers, counting its emitter's births. */
    public static final Column<int[]> SERIAL = Column.ints("serial");

    /** For a follower: the {@link #SERIAL} of the particle whose copy bore it. */
    public static final Column<int[]> CARRIER = Column.ints("carrier");

    /** What a follower has taken from that particle: its colour, and the part of {@link #ROTATION} that is that particle's. */
    public static final List<Column<float[]>> INHERITED_COLOR = numbered("inheritedColor", 4);

    public static final Column<float[]> INHERITED_SPIN = Column.floats("inheritedSpin");

    /** For a stepped particle that rides: the three scaled axes, the origin and the scale of its carrier at the last tick. */
    public static final List<Column<float[]>> CARRIER_FRAME = numbered("carrierFrame", 13);

    /** The emitter's scale at birth. */
    public static final Column<float[]> SCALE = Column.floats("scale");

    /** 1 if a world-space particle was born of a flipped instance, else 0. */
    public static final Column<float[]> MIRRORED = Column.floats("mirrored");

    /** The emitter's place at birth. */
    public static final List<Column<float[]>> ORIGIN = numbered("origin", 3);

    /** The emitter's X, Y and Z axes at birth, with its scale: three components each. */
    public static final List<Column<float[]>> AXES = numbered("axes", 9);

    public static final List<Column<float[]>> POSITION = List.of(Columns.X, Columns.Y, Columns.Z);
    public static final List<Column<float[]>> VELOCITY =
            List.of(Columns.VELOCITY_X, Columns.VELOCITY_Y, Columns.VELOCITY_Z);
    public static final List<Column<float[]>> COLOR = List.of(Columns.RED, Columns.GREEN, Columns.BLUE, Columns.ALPHA);

    private Columns() {}

    /** New columns for the components of one quantity. */
    public static List<Column<float[]>> numbered(String name, int count) {
        return IntStream.range(0, count).mapToObj(i -> Column.floats(name + i)).collect(Lists.immutable());
    }
}
