/** A particle pool that a game drives by hand. */
@NullMarked
package dev.emberline.pool;

import org.jspecify.annotations.NullMarked;
