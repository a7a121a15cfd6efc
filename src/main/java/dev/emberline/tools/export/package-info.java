/** Internal: bakes an effect into sprite sheets, numbered frames and animations. {@link dev.emberline.tools.export.Export} is the way in. */
@NullMarked
package dev.emberline.tools.export;

import org.jspecify.annotations.NullMarked;
