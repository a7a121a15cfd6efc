package dev.emberline.runtime;

import org.jspecify.annotations.Nullable;

/** What a round of callbacks has thrown, kept until the round is over so that no other callback is lost. */
final class CallbackFailures {
    private @Nullable Throwable first;

    void add(Throwable failure) {
        if (first == null) {
            first = failure;
        } else if (!first.equals(failure)) {
            first.addSuppressed(failure);
        }
    }

    /** Throws the first as it is, with the others suppressed. A callback in Kotlin can throw a checked exception too. */
    @SuppressWarnings("unchecked") // T is erased, so the cast checks nothing
    <T extends Throwable> void rethrow() throws T {
        Throwable failure = first;
        first = null;
        if (failure != null) {
            throw (T) failure;
        }
    }
}
