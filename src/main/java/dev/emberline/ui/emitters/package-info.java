/** The list of an effect's emitters. Internal. */
@NullMarked
package dev.emberline.ui.emitters;

import org.jspecify.annotations.NullMarked;
