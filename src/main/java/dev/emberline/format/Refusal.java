package dev.emberline.format;

import dev.emberline.model.Problem;

/** Ends the reading of one value. The reader notes the problem and goes on with the next. */
final class Refusal extends RuntimeException {
    final transient Problem problem;

    Refusal(String place, String cause) {
        super(cause, null, false, false);
        problem = new Problem(place, cause);
    }
}
