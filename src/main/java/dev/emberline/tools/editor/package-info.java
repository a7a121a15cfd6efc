/** The open documents, undo, selection and playback, and what each gesture means. Plain Java, with no window. Internal. */
@NullMarked
package dev.emberline.tools.editor;

import org.jspecify.annotations.NullMarked;
