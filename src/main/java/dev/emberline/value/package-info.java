/**
 * The values that a designer gives to parameters: scalars, curves, colours and gradients. They are immutable and part
 * of the API, except for {@link dev.emberline.core.curve.CubicSpline} and {@link dev.emberline.core.curve.Polynomial}, the internal
 * form that has their exact integrals and extremes.
 */
@NullMarked
package dev.emberline.value;

import org.jspecify.annotations.NullMarked;
