/** Turns other tools' files into ordinary effects, each with its images and a report. Internal. */
@NullMarked
package dev.emberline.tools.importer;

import org.jspecify.annotations.NullMarked;
