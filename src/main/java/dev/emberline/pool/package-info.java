/**
 * The particle arrays, and the interfaces of the kernels that run over them. {@link dev.emberline.pool.ParticlePool}
 * and {@link dev.emberline.pool.Attribute} are API; the rest is internal.
 */
@NullMarked
package dev.emberline.pool;

import org.jspecify.annotations.NullMarked;
