/** Curves and gradients as cubic pieces, with their exact integrals and extremes. */
@NullMarked
package dev.emberline.core.curve;

import org.jspecify.annotations.NullMarked;
