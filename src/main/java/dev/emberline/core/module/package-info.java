/** What a module is, and what it adds to while an emitter is compiled. The modules themselves are in {@code dev.emberline.modules}. */
@NullMarked
package dev.emberline.core.module;

import org.jspecify.annotations.NullMarked;
