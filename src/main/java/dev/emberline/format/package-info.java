/** Reading, checking and writing effect files, and saving them safely. Internal. */
@NullMarked
package dev.emberline.format;

import org.jspecify.annotations.NullMarked;
