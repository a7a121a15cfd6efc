/** Maps Unity's text prefabs and scenes onto effects. Internal. */
@NullMarked
package dev.emberline.tools.importer.unity;

import org.jspecify.annotations.NullMarked;
