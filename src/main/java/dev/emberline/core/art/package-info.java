/** Paints the built-in textures, and lays them out in one atlas. Internal. */
@NullMarked
package dev.emberline.core.art;

import org.jspecify.annotations.NullMarked;
