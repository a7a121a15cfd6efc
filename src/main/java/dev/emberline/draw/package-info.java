/**
 * Cameras, the draw list, and textures as pixel arrays. {@link dev.emberline.draw.Camera}, {@link
 * dev.emberline.draw.DrawList}, {@link dev.emberline.draw.Texture}, {@link dev.emberline.draw.Bitmap} and {@link
 * dev.emberline.draw.TextureSource} are API; the rest is internal.
 */
@NullMarked
package dev.emberline.draw;

import org.jspecify.annotations.NullMarked;
