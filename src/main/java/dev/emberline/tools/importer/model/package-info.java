/** Reads OBJ, glTF and FBX files into the form that an effect keeps its models in. */
@NullMarked
package dev.emberline.tools.importer.model;

import org.jspecify.annotations.NullMarked;
