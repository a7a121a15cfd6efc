/** The immutable effect and its emitters, the rules that hold between them, and their verdicts. Internal. */
@NullMarked
package dev.emberline.core.model;

import org.jspecify.annotations.NullMarked;
