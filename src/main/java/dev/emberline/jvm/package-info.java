/** What a game on a JVM or on Android adds to the core: JSON text, files, image headers and threads. Internal. */
@NullMarked
package dev.emberline.jvm;

import org.jspecify.annotations.NullMarked;
