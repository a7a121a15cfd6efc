/** The inspector, generated from the parameter descriptors. Internal. */
@NullMarked
package dev.emberline.ui.inspector;

import org.jspecify.annotations.NullMarked;
