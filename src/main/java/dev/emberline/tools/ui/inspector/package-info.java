/** The inspector, generated from the parameter descriptors. Internal. */
@NullMarked
package dev.emberline.tools.ui.inspector;

import org.jspecify.annotations.NullMarked;
