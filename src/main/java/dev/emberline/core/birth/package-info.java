/** Who is born when: by rate, distance, burst, a parent's event or the game. */
@NullMarked
package dev.emberline.core.birth;

import org.jspecify.annotations.NullMarked;
