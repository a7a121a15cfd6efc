/** Opens other tools' files in the editor, and shows what each import lost. Internal. */
@NullMarked
package dev.emberline.ui.importing;

import org.jspecify.annotations.NullMarked;
