/** The docked editors for curves and gradients. Internal. */
@NullMarked
package dev.emberline.tools.ui.curves;

import org.jspecify.annotations.NullMarked;
