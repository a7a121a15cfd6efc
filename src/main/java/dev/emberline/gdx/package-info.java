/**
 * Effects in a libGDX game: {@link dev.emberline.gdx.EffectLoader} loads them, and {@link
 * dev.emberline.gdx.EffectRenderer} draws them. Both are API. The game supplies libGDX itself.
 */
@NullMarked
package dev.emberline.gdx;

import org.jspecify.annotations.NullMarked;
