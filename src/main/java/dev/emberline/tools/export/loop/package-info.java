/** Makes a looping effect repeat exactly over a given length, with no cross-fade. Internal. */
@NullMarked
package dev.emberline.tools.export.loop;

import org.jspecify.annotations.NullMarked;
