/**
 * Vectors, poses, bounds, and arithmetic that gives the same bits on every JVM. {@link dev.emberline.math.Vec2},
 * {@link dev.emberline.math.Vec3} and {@link dev.emberline.math.Bounds} are API; the rest is internal.
 */
@NullMarked
package dev.emberline.math;

import org.jspecify.annotations.NullMarked;
