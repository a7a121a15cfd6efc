/**
 * What games call. It uses neither JavaFX nor AWT, and its only library is Jackson. Everything public here is API and
 * is kept for ever, except {@link dev.emberline.runtime.ScriptedPlayer}.
 *
 * <p>Load an {@link dev.emberline.runtime.EffectAsset} once, and play it in an {@link
 * dev.emberline.runtime.EffectWorld}. The editor's preview and the commands play through the same instances.
 */
@NullMarked
package dev.emberline.runtime;

import org.jspecify.annotations.NullMarked;
