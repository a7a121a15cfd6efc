/** Decodes and encodes image files through ImageIO. Internal. */
@NullMarked
package dev.emberline.images.codec;

import org.jspecify.annotations.NullMarked;
