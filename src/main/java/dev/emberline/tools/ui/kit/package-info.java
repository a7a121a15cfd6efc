/** The small controls and helpers that every panel is built from. Internal. */
@NullMarked
package dev.emberline.tools.ui.kit;

import org.jspecify.annotations.NullMarked;
