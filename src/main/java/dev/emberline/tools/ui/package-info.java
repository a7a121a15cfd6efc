/** The editor's window. Views build nodes and forward gestures; what a gesture means lives in {@code editor}. Internal. */
@NullMarked
package dev.emberline.tools.ui;

import org.jspecify.annotations.NullMarked;
