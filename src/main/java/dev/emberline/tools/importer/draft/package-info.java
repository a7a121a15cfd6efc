/** What every importer fills in: an effect under construction, its images, and notes of what was lost. Internal. */
@NullMarked
package dev.emberline.tools.importer.draft;

import org.jspecify.annotations.NullMarked;
