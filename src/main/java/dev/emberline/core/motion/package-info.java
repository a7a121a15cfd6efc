/** One running emitter: its births take start values, and the closed form or the integrator moves them. */
@NullMarked
package dev.emberline.core.motion;

import org.jspecify.annotations.NullMarked;
