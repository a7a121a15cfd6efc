/** What is compiled to WebAssembly: the runtime as JavaScript calls it, and the drawing of a list in WebGL. The API is in src/main/ts. */
@NullMarked
package dev.emberline.web;

import org.jspecify.annotations.NullMarked;
