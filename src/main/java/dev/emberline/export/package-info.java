/** Internal: bakes an effect into sprite sheets, numbered frames and animations. {@link dev.emberline.export.Export} is the way in. */
@NullMarked
package dev.emberline.export;

import org.jspecify.annotations.NullMarked;
