/** Effect files as the tools need them: read with their comments, written, saved safely, and described by a schema. */
@NullMarked
package dev.emberline.tools.file;

import org.jspecify.annotations.NullMarked;
