/**
 * What games call. Everything public here is API and is kept for ever. Only loading a file and starting threads need a JVM.
 *
 * <p>Load an {@link dev.emberline.runtime.EffectAsset} once, and play it in an {@link
 * dev.emberline.runtime.EffectWorld}. The editor's preview and the commands play through the same instances.
 */
@NullMarked
package dev.emberline.runtime;

import org.jspecify.annotations.NullMarked;
