/** The transport controls, the ruler and the emitters' tracks. Internal. */
@NullMarked
package dev.emberline.tools.ui.timeline;

import org.jspecify.annotations.NullMarked;
