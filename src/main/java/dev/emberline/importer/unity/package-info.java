/** Maps Unity's text prefabs and scenes onto effects. Internal. */
@NullMarked
package dev.emberline.importer.unity;

import org.jspecify.annotations.NullMarked;
