/** The particle arrays, the batch that kernels work on, and what kernels read: samplers, solids and fields. */
@NullMarked
package dev.emberline.core.pool;

import org.jspecify.annotations.NullMarked;
