/**
 * Parameter descriptors, and the immutable settings made of them. A parameter is declared once; JSON, validation, the
 * inspector row and the reference page all derive from that declaration. Games use a {@link dev.emberline.core.param.Param}
 * only as a key; the rest is internal.
 */
@NullMarked
package dev.emberline.core.param;

import org.jspecify.annotations.NullMarked;
