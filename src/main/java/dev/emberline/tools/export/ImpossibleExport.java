package dev.emberline.tools.export;

import dev.emberline.core.model.Problem;
import dev.emberline.tools.export.loop.Loop;
import java.io.IOException;
import java.util.Optional;

/** Settings that cannot be met. The message says what would work. */
public final class ImpossibleExport extends IOException {
    private final transient Optional<Problem> setting;

    ImpossibleExport(String message) {
        super(message);
        setting = Optional.empty();
    }

    ImpossibleExport(Loop.Impossible loop) {
        super("it cannot loop: " + loop.getMessage());
        setting = Optional.of(loop.problem());
    }

    /** The effect's setting that keeps it from looping, if that is the trouble. */
    public Optional<Problem> setting() {
        return setting;
    }
}
