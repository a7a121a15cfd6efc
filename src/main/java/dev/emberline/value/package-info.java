/**
 * The values that a designer gives to parameters: scalars, curves, colours and gradients. They are immutable and part
 * of the API, except for {@link dev.emberline.value.Cubics} and {@link dev.emberline.value.Polynomial}, the internal
 * form that has their exact integrals and extremes.
 */
@NullMarked
package dev.emberline.value;

import org.jspecify.annotations.NullMarked;
