/** Cameras, the draw list, and textures as pixel arrays. All of it is API. */
@NullMarked
package dev.emberline.draw;

import org.jspecify.annotations.NullMarked;
