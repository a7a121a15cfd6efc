/** Poses, hashed random numbers, nanosecond clocks, and arithmetic that gives the same bits on every platform. */
@NullMarked
package dev.emberline.core.math;

import org.jspecify.annotations.NullMarked;
