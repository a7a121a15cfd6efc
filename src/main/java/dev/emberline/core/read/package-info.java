/** Reads an effect from a plain tree of maps, lists, numbers, booleans and text, and lists what is wrong with it. Internal. */
@NullMarked
package dev.emberline.core.read;

import org.jspecify.annotations.NullMarked;
