package dev.emberline.core.play;

import org.jspecify.annotations.Nullable;

/** What holds a {@link Player} for a game. It lets the tools reach that, while the game's API names no internal type. */
public abstract class PlayerHandle {
    /** Nothing once it has been released. */
    protected @Nullable Player player;

    protected PlayerHandle() {}
}
