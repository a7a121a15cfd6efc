/** The warning that an emitter is not procedural: its icon, its reasons and their fixes. Internal. */
@NullMarked
package dev.emberline.ui.warning;

import org.jspecify.annotations.NullMarked;
