/** Maps libGDX's 2D particle files onto effects. Internal. */
@NullMarked
package dev.emberline.tools.importer.libgdx;

import org.jspecify.annotations.NullMarked;
