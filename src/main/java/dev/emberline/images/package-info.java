/** Reading and writing image files, through ImageIO. {@link dev.emberline.images.ImageFolder} is API; the rest is internal. */
@NullMarked
package dev.emberline.images;

import org.jspecify.annotations.NullMarked;
