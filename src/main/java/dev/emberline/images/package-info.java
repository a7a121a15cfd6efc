/** The image files beside an effect, for a game that has ImageIO. */
@NullMarked
package dev.emberline.images;

import org.jspecify.annotations.NullMarked;
