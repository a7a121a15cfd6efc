/** The preview and the scene test: a picture from a worker thread, with the grid, bounds and handles drawn over it. Internal. */
@NullMarked
package dev.emberline.tools.ui.viewport;

import org.jspecify.annotations.NullMarked;
