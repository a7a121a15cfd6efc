/**
 * The birth schedule, closed-form evaluation, the integrator and seeking. It names Main, Emission and Shape, and sees
 * other modules only as kernels. Internal.
 *
 * <p>Two clocks appear here, both in nanoseconds: a <em>time</em> is on the effect's clock, and an <em>instant</em> is
 * on an emitter's own.
 */
@NullMarked
package dev.emberline.sim;

import org.jspecify.annotations.NullMarked;
