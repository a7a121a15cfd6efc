/** The docked editors for curves and gradients. Internal. */
@NullMarked
package dev.emberline.ui.curves;

import org.jspecify.annotations.NullMarked;
