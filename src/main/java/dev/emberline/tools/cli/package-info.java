/** The commands and {@code main}. The commands, their flags and their output are kept for ever; these classes are internal. */
@NullMarked
package dev.emberline.tools.cli;

import org.jspecify.annotations.NullMarked;
