/** Playing an effect outside a game: along the stage's path, and framed to what it fills. */
@NullMarked
package dev.emberline.tools.play;

import org.jspecify.annotations.NullMarked;
