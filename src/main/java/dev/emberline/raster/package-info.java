/** The software rasteriser, and the viewpoints that the preview and the commands draw from. Internal. */
@NullMarked
package dev.emberline.raster;

import org.jspecify.annotations.NullMarked;
