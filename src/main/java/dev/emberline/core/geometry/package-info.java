/** Turns particles into the quads and strips of a draw list, in batches that each have a material. Internal. */
@NullMarked
package dev.emberline.core.geometry;

import org.jspecify.annotations.NullMarked;
