/** Meshes as triangles: the generated shapes, and the models that an effect carries. */
@NullMarked
package dev.emberline.core.mesh;

import org.jspecify.annotations.NullMarked;
