/**
 * One file a module, with its parameters, kernels, bounds and procedural reasons, and {@link
 * dev.emberline.modules.Modules}, the one list of them. The parameter constants and their enums are API; the rest is
 * internal.
 */
@NullMarked
package dev.emberline.modules;

import org.jspecify.annotations.NullMarked;
