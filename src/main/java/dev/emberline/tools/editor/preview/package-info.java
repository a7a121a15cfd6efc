/**
 * The work that the editor does off the window's thread: the preview, the timeline's count graph and the scene test.
 * Each takes immutable requests through a one-slot mailbox and publishes finished results. Internal.
 */
@NullMarked
package dev.emberline.tools.editor.preview;

import org.jspecify.annotations.NullMarked;
