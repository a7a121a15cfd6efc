package dev.emberline.core.pool;

import java.util.List;

/** What a game adds to the world that its effects play in, in world coordinates. */
public record Surroundings(List<ConvexSolid> colliders, List<ConvexSolid> volumes, List<AccelerationField> fields) {
    public static final Surroundings NONE = new Surroundings(List.of(), List.of(), List.of());

    /** The most that all the fields together accelerate a particle. */
    public double strongestPull() {
        double sum = 0;
        for (int i = 0; i < fields.size(); i++) {
            sum += fields.get(i).strongestPull();
        }
        return sum;
    }
}
