/** Maps Particle Designer's plist and pex files onto effects. Internal. */
@NullMarked
package dev.emberline.tools.importer.designer;

import org.jspecify.annotations.NullMarked;
