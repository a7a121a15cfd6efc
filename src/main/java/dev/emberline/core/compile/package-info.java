/**
 * An effect and its emitters, compiled: immutable, and shared by all instances.
 *
 * <p>Two clocks appear from here on, both in nanoseconds: a <em>time</em> is on the effect's clock, and an <em>instant</em> is on an
 * emitter's own.
 */
@NullMarked
package dev.emberline.core.compile;

import org.jspecify.annotations.NullMarked;
