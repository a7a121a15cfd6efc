package dev.emberline.core.pool;

/** When a {@link Kernel} runs, in order, and what it writes. */
public enum KernelStage {
    /** At birth: a position, and a unit direction as the velocity, in the emitter's axes. */
    SHAPE,
    /** At birth: speed, size, colour and rotation, still in the emitter's axes. */
    START,
    /** At birth, once the particle is in simulation space. */
    PLACED,
    /** Adds to {@link ParticleBatch#drift} and {@link ParticleBatch#shift}. */
    DRIFT,
    /** Adds to {@link ParticleBatch#acceleration} and {@link ParticleBatch#drag}. The particle then moves under those two, exactly. */
    FORCE,
    /** Adds to the velocity and position the exact effect of a force that varies within the span. */
    PUSH,
    /** Holds back the particle's own velocity. The shift is added afterwards. */
    LIMIT,
    /** Bends the whole movement of the span. */
    STEER,
    /** Adds to the rotation. */
    SPIN,
    /** Multiplies the width and height. */
    SIZE,
    /** Multiplies the colour and picks the frame. */
    COLOR,
    /** Corrects the movement of the span where it meets something. */
    CONTACT,
    /** Reads the finished state. */
    OBSERVE;

    public boolean isAtBirth() {
        return compareTo(PLACED) <= 0;
    }
}
