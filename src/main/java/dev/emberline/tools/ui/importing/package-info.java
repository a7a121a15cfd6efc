/** Opens other tools' files in the editor, and shows what each import lost. Internal. */
@NullMarked
package dev.emberline.tools.ui.importing;

import org.jspecify.annotations.NullMarked;
