/** One playing of an effect: its clock, its pose, what the game has changed, and its drawing. */
@NullMarked
package dev.emberline.core.play;

import org.jspecify.annotations.NullMarked;
