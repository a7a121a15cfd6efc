/** The dialog that exports sprite sheets and animations. Internal. */
@NullMarked
package dev.emberline.tools.ui.export;

import org.jspecify.annotations.NullMarked;
