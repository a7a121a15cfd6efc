/** Bringing all the emitters of an instance to a time: by playing, by seeking, or on waking. */
@NullMarked
package dev.emberline.core.seek;

import org.jspecify.annotations.NullMarked;
