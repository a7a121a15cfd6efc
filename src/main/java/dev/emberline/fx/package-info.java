/** Plays effects in a JavaFX application. */
@NullMarked
package dev.emberline.fx;

import org.jspecify.annotations.NullMarked;
