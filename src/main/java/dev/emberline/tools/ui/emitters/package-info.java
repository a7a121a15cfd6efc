/** The list of an effect's emitters. Internal. */
@NullMarked
package dev.emberline.tools.ui.emitters;

import org.jspecify.annotations.NullMarked;
