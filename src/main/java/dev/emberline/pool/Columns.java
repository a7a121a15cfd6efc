package dev.emberline.pool;

import java.util.List;
import java.util.stream.IntStream;

/** The attributes that emitters keep beside the public ones. Instants are nanoseconds on the emitter's clock. */
public final class Columns {
    /** The hash that all of a particle's random numbers come from. */
    public static final Attribute<int[]> ID = Attribute.ints("id");

    public static final Attribute<long[]> BORN = Attribute.longs("born");
    public static final Attribute<long[]> DEATH = Attribute.longs("death");

    /** When the cycles that bore the particle began: 0, or the instant of a sub-emitter's event. */
    public static final Attribute<long[]> EPOCH = Attribute.longs("epoch");

    public static final Attribute<float[]> LIFETIME = Attribute.floats("lifetime");
    public static final Attribute<float[]> AGE = Attribute.floats("age");

    /** Seconds of age beyond the time since birth: a start age, and life lost in collisions. */
    public static final Attribute<float[]> AGE_SHIFT = Attribute.floats("ageShift");

    public static final Attribute<float[]> START_WIDTH = Attribute.floats("startWidth");
    public static final Attribute<float[]> START_HEIGHT = Attribute.floats("startHeight");
    public static final List<Attribute<float[]>> START_COLOR = numbered("startColor", 4);

    /** Degrees about the quad's own X and Y. */
    public static final List<Attribute<float[]>> TILT = numbered("tilt", 2);

    /** The direction that the top of the texture points in. */
    public static final List<Attribute<float[]>> FACING = numbered("facing", 3);

    public static final Attribute<float[]> FRAME = Attribute.floats("frame");

    /** The frame that {@link #FRAME} is fading into, and how far it has got, in 0..1. */
    public static final List<Attribute<float[]>> NEXT_FRAME = numbered("nextFrame", 2);

    /** For the texture's X and Y: −1 if the particle is mirrored on that axis, else 1. */
    public static final List<Attribute<float[]>> FLIP = numbered("flip", 2);

    /** The glow. A pool has both or neither. */
    public static final Attribute<float[]> INTENSITY = Attribute.floats("intensity");

    public static final Attribute<float[]> ADDITIVE = Attribute.floats("additive");

    /** The dissolve. A pool has both or neither. */
    public static final Attribute<float[]> THRESHOLD = Attribute.floats("threshold");

    public static final Attribute<float[]> SOFTNESS = Attribute.floats("softness");

    /** A particle's slot in the trail store plus 1; 0 before its first tick, and −1 if there was none. */
    public static final Attribute<int[]> TRAIL = Attribute.ints("trail");

    /** {@link Step#jumps} at birth. A ribbon breaks where it changes. */
    public static final Attribute<int[]> JUMPS = Attribute.ints("jumps");

    /** What a far position has beyond its float. See {@link FarPositions}. */
    public static final List<Attribute<float[]>> REMAINDER = numbered("remainder", 3);

    /** The seed of the event that bore a sub-emitter's particle, or 0. With {@link #EPOCH}, it tells events apart. */
    public static final Attribute<int[]> EVENT = Attribute.ints("event");

    /** The emitter's scale at birth. */
    public static final Attribute<float[]> SCALE = Attribute.floats("scale");

    /** 1 if a world-space particle was born of a flipped instance, else 0. */
    public static final Attribute<float[]> MIRRORED = Attribute.floats("mirrored");

    /** The emitter's place at birth. */
    public static final List<Attribute<float[]>> ORIGIN = numbered("origin", 3);

    /** The emitter's X, Y and Z axes at birth, with its scale: three components each. */
    public static final List<Attribute<float[]>> AXES = numbered("axes", 9);

    public static final List<Attribute<float[]>> POSITION = List.of(Attribute.X, Attribute.Y, Attribute.Z);
    public static final List<Attribute<float[]>> VELOCITY =
            List.of(Attribute.VELOCITY_X, Attribute.VELOCITY_Y, Attribute.VELOCITY_Z);
    public static final List<Attribute<float[]>> COLOR =
            List.of(Attribute.RED, Attribute.GREEN, Attribute.BLUE, Attribute.ALPHA);

    private Columns() {}

    /** New attributes for the components of one quantity. */
    public static List<Attribute<float[]>> numbered(String name, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> Attribute.floats(name + i))
                .toList();
    }
}
