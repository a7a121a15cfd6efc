/** Vectors and boxes. */
@NullMarked
package dev.emberline.math;

import org.jspecify.annotations.NullMarked;
