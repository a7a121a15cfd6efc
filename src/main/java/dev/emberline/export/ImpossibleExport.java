package dev.emberline.export;

import java.io.IOException;

/** Settings that cannot be met. The message says what would work. */
public final class ImpossibleExport extends IOException {
    ImpossibleExport(String message) {
        super(message);
    }
}
