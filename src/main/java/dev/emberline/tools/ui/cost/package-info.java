/** The panel of what an effect costs. */
@NullMarked
package dev.emberline.tools.ui.cost;

import org.jspecify.annotations.NullMarked;
