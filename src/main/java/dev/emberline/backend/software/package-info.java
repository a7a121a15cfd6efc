/** The software rasteriser, and the viewpoints that the preview and the commands draw from. Internal. */
@NullMarked
package dev.emberline.backend.software;

import org.jspecify.annotations.NullMarked;
