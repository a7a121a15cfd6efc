/** Draws effects on the processor, for JavaFX, Swing and servers. */
@NullMarked
package dev.emberline.software;

import org.jspecify.annotations.NullMarked;
