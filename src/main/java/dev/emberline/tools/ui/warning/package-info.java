/** The warning that an emitter is not procedural: its icon, its reasons and their fixes. Internal. */
@NullMarked
package dev.emberline.tools.ui.warning;

import org.jspecify.annotations.NullMarked;
